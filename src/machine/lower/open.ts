// What the text leaves open is the environment's choice. An answer stands until its subject is worked on.
import type { Effect } from '../machine.js';
import { assign, bound, FALSE, not, read, TRUE } from '../terms.js';
import type { Place } from './context.js';
import { flag, pick, sortOfAnswers, throughout, variableOf, when } from './facts.js';
import { type Operand, termsOf } from './operand.js';
import type { Fact, Use } from './survey.js';

/** The answer may be given before any test asks for it. */
function isAnsweredEarly({ lowering: { survey } }: Place, fact: Fact): boolean {
  return survey.isChosenAtStart(fact) || (fact.relation.declared && survey.of(fact, 'watch').length > 0);
}

function flagged(place: Place, { relation, args }: Fact, kind: 'settled' | 'untested' | 'denied') {
  const name = flag(place.lowering, relation, kind);
  return { holds: read(name, termsOf(args)), set: (to: typeof TRUE): Effect => assign(name, termsOf(args), to) };
}

/** Gives a fact any value. */
export function choose(place: Place, fact: Fact): Effect[] {
  const { lowering, names } = place;
  const { relation } = fact;
  const binder = { name: names.fresh('answer.'), sort: sortOfAnswers(lowering, relation) };
  const isRequired = !relation.value && lowering.survey.of(fact, 'require').length > 0;
  return pick([binder], TRUE, [
    assign(variableOf(lowering, relation), termsOf(fact.args), bound(binder.name)),
    ...(isRequired ? [flagged(place, fact, 'denied').set(not(bound(binder.name)))] : []),
  ]);
}

/** What a test does first. */
export function ask(place: Place, fact: Fact, afresh: boolean): Effect[] {
  const { survey } = place.lowering;
  if (survey.remembered(survey.of(fact)).length === 0) return choose(place, fact);
  const settled = flagged(place, fact, 'settled');
  const untested = isAnsweredEarly(place, fact) ? flagged(place, fact, 'untested') : undefined;
  const answer = [...choose(place, fact), settled.set(TRUE)];
  return [
    ...when(afresh ? not(untested?.holds ?? FALSE) : not(settled.holds), answer),
    ...(untested ? [untested.set(FALSE)] : []),
  ];
}

/** Answers before any test does, so that a guard or a property can see the answer. The first test then keeps it. */
export function answerEarly(place: Place, fact: Fact): Effect[] {
  const { survey } = place.lowering;
  if (survey.remembered(survey.of(fact)).length === 0) return choose(place, fact);
  const settled = flagged(place, fact, 'settled');
  return when(not(settled.holds), [
    ...choose(place, fact),
    settled.set(TRUE),
    flagged(place, fact, 'untested').set(TRUE),
  ]);
}

/** The tests of a process that a property watches, and that can be answered as soon as it starts. */
export const watchedTests = (place: Place, uses: readonly Use[]): Use[] =>
  place.lowering.survey
    .remembered(uses)
    .filter((use) => isAnsweredEarly(place, use) && !place.lowering.survey.isChosenAtStart(use));

/** Has these tests asked afresh. `keep` gives the argument to use at a position, or nothing for any of its sort. */
export function forgetAnswers(
  place: Place,
  uses: readonly Use[],
  keep: (use: Use) => readonly (readonly (Operand | undefined)[])[],
): Effect[] {
  const templates = place.lowering.survey.remembered(uses).flatMap((use) =>
    keep(use).map((kept) => ({
      use,
      template: use.args.map((arg, i) => kept[i] ?? (arg.term.kind === 'literal' ? arg : arg.sort)),
    })),
  );
  const distinct = new Map(templates.map((one) => [JSON.stringify([one.use.relation.key, one.template]), one]));
  return [...distinct.values()].flatMap(({ use: { relation }, template }) =>
    throughout(place, template, (args) => {
      const fact = { relation, args };
      const isFresh = isAnsweredEarly(place, fact) ? flagged(place, fact, 'untested').holds : FALSE;
      return when(not(isFresh), [flagged(place, fact, 'settled').set(FALSE)]);
    }),
  );
}

/** A step on some things may change whatever is open about them. */
export const forgetAnswersAbout = (place: Place, things: readonly Operand[]): Effect[] =>
  forgetAnswers(place, place.lowering.survey.everyRemembered, ({ args }) =>
    args.flatMap((arg, i) =>
      things
        .filter((thing) => place.lowering.survey.mayBeEqual(arg, thing))
        .map((thing) => args.map((_, j) => (j === i ? thing : undefined))),
    ),
  );
