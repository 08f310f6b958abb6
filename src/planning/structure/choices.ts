// One "or" or one "each" may serve two verbs, as in "prints and signs a letter or a card". That is one choice or one
// loop, and not two.
import type { Body, Statement } from '../../language/tree.js';
import { expressionsOf, mapBodies, statementsIn } from '../../language/walk.js';
import { sameSpan } from '../../source/span.js';
import { keyOf } from '../expressions.js';

type Choice = Extract<Statement, { kind: 'choose' }>;

/** For each option, where the phrases stand that it alone has. */
function marksOf({ options }: Choice): string[][] {
  const all = options.map((option) =>
    statementsIn(option)
      .flatMap(expressionsOf)
      .map((one) => `${one.span.start} ${keyOf(one)}`),
  );
  return all.map((own) => own.filter((mark) => !all.every((other) => other.includes(mark))));
}

/** The options of `second` that go with each option of `first`, if the same words tell both apart. */
function matched(first: Choice, second: Choice): Body[][] | undefined {
  const [before, after] = [marksOf(first), marksOf(second)];
  const own = before.map((marks) => second.options.filter((_, i) => after[i]?.some((mark) => marks.includes(mark))));
  const isShared = own.every(({ length }) => length > 0) && own.flat().length === second.options.length;
  return isShared && first.force === second.force ? own : undefined;
}

export function withSharedChoices(body: Body): Body {
  const kept: Statement[] = [];
  for (const one of body.map((each) => mapBodies(each, withSharedChoices))) {
    const before = kept.at(-1);
    const own = before?.kind === 'choose' && one.kind === 'choose' ? matched(before, one) : undefined;
    if (!own || before?.kind !== 'choose' || one.kind !== 'choose') kept.push(one);
    else {
      const { force: _, ...plain } = one;
      const next = own.map((options) => (options.length > 1 ? [{ ...plain, options }] : options.flat()));
      kept.splice(-1, 1, { ...before, options: before.options.map((option, i) => [...option, ...(next[i] ?? [])]) });
    }
  }
  return kept;
}

/** "She weighs and tags each item" is one loop, since one phrase gives both. */
export function withSharedLoops(body: Body): Body {
  const kept: Statement[] = [];
  for (const one of body.map((each) => mapBodies(each, withSharedLoops))) {
    const before = kept.at(-1);
    if (before?.kind === 'for-all' && one.kind === 'for-all' && sameSpan(before.span, one.span))
      kept.splice(-1, 1, { ...before, body: [...before.body, ...one.body] });
    else kept.push(one);
  }
  return kept;
}
