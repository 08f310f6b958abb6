import { LimitReached } from '../machine/system.js';
import { TRUE } from '../machine/terms.js';
import type { Verdict } from '../machine/verdict.js';
import type { Run } from '../symbolic/paths.js';
import { prove } from '../symbolic/prove.js';
import { type Passage, Reader } from '../symbolic/reader.js';
import { showRun } from '../views/symbolic/terminal.js';
import type { Paint } from '../views/terminal/style.js';
import { showSummary, showVerdicts } from '../views/trace/terminal.js';
import { blame } from './failure.js';
import { blameSpec } from './spec.js';
import { judge, savePaths, withPaths } from './symbolic/judged.js';
import { openSubject, type Subject, type SymbolicOptions } from './symbolic/subject.js';
import { printVerdicts } from './verdicts.js';

interface Tested {
  readonly verdict: Verdict;
  show(paint: Paint): string[];
  save?(file: string): Promise<void>;
}

function requirementOf({ machine, notation }: Subject, options: SymbolicOptions) {
  const reader = new Reader(machine, notation);
  function read<Result>(flag: 'start' | 'sequence' | 'result', how: (passage: Passage) => Result): Result | undefined {
    const text = options[flag];
    try {
      return text?.trim() ? how({ text }) : undefined;
    } catch (error) {
      throw blame(`--${flag}`, error);
    }
  }
  // The sequence goes first, since a parameter says more exactly than a comparison what type a new constant has.
  const calls = read('sequence', (passage) => reader.sequence(passage)) ?? [];
  const start = read('start', (passage) => reader.start(passage));
  const result = read('result', (passage) => reader.result(passage));
  return { calls, start, result, constants: reader.declared };
}

function test(subject: Subject, options: SymbolicOptions): Tested {
  const { executor } = subject;
  const { calls, start, result, constants } = requirementOf(subject, options);
  const name = result ? 'result' : 'sequence';
  let run: Run;
  try {
    run = start && !options.initial ? executor.start(start, constants) : executor.initial(constants);
    if (start && options.initial) run = executor.assume(run, start);
    run = calls.reduce((so, call) => executor.step(so, call), run);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return { verdict: { name, verdict: 'unknown', basis: error.message }, show: () => [] };
  }
  const judged = judge(subject, run, name, result ?? TRUE);
  const ran = !result && judged.verdict.verdict === 'holds';
  const verdict = ran ? subject.qualified({ name, verdict: 'holds', basis: 'some start can run it' }) : judged.verdict;
  return {
    verdict: options.format === 'json' ? withPaths(subject, run, { ...judged, verdict }) : verdict,
    show: (paint) => showRun(subject.describe(run), paint, result && judged.endings),
    save: (file) => savePaths(file, subject, run, result && judged),
  };
}

async function symbolic(path: string, options: SymbolicOptions): Promise<number> {
  const written = [options.start, options.sequence, options.result].filter((text) => text !== undefined);
  if (written.length === 0 && !options.prove) return (await import('./symbolic/converse.js')).converse(path, options);
  const subject = await openSubject(path, options, `${options.start} ${options.result}`);
  const tested = written.length > 0 ? test(subject, options) : undefined;
  const proofs = options.prove ? prove(subject.machine, subject.solver).map(subject.qualified) : [];
  const verdicts = [...(tested ? [tested.verdict] : []), ...proofs];
  const code = await printVerdicts(
    verdicts,
    subject.telling,
    { ...options, page: tested ? undefined : options.page },
    (_, telling, paint) =>
      [
        ...(tested ? [...tested.show(paint), ...showSummary([tested.verdict], paint), ''] : []),
        ...(options.prove ? [showVerdicts(proofs, telling, paint)] : []),
      ].join('\n'),
  );
  if (options.page !== undefined) await tested?.save?.(options.page);
  return code;
}

export const symbolicCommand = (path: string, options: SymbolicOptions): Promise<number> =>
  symbolic(path, options).catch((error) => Promise.reject(blameSpec(path, error)));
