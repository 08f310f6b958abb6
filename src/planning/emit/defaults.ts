// What a text takes for granted at its start.
import type { Declaration } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { uniqueBy } from '../../source/collections.js';
import { keyOf, likeliest, namesIn, not } from '../expressions.js';

/** What the steps switch on is off at first, unless the text says how it starts. Otherwise a rule could fail before any step. */
export function defaultsOf(declarations: readonly Declaration[]): Declaration[] {
  const factsOf = (kind: Declaration['kind']) =>
    declarations
      .filter((one) => one.kind === kind)
      .flatMap(expressionsOf)
      .flatMap(subexpressions)
      .map(likeliest);
  const stated = new Set(factsOf('initially').map(keyOf));
  const handled = new Set(
    statementsIn({ declarations }).flatMap((one) => (one.kind === 'call' ? one.args.slice(1, 2).flatMap(namesIn) : [])),
  );
  const open = factsOf('constraint').filter(
    (fact) =>
      fact.kind === 'apply' &&
      fact.name === 'running' &&
      !stated.has(keyOf(fact)) &&
      fact.args.every((arg) => arg.kind === 'name' && handled.has(arg.name)),
  );
  // An amount that a step gives is nothing until then.
  const given = statementsIn({ declarations }).flatMap((one) =>
    one.kind === 'set' &&
    one.target.kind === 'apply' &&
    one.value.kind === 'literal' &&
    typeof one.value.value === 'number'
      ? [{ target: one.target, zero: { ...one.value, value: 0 } }]
      : [],
  );
  const bounded = new Set(factsOf('constraint').map(keyOf));
  const started = new Set(
    factsOf('initially').flatMap((one) =>
      one.kind === 'apply' ? [keyOf({ ...one, args: one.args.slice(0, -1) })] : [],
    ),
  );
  const zeros = uniqueBy(given, ({ target }) => keyOf(target))
    .filter(({ target }) => bounded.has(keyOf(target)) && !started.has(keyOf(target)))
    .map(
      ({ target, zero }): Declaration => ({
        kind: 'initially',
        pattern: likeliest({ ...target, args: [...target.args, zero] }),
        comments: ['Taken to be nothing at the start.'],
        span: { start: 0, end: 0 },
      }),
    );
  return [
    ...zeros,
    ...uniqueBy(open, keyOf).map(
      (fact): Declaration => ({
        kind: 'initially',
        pattern: not(fact),
        comments: ['Taken to be off at the start.'],
        span: { start: 0, end: 0 },
      }),
    ),
  ];
}
