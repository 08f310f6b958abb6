// Steps that nearly match a rule, such as the same verb on another thing. That suggests a misreading of one of the two.

import type { Atom, Mention, Modifier } from '../../english/frames/frame.js';
import { membersOf, mentionsOf } from '../../english/frames/walk.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import {
  type Application,
  type Call,
  type Declaration,
  type Expression,
  type Placemarker,
  THING,
} from '../../language/tree.js';
import { conjuncts, expressionsOf, participantsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { countBefore, groupBy } from '../../source/collections.js';
import { index, memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { contains } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { applied, keyOf, likeliest, namesIn, relationOf } from '../expressions.js';
import { isScaled } from '../logic/states.js';
import type { TextContext } from '../setting/text-context.js';
import { thingNamed } from '../setting/text-index.js';
import { type Checked, isTimed, partsOf, stemsOf } from './checked.js';

/** What a program's steps do and ask. */
interface StepSummary {
  readonly calls: readonly Call[];
  /** The facts and the unread conditions that they test, wait for or set. */
  readonly asked: readonly Expression[];
  /** All that the arguments of the calls can mean. */
  readonly acted: ReadonlySet<string>;
  readonly isConcurrent: boolean;
  /** Their waits for the end of something that no step does, which can take any time. */
  readonly openEnds: readonly Span[];
  /** The calls of their reactions, each of which is over before the next event. */
  readonly reacting: readonly Call[];
  /** The type of each name that they bind. */
  readonly bound: ReadonlyMap<string, string>;
  /** What their tests and waits ask about all or some of. */
  readonly quantified: readonly Placemarker[];
  /** What their loops range over. */
  readonly items: readonly Expression[];
}

export function summariseSteps(declarations: readonly Declaration[]): StepSummary {
  const statements = statementsIn({ declarations });
  const ended = statements.flatMap((one) =>
    one.kind === 'assert'
      ? [keyOf(one.pattern)]
      : one.kind === 'call'
        ? [keyOf(applied(participle(one.name), one.args.slice(1, 2), one.span))]
        : [],
  );
  const nodes = [
    ...statements,
    ...declarations.filter(({ kind }) => kind === 'action' || kind === 'initially' || kind === 'derive'),
  ];
  const calls = statements.filter((one) => one.kind === 'call');
  return {
    calls,
    acted: new Set(calls.flatMap(({ args }) => args.flatMap(meaningsOf))),
    asked: nodes
      .filter(({ kind }) => kind !== 'call')
      .flatMap(expressionsOf)
      .flatMap(subexpressions)
      .filter(({ kind }) => kind === 'apply' || kind === 'opaque'),
    bound: new Map(
      statements
        .flatMap(expressionsOf)
        .flatMap(subexpressions)
        .flatMap((part) => (part.kind === 'placemarker' ? [[part.name, part.type] as const] : [])),
    ),
    reacting: statements
      .flatMap((one) => (one.kind === 'whenever' && one.reaction ? statementsIn(one.body) : []))
      .filter((one) => one.kind === 'call'),
    openEnds: statements.flatMap((one) =>
      one.kind === 'await' &&
      !one.within &&
      conjuncts(one.pattern).some(
        (part) =>
          part.kind === 'apply' && part.name === 'finished' && part.args.length === 1 && !ended.includes(keyOf(part)),
      ) &&
      statements.slice(0, statements.indexOf(one)).some(({ kind }) => kind === 'call')
        ? [one.span]
        : [],
    ),
    quantified: statements
      .flatMap(expressionsOf)
      .flatMap(subexpressions)
      .flatMap((part) => ('binder' in part ? [part.binder] : [])),
    items: statements.flatMap((one) => (one.kind === 'for-all' ? [one.pattern] : [])),
    isConcurrent:
      statements.some(
        (one) =>
          one.kind === 'parallel' ||
          (one.kind === 'for-all' && one.parallel) ||
          (one.kind === 'whenever' && one.reaction),
      ) || declarations.some(({ kind }) => kind === 'action'),
  };
}

const callsRecording = index(({ name }: Call) => [participle(name)]);

/** Each thing that a term can turn out to be. */
const meaningsOf = (term: Expression): string[] =>
  term.kind === 'hole'
    ? [term.fallback, ...term.candidates.flatMap((one) => meaningsOf(one.term))]
    : term.kind === 'group'
      ? term.members.flatMap(meaningsOf)
      : namesIn(term);

/** The type of each name that a rule binds. */
const variablesOf = (rule: Checked): Map<string, string> =>
  new Map(
    partsOf(rule)
      .flatMap((part) => (part.kind === 'placemarker' ? [part] : 'binder' in part ? [part.binder] : []))
      .map(({ name, type }) => [name, type]),
  );

/** Whether what a rule speaks of can be what a step gives. */
type CanBe = (wanted: Expression, given: Expression | undefined) => boolean;

function matcherFor(rule: Checked, { bound }: StepSummary, { discourse }: TextContext): CanBe {
  const variables = variablesOf(rule);
  const typeOf = (name: string): string | undefined => bound.get(name) ?? thingNamed(discourse.things, name)?.type;
  return (wanted, given) => {
    const [name] = namesIn(wanted);
    const type = variables.get(name ?? '');
    const fits = (other: string): boolean =>
      meaningsOf(wanted).includes(other) ||
      (type !== undefined && (type === THING || discourse.ancestry(typeOf(other) ?? THING).includes(type)));
    return name === undefined || (given !== undefined && meaningsOf(given).some(fits));
  };
}

/**
 * A rule needs `rejected(claim)`, and the steps reject only other things, perhaps through a misread "it". Gives the
 * first such step.
 */
function missedRecord(fact: Application, { calls }: StepSummary, canBe: CanBe): Span | undefined {
  const alike = callsRecording(calls, fact.name);
  const records = ({ args }: Call): boolean =>
    fact.args.length === 1
      ? args.slice(0, 2).some((arg) => canBe(fact.args[0] as Expression, arg))
      : fact.args.every((arg, i) => canBe(arg, args[i]));
  return alike.some(records) ? undefined : alike[0]?.span;
}

/** Things that one sentence speaks of side by side are not one thing under two names. */
/** For each thing's name, the claims whose words mention it. */
const claimsNaming = memoised(({ uses, discourse, atoms }: TextContext): Map<string | undefined, Atom[]> => {
  const mentions = atoms.flatMap(mentionsOf).sort((a, b) => a.at.start - b.at.start);
  const namesWithin = (span: Span): (string | undefined)[] =>
    mentions
      .slice(
        countBefore(mentions, ({ at }) => at.start < span.start),
        countBefore(mentions, ({ at }) => at.start <= span.end),
      )
      .filter(({ at }) => contains(span, at))
      .map((one) => discourse.thingOf(one)?.name);
  return groupBy(uses.keys(), ({ span }) => [...new Set(namesWithin(span))]);
});

function areNamedTogether(names: readonly string[], context: TextContext): boolean {
  const [first = [], ...others] = names.map((name) => claimsNaming(context).get(name) ?? []);
  return first.some((claim) => others.every((own) => own.includes(claim)));
}

/** No step asks what the rule asks, and one asks something very like it. */
function missedTest(
  fact: Application,
  rule: Checked,
  { asked, calls, acted }: StepSummary,
  canBe: CanBe,
  context: TextContext,
): Span | undefined {
  const isSame = (other: Expression): boolean =>
    other.kind === 'apply' &&
    other.name === fact.name &&
    fact.args.every(
      (arg, i) =>
        canBe(arg, other.args[i]) ||
        (fact.args.length === 1 && other.args[0]?.kind === 'anything' && canBe(arg, other.args[1])),
    );
  if (asked.some(isSame) || callsRecording(calls, fact.name).length > 0) return undefined;
  const ruled = new Set(partsOf(rule).map(keyOf));
  const words = stemsOf(fact);
  // "If the lights are faulty" is plainly not "if the brakes are faulty". Where steps handle only one of the two, it may have two names.
  const isOfAnother = (other: Expression): boolean =>
    other.kind === 'apply' &&
    other.name === fact.name &&
    (new Set([...namesIn(other), ...namesIn(fact)].map((name) => acted.has(name))).size === 1 ||
      areNamedTogether([...namesIn(other), ...namesIn(fact)], context)) &&
    !namesIn(fact).some((name) => variablesOf(rule).has(name)) &&
    !namesIn(other).some((name) =>
      namesIn(fact).some((own) => own.split('_').some((word) => name.split('_').includes(word))),
    );
  return asked.find(
    (other) =>
      !ruled.has(keyOf(other)) &&
      ((fact.args.length === 1 && fact.name !== 'present' && relationOf(other) === fact.name) ||
        stemsOf(other).some((word) => words.includes(word))) &&
      !isOfAnother(other),
  )?.span;
}

/**
 * The steps that handle a thing which a rule needs and no step records. The rule asks for "a pilot", say, and a step
 * tests only whether one "has boarded".
 */
function missedNeed(rule: Checked, { asked, calls }: StepSummary): Span[] {
  const event = 'event' in rule ? participantsOf(rule.event).flatMap(namesIn) : [];
  const needs = partsOf(rule).flatMap((part) =>
    part.kind === 'unary' && part.operator === 'not' && part.operand.kind === 'apply' ? [part.operand] : [],
  );
  const untied = needs.filter(
    ({ name }) =>
      !asked.some((other) => other.kind === 'apply' && other.name === name && name !== 'has') &&
      callsRecording(calls, name).length === 0,
  );
  return untied.flatMap((need) => {
    const things = need.args
      .slice(-1)
      .flatMap(namesIn)
      .filter((name) => !event.includes(name));
    const isAsked = asked.some((other) => keyOf(other) === keyOf(need));
    const handlers = [
      ...calls.filter(({ args }) =>
        args
          .slice(1, 2)
          .flatMap(namesIn)
          .some((name) => things.includes(name)),
      ),
      ...asked.filter(
        (other) =>
          other.kind === 'apply' &&
          other.args.length > 1 &&
          namesIn(other)
            .slice(0, 1)
            .some((name) => things.includes(name)),
      ),
    ];
    return isAsked || rule.kind !== 'prohibition' ? [] : handlers.slice(0, 1).map(({ span }) => span);
  });
}

/** The rule asks whether any crew is underground, and the steps only whether each has reported. The one may show the other. */
function missedSign(rule: Checked, { asked, calls, quantified }: StepSummary): Span[] {
  const isKnown = ({ name }: Application): boolean =>
    asked.some((other) => relationOf(other) === name) || calls.some((call) => participle(call.name) === name);
  return partsOf(rule).flatMap((part) => {
    const facts = 'binder' in part ? subexpressions(part.body).filter((one) => one.kind === 'apply') : [];
    const test =
      'binder' in part && !facts.some(isKnown) ? quantified.find(({ type }) => type === part.binder.type) : undefined;
    return test ? [test.span] : [];
  });
}

/**
 * A reaction's step takes no time, so a rule on "while the rotor is turning" would never see it under way. Gives those
 * steps.
 */
function instantSteps(rule: Checked, { reacting }: StepSummary): Span[] {
  const lasting = partsOf(rule).flatMap((part) =>
    part.kind === 'unary' && part.operator === 'being' && part.operand.kind === 'apply' ? [part.operand.name] : [],
  );
  return reacting.filter(({ name, takes }) => !takes && lasting.includes(participle(name))).map(({ span }) => span);
}

/** "He uses the main fryer instead" does the rule's step in other words. */
function usesRuleInstrument({ name, args: [, used] }: Call, rule: Checked): boolean {
  if (!VERBS.of(name).includes('using') || !used || !('event' in rule)) return false;
  const means = participantsOf(rule.event).slice(2).flatMap(namesIn);
  return namesIn(used).some((one) => means.includes(one));
}

/** It has the rule's verb, and no object, or a pronoun that was taken for some other thing than the rule's. */
function hasWrongObject({ args: [, given] }: Call, rule: Checked, canBe: CanBe): boolean {
  const wanted = 'event' in rule ? rule.event.args[1] : undefined;
  if (wanted === undefined || wanted.kind === 'anything') return false;
  if (given === undefined || given.kind === 'anything') return true;
  return given.kind === 'hole' && given.form === 'pronoun' && !canBe(wanted, likeliest(given));
}

/** "Every large cake" is only some of the cakes that a rule is about, and the program has no others. */
function isPartOfRange(item: Expression, rule: Checked, { discourse }: TextContext): boolean {
  const types = [...variablesOf(rule).values()].filter((type) => type !== THING);
  return (
    item.kind === 'placemarker' &&
    discourse.ancestry(item.type).some((type) => type !== item.type && types.includes(type))
  );
}

/** The places of the steps that come close to a rule. `isGarbled` tells a call whose sentence was badly parsed. */
export function nearMisses(
  rule: Checked,
  summary: StepSummary,
  isGarbled: (call: Call) => boolean,
  context: TextContext,
): Span[] {
  const canBe = matcherFor(rule, summary, context);
  // The numbers that a crowd gives out are tied to their steps by construction.
  const facts =
    context.sharing.serial?.rule.span === rule.span ? [] : partsOf(rule).filter((part) => part.kind === 'apply');
  const calls = summary.calls.filter(({ name }) => 'event' in rule && name === rule.event.name);
  return [
    ...facts.flatMap(
      (fact) => missedRecord(fact, summary, canBe) ?? missedTest(fact, rule, summary, canBe, context) ?? [],
    ),
    ...missedNeed(rule, summary),
    ...(isTimed(rule) ? summary.openEnds : []),
    ...instantSteps(rule, summary),
    ...missedSign(rule, summary),
    ...summary.calls.filter((call) => usesRuleInstrument(call, rule)).map(({ span }) => span),
    ...summary.items.filter((item) => isPartOfRange(item, rule, context)).map(({ span }) => span),
    ...calls.filter((call) => isGarbled(call) || hasWrongObject(call, rule, canBe)).map(({ span }) => span),
  ];
}

/** "A *textile* object" narrows a rule. If the steps test that word and the rule has lost it, the rule is too wide. */
export function droppedWords(rule: Checked, said: readonly Mention[], { atoms, uses }: TextContext): Mention[] {
  const described = said.filter((one) => isGeneric(one) && one.modifiers.length > 0 && one.count?.[0]?.value !== 1);
  if (described.length === 0) return [];
  const kept = partsOf(rule).map(keyOf).join(' ').toLowerCase();
  const tested = new Set(
    atoms.flatMap((atom) =>
      atom.kind === 'state' && !uses.has(atom)
        ? [atom.predicate, ...membersOf(atom.value).map(({ word }) => word)]
        : [],
    ),
  );

  const contrasted = new Set(
    atoms
      .flatMap((atom) => (atom.kind === 'state' && !uses.has(atom) ? membersOf(atom.value) : []))
      .flatMap(({ noun, modifiers }) => (modifiers.length > 0 ? [noun] : [])),
  );
  const isDropped = ({ word }: Modifier, { noun }: Mention): boolean =>
    (tested.has(word) || contrasted.has(noun)) &&
    !kept.includes(safeName(word)) &&
    !isScaled(word) &&
    deniedBy(word).length === 0;
  return described.filter((one) => one.modifiers.some((word) => isDropped(word, one)));
}
