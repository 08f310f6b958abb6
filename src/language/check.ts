import type { Finding } from '../source/finding.js';
import { bySpan } from '../source/span.js';
import { checkDeclaration } from './checks/declarations.js';
import { checkDuplicates } from './checks/duplicates.js';
import type { Context } from './checks/expressions.js';
import { signaturesOf } from './checks/signatures.js';
import { checkStatements } from './checks/statements.js';
import { domainOf } from './domain.js';
import { namedObjects } from './scope.js';
import type { Program } from './tree.js';

export { namedObjects } from './scope.js';

/** The type errors of a program, in text order. `background` holds the files before it: the library, then domains. */
export function check(program: Program, background: readonly Program[]): Finding[] {
  const programs = [...background, program];
  const domain = domainOf(programs);
  const named = namedObjects(programs, domain);
  const context: Context = { domain, signatures: signaturesOf(domain), scope: new Map() };
  return [
    ...checkDuplicates(program),
    ...program.declarations.flatMap((one) => [
      ...checkDeclaration(context, named, one),
      ...checkStatements(context, one),
    ]),
  ].sort(bySpan);
}
