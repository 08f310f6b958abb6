import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const SCRIPT = fileURLToPath(new URL('parse.py', import.meta.url));

/** The teacher's trees, as CoNLL-U in its own scheme. Each word is given with the space that follows it. */
export const parseWithTeacher = (sentences: readonly string[][]): string =>
  execFileSync('python', [SCRIPT], {
    input: sentences.map((words) => JSON.stringify(words)).join('\n'),
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
