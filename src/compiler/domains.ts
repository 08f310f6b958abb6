import { check } from '../language/check.js';
import { parseProgram } from '../language/parse.js';
import type { Program } from '../language/tree.js';
import { InputError } from '../source/finding.js';

/** A domain file, checked against those before it. Only the first error is told, as the rest often follow from it. */
export function readDomain(text: string, earlier: readonly Program[]): Program {
  const program = parseProgram(text);
  const wrong = check(program, earlier).find(({ severity }) => severity === 'error');
  if (wrong) throw new InputError(wrong.message, { text, span: wrong.span }, wrong.hint);
  return program;
}
