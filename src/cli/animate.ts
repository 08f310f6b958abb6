import { basename, join, parse } from 'node:path';
import type { Box } from '../blackbox/box.js';
import { readBox } from '../blackbox/read.js';
import { verdictsOf } from '../blackbox/verdicts.js';
import { decodeText } from '../documents/decode.js';
import { InputError } from '../source/finding.js';
import { inert } from '../source/inert.js';
import { TerminalAnimation } from '../views/blackbox/terminal.js';
import { painter } from '../views/terminal/style.js';
import { showSummary } from '../views/trace/terminal.js';
import { hasColour } from './colour.js';
import { EXIT } from './exit.js';
import { blame } from './failure.js';
import { labelOf, readBytes, writeWhole } from './files.js';
import { notationOf } from './notation.js';
import { printLines, prompt } from './prompt.js';
import { exitCodeOfVerdicts } from './verdicts.js';

interface AnimateOptions {
  readonly out: string;
  readonly interactive?: boolean;
}

const paint = painter(hasColour(process.stdout));

/** Gives the exit code: whether the history that is left at the end has a gap or an overlap. */
export async function animateInTerminal(box: Box): Promise<number> {
  const cases = verdictsOf(box).flatMap((verdict) => verdict.cases);
  const animation = new TerminalAnimation(box, cases, paint);
  const completer = (typed: string): [string[], string] => {
    const word = typed.slice(typed.lastIndexOf(' ') + 1);
    return [animation.stimuli.filter((name) => name.startsWith(word)), word];
  };
  printLines(animation.opening());
  await prompt(completer, (line) => animation.answer(line));
  return animation.isAtFault ? EXIT.faulty : EXIT.done;
}

async function animate(path: string, { out, interactive }: AnimateOptions): Promise<number> {
  if (notationOf(path) !== 'box') throw new InputError('only a black box can be animated, and its name ends in .box');
  const box = readBox(decodeText(await readBytes(path)));
  if (interactive) return animateInTerminal(box);
  const verdicts = verdictsOf(box);
  const { renderAnimation } = await import('../views/blackbox/page.js');
  const page = join(out, `${parse(path).name}.html`);
  writeWhole([[page, renderAnimation({ title: basename(path), box, verdicts })]]);
  printLines([...showSummary(verdicts, paint), `Wrote ${inert(page)}.`]);
  return exitCodeOfVerdicts(verdicts);
}

export const animateCommand = (path: string, options: AnimateOptions): Promise<number> =>
  animate(path, options).catch((error) => Promise.reject(blame(labelOf(path), error)));
