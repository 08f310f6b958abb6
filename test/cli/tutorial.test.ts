// Follows a page as its reader would: saves its files, makes its edits, types its commands.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import t from 'tap';
import { workplace } from './command.js';

const BLOCK = /^```(\w+)\n(.*?)^```$/gms;
/** A search tells how far it is, if the machine is slow enough. */
const PROGRESS = /^[\d,]+ states, .* MB, .*\n/gm;
const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
const patternOf = (shown) =>
  new RegExp(`^${shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…\n', '(?:.*\\n)*')}$`);

for (const page of ['tutorial', 'ci']) {
  t.test(page, async (t) => {
    const { run, path, read } = workplace(t, {});
    const text = readFileSync(`docs/${page}.md`, 'utf8');
    for (const { 1: language, 2: body, index } of text.matchAll(BLOCK)) {
      // A block belongs to the file that was named last.
      const file = [...text.slice(0, index).matchAll(/`([\w/]+(?:\.answers)?\.\w+)`/g)].at(-1)?.[1];
      if (language === 'console') {
        const [, command, shown] = /^\$ plainspec (.*?)\n(.*)/s.exec(body);
        const { stdout, stderr } = await run(...wordsOf(command));
        t.match(stderr.replace(PROGRESS, '') + stdout, patternOf(shown), command);
      } else if (language === 'diff') {
        const [before, after] = body.split('\n').map((line) => line.slice(1));
        writeFileSync(path(file), read(file).replace(before, after));
      } else if (language === 'pspec') t.match(read(file), body, file);
      else if (language !== 'yaml' || file.endsWith('.answers.yaml')) {
        mkdirSync(dirname(path(file)), { recursive: true });
        writeFileSync(path(file), body);
      }
    }
  });
}
