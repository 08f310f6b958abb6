import { wordsOf } from '../../english/layout/sentences.js';
import { MARKERS } from '../../english/lexicon/connectives.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import { participle } from '../../english/participle.js';
import type { Application, Call, Expression, Statement } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { keyOf, namesIn, relationOf } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { callsIn } from '../statements.js';
import { type Checked, isCounting, partsOf, stemsOf } from './checked.js';

// What nothing in the steps settles is an input, and is tried both ways. These are signs that some words did settle it.

/** Of a step that is not the rule's own, a longer note may have the rule's words by chance. */
const FEW_WORDS = 3;

/** The relations that steps record, set or clear. */
const changedBy = memoised((statements: readonly Statement[]): Set<string | undefined> => {
  return new Set(
    statements.flatMap((one) => {
      if (one.kind === 'call') return [participle(one.name)];
      if (one.kind === 'set') return [relationOf(one.target)];
      return one.kind === 'assert' || one.kind === 'delete' ? subexpressions(one.pattern).map(relationOf) : [];
    }),
  );
});

/** What tells facts apart: the relation, and for `has` its arguments too. */
const topicOf = (fact: Expression): string | undefined =>
  fact.kind === 'apply' && fact.name === 'has' ? keyOf(fact) : relationOf(fact);

const topicsAskedBy = memoised(
  (statements: readonly Statement[]) =>
    new Set(
      statements
        .filter(({ kind }) => kind !== 'call')
        .flatMap(expressionsOf)
        .flatMap(subexpressions)
        .map(topicOf),
    ),
);

const namesOfExtras = memoised(({ extras }: Call) => extras.flatMap(({ value }) => namesIn(value)));

/** A step keeps as text, "wearing latex gloves", the very thing that the rule asks about. */
function notedFacts(rule: Checked, own: readonly Call[], statements: readonly Statement[]): Span[] {
  const isSettled = (fact: Application): boolean =>
    changedBy(statements).has(fact.name) || topicsAskedBy(statements).has(topicOf(fact));
  const unsettled = partsOf(rule).flatMap((part) => (part.kind === 'apply' && !isSettled(part) ? [part] : []));
  if (unsettled.length === 0) return [];
  const [open, needed] = [unsettled.map(stemsOf), unsettled.map(({ name }) => name)];
  const isNoted = (note: string): boolean =>
    open.some((stems) => stems.length > 0 && stems.every((stem) => note.toLowerCase().includes(stem.slice(0, 4))));
  // "Checks whether it is wet" and "even if it is wet" settle nothing.
  const isLeftOpen = (note: string): boolean =>
    wordsOf(note).some(
      (_, at, words) =>
        GRAMMAR.at(words, at, 'whether', 'that', 'if') ?? MARKERS.at(words, at, 'regardless', 'without'),
    );
  const isTold = (one: Statement): boolean =>
    one.annotations.some(
      (note) =>
        isNoted(note) && !isLeftOpen(note) && (own.some((call) => call === one) || note.split(' ').length <= FEW_WORDS),
    );
  // "Puts it through the scanner" may be what the rule calls scanning it.
  const isNamed = (one: Statement): boolean =>
    one.kind === 'call' &&
    namesOfExtras(one).some((name) => needed.some((fact) => name.split('_').at(-1) === `${fact.slice(0, -1)}r`));
  return statements.filter((one) => isTold(one) || isNamed(one)).map(({ span }) => span);
}

/** Several race for a step under a test that none of them ever changes. So the step that does change it has been missed. */
function idleGuards(own: readonly Call[], statements: readonly Statement[]): Span[] {
  const changed = changedBy(statements);
  const remembered = new Map(statements.flatMap((one) => (one.kind === 'let' ? [[one.name, one.value] as const] : [])));
  const guards = statements.flatMap((one) =>
    one.kind === 'if' && own.some((call) => statementsIn([one]).includes(call)) ? [one.condition] : [],
  );
  const isIdle = (guard: Expression): boolean =>
    subexpressions((guard.kind === 'name' && remembered.get(guard.name)) || guard).every(
      (part) => part.kind !== 'apply' || !changed.has(part.name),
    );
  return guards.every(isIdle) ? guards.map(({ span }) => span) : [];
}

/** "Some exit" of which nothing is asked has lost its tie to what is said of it. */
const emptyRanges = (rule: Checked): Span[] =>
  partsOf(rule).flatMap((part) =>
    'binder' in part && !namesIn(part.body).includes(part.binder.name) ? [part.span] : [],
  );

/**
 * "A new account should be linked to its owner" asks for what only a step brings about, in a case that no step does. As
 * a constraint it would be broken before the first step, and the text has not said by when it must hold.
 */
function owedFromTheStart(rule: Checked, statements: readonly Statement[]): Span[] {
  if (rule.kind !== 'constraint' || rule.formula.kind !== 'binary' || rule.formula.operator !== 'implies') return [];
  const recorded = new Set(callsIn(statements).map(({ name }) => participle(name)));
  const changed = changedBy(statements);
  const isOfWorld = subexpressions(rule.formula.left).every((part) => part.kind !== 'apply' || !changed.has(part.name));
  const owed = (part: Expression): Span[] =>
    part.kind === 'binary' && (part.operator === 'and' || part.operator === 'or')
      ? [part.left, part.right].flatMap(owed)
      : part.kind === 'apply' && recorded.has(part.name)
        ? [part.span]
        : [];
  return isOfWorld ? owed(rule.formula.right) : [];
}

export function looseFacts(rule: Checked, statements: readonly Statement[], { sharing }: TextContext): Span[] {
  const own = statements.filter(
    (one): one is Call => one.kind === 'call' && 'event' in rule && one.name === rule.event.name,
  );
  return [
    ...emptyRanges(rule),
    ...owedFromTheStart(rule, statements),
    ...notedFacts(rule, own, statements),
    ...(sharing.crowd && isCounting(rule) ? idleGuards(own, statements) : []),
  ];
}
