import { testRequirement } from '../analyses/symbolic/requirement.js';
import { proveSubject } from '../analyses/symbolic/subject.js';
import type { Verdict } from '../machine/verdict.js';
import { showRun } from '../views/symbolic/terminal.js';
import type { Paint } from '../views/terminal/style.js';
import { showSummary, showVerdicts } from '../views/trace/terminal.js';
import { withFile } from './spec.js';
import { savePaths, withPaths } from './symbolic/judged.js';
import { openSubject, type Subject, type SymbolicOptions } from './symbolic/subject.js';
import { printVerdicts } from './verdicts.js';

interface Tested {
  readonly verdict: Verdict;
  show(paint: Paint): string[];
  save?(file: string): Promise<void>;
}

function test(subject: Subject, options: SymbolicOptions): Tested {
  const { run, result, ...assessment } = testRequirement(subject, options);
  if (!run) return { verdict: assessment.verdict, show: () => [] };
  const judged = result && { ...assessment, result: subject.describe(run).term(result) };
  return {
    verdict: options.format === 'json' ? withPaths(subject, run, assessment) : assessment.verdict,
    show: (paint) => showRun(subject.describe(run), paint, judged?.endings),
    save: (file) => savePaths(file, subject, run, judged),
  };
}

async function symbolic(path: string, options: SymbolicOptions): Promise<number> {
  const written = [options.start, options.sequence, options.result].filter((text) => text !== undefined);
  if (written.length === 0 && !options.prove) return (await import('./symbolic/converse.js')).runPrompt(path, options);
  const subject = await openSubject(path, options, `${options.start} ${options.result}`);
  const tested = written.length > 0 ? test(subject, options) : undefined;
  const proofs = options.prove ? proveSubject(subject) : [];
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
  withFile(path, () => symbolic(path, options));
