// A run held against a predicate, and the page that shows it.
import { assessRun } from '../../analyses/symbolic/requirement.js';
import type { Term } from '../../machine/machine.js';
import type { Run } from '../../symbolic/paths.js';
import type { Assessment } from '../../symbolic/requirement.js';
import { dataOf } from '../../views/symbolic/data.js';
import { summaryOf } from '../../views/symbolic/describe.js';
import { writeWhole } from '../files.js';
import type { Subject } from './subject.js';

export type Judged = Assessment & { readonly result: string };

export function judge(subject: Subject, run: Run, name: string, predicate: Term): Judged {
  return { ...assessRun(subject, run, name, predicate), result: subject.describe(run).term(predicate) };
}

/** The verdict as JSON has it. */
export const withPaths = (subject: Subject, run: Run, { verdict, endings }: Assessment) => ({
  ...verdict,
  paths: endings.map((ending) => summaryOf(subject.describe(run), ending)),
});

export async function savePaths(file: string, subject: Subject, run: Run, judged?: Judged): Promise<void> {
  const { pathsPage } = await import('../../views/symbolic/page.js');
  writeWhole([[file, pathsPage(dataOf(subject.describe(run), judged))]]);
}
