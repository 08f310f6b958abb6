import { counted } from '../source/counted.js';
import { InputError } from '../source/finding.js';
import { inert, inertLines } from '../source/inert.js';
import { Lines } from '../source/position.js';
import { bySpan } from '../source/span.js';
import { plainText } from '../views/plain.js';
import { showDecision } from '../views/terminal/explanation.js';
import { showStages } from '../views/terminal/stages.js';
import { painter } from '../views/terminal/style.js';
import { hasColour } from './colour.js';
import { blame } from './failure.js';
import { labelOf } from './files.js';
import { compileOpened, exitCodeOf, openDocument } from './open.js';
import type { ReadingOptions } from './options.js';

interface ExplainOptions extends ReadingOptions {
  readonly plain?: boolean;
  readonly stages?: boolean;
}

async function explain(path: string, line: number | undefined, options: ExplainOptions): Promise<number> {
  const opened = await openDocument(path, options);
  const lines = new Lines(opened.document.text);
  if (line && line > lines.count)
    throw new InputError(`it has ${counted(lines.count, 'line')}, so there is no line ${line}`);
  const compilation = await compileOpened(opened, options);
  const { result } = compilation;
  const within = line ? lines.spanOf(line) : { start: 0, end: result.text.length };
  const decisions = result.decisions
    .filter(({ span }) => span.start <= within.end && span.end > within.start)
    .sort(bySpan);
  const [file, paint] = [labelOf(path), painter(hasColour(process.stdout))];
  const where = line ? ` on line ${line}` : '';
  if (options.stages)
    process.stdout.write(
      showStages(file, lines, compilation, within, paint).join('\n') ||
        `${inert(file)}: no sentence was read${where}.\n`,
    );
  else if (options.plain) process.stdout.write(`${inertLines(plainText(compilation, within)).trimEnd()}\n`);
  else if (options.format === 'json') process.stdout.write(`${JSON.stringify(decisions)}\n`);
  else if (decisions.length === 0) process.stdout.write(`${inert(file)}: nothing had to be decided${where}.\n`);
  else for (const decision of decisions) process.stdout.write(showDecision(file, lines, result, decision, paint));
  return exitCodeOf(file, result);
}

export const explainCommand = (path: string, line: number | undefined, options: ExplainOptions): Promise<number> =>
  explain(path, line, options).catch((error) => Promise.reject(blame(labelOf(path), error)));
