// The initial state: the stated facts, the inputs that the steps assume, and the values that nobody gave.
import type { Declaration } from '../../language/tree.js';
import type { Effect } from '../machine.js';
import { and, assign, equal, not, or, TRUE } from '../terms.js';
import { changesOf, establish } from './changes.js';
import { type Lowering, placeIn } from './context.js';
import { ABSENT, pick, throughout, variableOf, when } from './facts.js';
import { chooseInputs } from './inputs.js';
import { answerEarly } from './open.js';
import { type Operand, termsOf } from './operand.js';
import { match, matched } from './patterns.js';
import { WRITES } from './survey.js';

/** What the steps require and nothing provides. */
function assumedInputs(lowering: Lowering): Effect[] {
  const { survey } = lowering;
  const assumed = survey.all.filter(
    (use) => use.mode === 'require' && survey.isOpen(use) && use.args.every(({ term }) => term.kind === 'literal'),
  );
  const facts = assumed.map(({ relation, args }) => assign(variableOf(lowering, relation), termsOf(args), TRUE));
  return [...new Map(facts.map((fact) => [JSON.stringify(fact), fact])).values()];
}

/** The open facts that are needed from the start, each once. */
function openValues(lowering: Lowering): Effect[] {
  const { survey, objects } = lowering;
  const place = placeIn(lowering, 'start.', false);
  const open = survey.all.filter(
    (use) => !WRITES.includes(use.mode) && use.mode !== 'require' && survey.isOpen(use) && survey.isChosenAtStart(use),
  );
  return survey.widest(open).flatMap((use) => {
    const { relation } = use;
    const template = use.args.map((arg) => (arg.term.kind === 'literal' ? arg : objects.sort(arg.sort)));
    const given = survey.of(use, 'initial').filter(({ args }) => args.every(({ term }) => term.kind === 'literal'));
    return throughout(place, template, (args) => {
      const isGiven = or(
        given.map((one) => and(one.args.map(({ term }, i) => equal((args[i] as Operand).term, term)))),
      );
      return when(not(isGiven), answerEarly(place, { relation, args }));
    });
  });
}

/** `stated` are the effects that may complete a demon's pattern. */
export function initialEffects(
  lowering: Lowering,
  declarations: readonly Declaration[],
): { all: Effect[]; stated: Effect[] } {
  const lines = declarations.flatMap((one) =>
    one.kind === 'initially'
      ? [{ pattern: one.pattern, place: placeIn(lowering, 'start.', lowering.origin(one) === 'program', one) }]
      : [],
  );
  const stated = lines.flatMap(({ place, pattern }) => establish(place, pattern, true, 'initial'));
  // A part that sets no fact, such as `limit > 0`, rules initial states out.
  const assumptions = lines.flatMap(({ place, pattern }) =>
    changesOf(place, pattern).rest.map((part) => matched(match({ ...place, mode: 'read' }, part))),
  );
  const unborn = lowering.objects.pools.flat().map(({ term }) => assign(variableOf(lowering, ABSENT), [term], TRUE));
  return {
    stated,
    all: [
      ...unborn,
      ...assumedInputs(lowering),
      ...openValues(lowering),
      ...chooseInputs(lowering),
      ...stated,
      ...pick([], and(assumptions), []),
    ],
  };
}
