import { basename, join, parse } from 'node:path';
import { createInterface } from 'node:readline';
import type { Box } from '../blackbox/box.js';
import { readBox } from '../blackbox/read.js';
import { verdictsOf } from '../blackbox/verdicts.js';
import { decodeText } from '../documents/decode.js';
import { InputError } from '../source/finding.js';
import { TerminalAnimation } from '../views/blackbox/terminal.js';
import { inert, painter } from '../views/terminal/style.js';
import { showSummary } from '../views/trace/terminal.js';
import { hasColour } from './colour.js';
import { EXIT } from './exit.js';
import { blame } from './failure.js';
import { readBytes, writeWhole } from './files.js';
import { exitCodeOfVerdicts } from './verdicts.js';

interface AnimateOptions {
  readonly out: string;
  readonly interactive?: boolean;
}

const paint = painter(hasColour(process.stdout));
const print = (lines: readonly string[]): void => void process.stdout.write(lines.map((line) => `${line}\n`).join(''));

/** Gives the exit code: whether the history that is left at the end has a gap or an overlap. */
export async function animateInTerminal(box: Box): Promise<number> {
  const cases = verdictsOf(box).flatMap((verdict) => verdict.cases);
  const animation = new TerminalAnimation(box, cases, paint);
  const completer = (typed: string): [string[], string] => {
    const word = typed.slice(typed.lastIndexOf(' ') + 1);
    return [animation.stimuli.filter((name) => name.startsWith(word)), word];
  };
  print(animation.opening());
  const reader = createInterface({
    input: process.stdin,
    output: process.stdin.isTTY ? process.stdout : undefined,
    completer,
  });
  reader.prompt();
  for await (const line of reader) {
    const answer = animation.answer(line);
    if (!answer) break;
    print(answer);
    reader.prompt();
  }
  reader.close();
  return animation.isAtFault ? EXIT.faulty : EXIT.done;
}

async function animate(path: string, { out, interactive }: AnimateOptions): Promise<number> {
  if (!/\.box$/i.test(path)) throw new InputError('only a black box can be animated, and its name ends in .box');
  const { box } = readBox(decodeText(await readBytes(path)));
  if (interactive) return animateInTerminal(box);
  const verdicts = verdictsOf(box);
  const { renderAnimation } = await import('../views/blackbox/page.js');
  const page = join(out, `${parse(path).name}.html`);
  writeWhole([[page, renderAnimation({ title: basename(path), box, verdicts })]]);
  print([...showSummary(verdicts, paint), `Wrote ${inert(page)}.`]);
  return exitCodeOfVerdicts(verdicts);
}

export const animateCommand = (path: string, options: AnimateOptions): Promise<number> =>
  animate(path, options).catch((error) => Promise.reject(blame(path, error)));
