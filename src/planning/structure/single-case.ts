// A text with rules tells of one case, and its rules are about that case. These rewrites keep a program from bringing in
// further things that the text never handles.
import type { Body, Declaration, Expression } from '../../language/tree.js';
import { expressionsOf, mapExpression, statementsIn, subexpressions } from '../../language/walk.js';
import { named, namesIn } from '../expressions.js';
import { rewriteBody } from '../statements.js';

/** "Each waiver" in a text that goes on about "the waiver" is that one. `isSeveral` tells the names that belong to a team. */
export function withoutIdleLoops(body: Body, isSeveral: (name: string) => boolean): Body {
  const uses = (own: Body, name: string): number =>
    statementsIn(own)
      .flatMap(expressionsOf)
      .flatMap(namesIn)
      .filter((one) => one === name).length;
  const looped = (name: string): number =>
    uses(
      body.filter((one) => one.kind === 'for-all' && namesIn(one.pattern).includes(name)),
      name,
    );
  return body.flatMap((one) => {
    const name = one.kind === 'for-all' && one.pattern.kind === 'placemarker' ? one.pattern.name : undefined;
    return one.kind === 'for-all' && name && !isSeveral(name) && uses(body, name) > looped(name) ? one.body : [one];
  });
}

/** A loop inside a loop over the same things says nothing more. */
export const withoutInnerLoops = (body: Body): Body =>
  rewriteBody(body, (outer) => {
    if (outer.kind !== 'for-all' || outer.pattern.kind !== 'placemarker') return [outer];
    const { name } = outer.pattern;
    const inner = rewriteBody(outer.body, (one) =>
      one.kind === 'for-all' && one.pattern.kind === 'placemarker' && one.pattern.name === name ? one.body : [one],
    );
    return [{ ...outer, body: inner }];
  });

/**
 * Whether a rule counts, times or orders steps, or asks what some of a team have done. Several runs of a demon would share its count or clock, so the demon
 * must run once.
 */
export const isOfOneOccasion = (rule: Declaration): boolean =>
  rule.kind === 'duty' ||
  (rule.kind === 'prohibition' &&
    expressionsOf(rule)
      .flatMap(subexpressions)
      .some(
        (part) =>
          part.kind === 'some' ||
          part.kind === 'count' ||
          (part.kind === 'unary' &&
            (part.operator === 'times' || (part.operator === 'not' && part.operand.kind === 'apply'))),
      ));

/** A demon's pattern, for the one occasion. */
export const withoutPlacemarkers = (pattern: Expression): Expression =>
  mapExpression(pattern, (part) => (part.kind === 'placemarker' ? named(part.name, part.span) : part));
