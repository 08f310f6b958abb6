// A garbled sentence can come out ill-typed, as when the name of a state is read as a thing. No command could use such
// a specification, so the step or rule is kept as text, like any other that was not understood.
import { check } from '../language/check.js';
import type { Body, Declaration, Program, Statement } from '../language/tree.js';
import { expressionsOf, isRule, mapBodies, subexpressions } from '../language/walk.js';
import type { Finding } from '../source/finding.js';
import { excerpt, type Span } from '../source/span.js';

export interface Mended {
  readonly program: Program;
  /** Where each step or rule that was given up stands. */
  readonly lost: readonly Span[];
}

const keyOf = ({ start, end }: Span): string => `${start} ${end}`;

export function withoutIllTyped(program: Program, background: readonly Program[], text: string): Mended {
  const errors = new Set(
    check(program, background).flatMap(({ severity, span }) => (severity === 'error' ? [keyOf(span)] : [])),
  );
  if (errors.size === 0) return { program, lost: [] };
  const lost: Span[] = [];
  const isIllTyped = (node: Statement | Declaration): boolean =>
    expressionsOf(node)
      .flatMap(subexpressions)
      .some(({ span }) => errors.has(keyOf(span)));

  function giveUp({ span, comments }: Statement | Declaration) {
    lost.push(span);
    return { span, comments, text: excerpt(text, span) };
  }

  const mend = (body: Body): Body =>
    body.map((one): Statement => {
      if (!isIllTyped(one)) return mapBodies(one, mend);
      const words = giveUp(one);
      return { kind: 'unknown', id: one.id, mentions: [], annotations: [], unread: [words.text], ...words };
    });
  const declarations = program.declarations.map((one): Declaration => {
    if (!isIllTyped(one)) return mapBodies(one, mend);
    const name = isRule(one) || one.kind === 'constraint' ? one.name : undefined;
    return { kind: 'unknown-rule', ...(name && { name }), ...giveUp(one) };
  });
  return { program: { declarations }, lost };
}

export const notUnderstood = (span: Span): Finding => ({
  code: 'not-understood',
  severity: 'warning',
  message: 'this was read as something that makes no sense with the rest, so it is kept as text and nothing checks it',
  span,
  hint: 'give each state and each thing a name of its own, and say who does what in a short sentence.',
});
