// Each "or", each "any other" and each number of a sentence must show in what the sentence gave. One that does not was lost,
// however plausible the rest looks.

import type { Frame, Wording } from '../../english/frames/frame.js';
import { allFrames, isAtom, mainAtoms, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { MARKERS } from '../../english/lexicon/connectives.js';
import { ADVERBS, POSSESSIVES, PRONOUNS } from '../../english/lexicon/function-words.js';
import { INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { NUMBERS, OPEN_ENDS, REPEATS, UNITS } from '../../english/lexicon/quantities.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import type { Lexeme } from '../../english/trees/lexeme.js';
import type { Declaration, Expression, Statement } from '../../language/tree.js';
import { isTime } from '../../language/units.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { index, memoised } from '../../source/memo.js';
import { sentenceIndex } from '../../source/sentences.js';
import type { Span } from '../../source/span.js';
import { contains } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { isSteps } from '../logic/control.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { TEST_MARKERS } from '../structure/retry-limits.js';
import { isActivity, means } from '../uses/claims.js';
import type { Checked } from './checked.js';
import { isChecked, isCounting, isTimed, partsOf } from './checked.js';

type Node = Declaration | Statement;

/** A sentence, and the statements and declarations that came of it. */
interface SentenceOutput {
  readonly sentence: Sentence;
  readonly nodes: readonly Node[];
  readonly parts: readonly Expression[];
}

export interface Loss {
  readonly kind: 'case' | 'time' | 'number';
  readonly text: string;
  readonly span: Span;
  readonly nodes: readonly Node[];
}

function outputsOf(declarations: readonly Declaration[], sentences: readonly Sentence[]): SentenceOutput[] {
  const passages = sentences.map(({ passage }) => passage);
  const all = [...declarations.filter(({ kind }) => kind !== 'procedure'), ...statementsIn({ declarations })];
  const nodes = groupBy(all, ({ span }) => [sentenceIndex(passages, span)]);
  // The later arms of a `case` have sentences of their own.
  const parts = groupBy(all.flatMap(expressionsOf).flatMap(subexpressions), ({ span }) => [
    sentenceIndex(passages, span),
  ]);
  return sentences.map((sentence, i) => ({ sentence, nodes: nodes.get(i) ?? [], parts: parts.get(i) ?? [] }));
}

const framesOf = ({ frames }: Sentence): Frame[] => allFrames(frames);

/**
 * The parts of a frame whose "or" or number need not show in the program: a reason, a quoted clause, and "it passes or
 * fails", which is an input anyway.
 */
function harmlessPartsOf(frame: Frame, { uses }: TextContext): Wording[] {
  if (frame.kind === 'link')
    return ['regardless', 'reason', 'purpose', 'goal'].includes(frame.marker) ? [frame.subordinate] : [];
  if (frame.kind === 'or')
    return mainAtoms(frame).some(
      (one) => means(one, 'failing') || subjectOf(one)?.senses.includes('wait') || means(one, 'elapsing'),
    )
      ? [frame]
      : [];
  if (!isAtom(frame)) return [];
  return [
    ...(uses.get(frame)?.kind === 'declaration' && frame.kind === 'state' ? [frame] : []),
    ...(frame.content && frame.content.kind !== 'gerund' ? [frame.content] : []),
    ...(frame.deadline?.from ? [frame.deadline.from] : []),
    ...mentionsOf(frame).flatMap(({ sequels }) => sequels.filter((one) => !mainAtoms(one).some(isActivity))),
  ];
}

/** Whether a word outside the idle frames passes a test. */
function hasWord(
  sentence: Sentence,
  test: (words: readonly Lexeme[], at: number) => unknown,
  context: TextContext,
): boolean {
  const [words, idle] = [
    sentence.tree?.words ?? [],
    framesOf(sentence).flatMap((one) => harmlessPartsOf(one, context)),
  ];
  return words.some(({ span }, at) => test(words, at) && !idle.some((one) => contains(one.span, span)));
}

const isAlternative = (words: readonly Lexeme[], at: number): boolean =>
  INTERACTION_WORDS.at(words, at, 'alternative') !== undefined &&
  !OPEN_ENDS.at(words, at) &&
  ![1, 2].some((back) => ADVERBS.at(words, at - back, 'together')) &&
  !PRONOUNS.at(words, at - 1, 'person') &&
  !POSSESSIVES.at(words, at - 1, 'person');

/** Whether the program goes one way or another there. "Not A and not B" is an "or" too. */
const forks = ({ nodes, parts }: SentenceOutput): boolean =>
  parts.some(
    (part) =>
      part.kind === 'some' ||
      (part.kind === 'binary' && (part.operator === 'or' || (part.operator === 'and' && part.right.kind === 'unary'))),
  ) ||
  nodes.some(
    (one) =>
      ['choose', 'find', 'action', 'parallel'].includes(one.kind) ||
      (one.kind === 'await' && (one.within !== undefined || one.pattern.kind === 'binary')) ||
      ('force' in one && one.force !== undefined) ||
      (one.kind === 'if' && one.otherwise.some((other) => nodes.includes(other))),
  );

const isRemainder = (words: readonly Lexeme[], at: number): boolean =>
  (INTERACTION_WORDS.at(words, at, 'remaining') ?? MARKERS.at(words, at, 'except', 'unless')) !== undefined;

/**
 * Whether an "or", an "except" or an "all other" of a sentence gave no choice and no test. `tested` holds the
 * statements that stand under a test.
 */
function losesCase(given: SentenceOutput, tested: ReadonlySet<Node>, context: TextContext): boolean {
  const { sentence, nodes } = given;
  const isNarrowed = nodes.some(
    (one) => tested.has(one) || ['find', 'action', 'repeat', 'whenever', 'await'].includes(one.kind),
  );
  return (
    (!forks(given) && hasWord(sentence, isAlternative, context)) ||
    (!isNarrowed && hasWord(sentence, isRemainder, context)) ||
    losesCondition(given)
  );
}

/**
 * Whether some words of a test's own condition are kept only as a note, so that the test asks less than the text does.
 */
function losesCondition({ sentence, nodes, parts }: SentenceOutput): boolean {
  // The name of a team is its noun alone, so the words before that are always left over.
  if (parts.some((part) => 'binder' in part || part.kind === 'count')) return false;
  const frames = framesOf(sentence);
  const conditions = [
    ...frames.flatMap((one) => (one.kind === 'link' && TEST_MARKERS.includes(one.marker) ? [one.subordinate] : [])),
    ...frames
      .flatMap(mentionsOf)
      .filter(isGeneric)
      .flatMap(({ restrictions, attachments }) => [...restrictions, ...attachments]),
  ];
  return nodes.some(
    (one) =>
      one.kind === 'if' &&
      one.annotations.some((note) => conditions.some(({ text }) => text.includes(note) || note.includes(text))),
  );
}

/** "One" is mostly a pronoun, and the "4" of "step 4" a name. */
const isAmount = (words: readonly Lexeme[], at: number): boolean =>
  Number(REPEATS.at(words, at)?.name) > 1 ||
  (words[at]?.pos === 'NUM' && words[at].lower !== 'one' && !NOUNS.of(words[at - 1]?.lemma ?? '').includes('step')) ||
  isTimeAt(words, at);

const numberOf = (word: string): number => Number(NUMBERS.of(word)[0] ?? word);

/** "45 seconds", "a three-hour timer" */
function isTimeAt(words: readonly Lexeme[], at: number): boolean {
  const [number = '', joined] = words[at]?.lower.split('-') ?? [];
  const isNumber = words[at]?.pos === 'NUM' || (joined !== undefined && !Number.isNaN(numberOf(number)));
  const [unit] = joined === undefined ? [UNITS.at(words, at + 1)?.name] : UNITS.of(joined);
  return isNumber && unit !== undefined && isTime(unit);
}

const hasNumber = ({ nodes, parts }: SentenceOutput): boolean =>
  parts.some((part) => (part.kind === 'literal' && typeof part.value === 'number') || part.kind === 'every') ||
  nodes.some(
    (one) =>
      one.kind === 'wait' ||
      'takes' in one ||
      'within' in one ||
      (one.kind === 'call' && one.again && nodes.some((other) => other !== one && other.span === one.span)),
  );

const durationsOf = memoised((stepEvents: readonly StepEvent[]) =>
  stepEvents.flatMap(({ duration }) => duration ?? []),
);

/** Numbers that are kept elsewhere: the size of a team or of a lock, and the length of an earlier step. */
function keptIn(sentence: Sentence, { teams, sharing, stepEvents }: TextContext): Span[] {
  const counted = framesOf(sentence)
    .flatMap(mentionsOf)
    .filter(
      (one) =>
        teams.of(one) ??
        (one.noun === sharing.crowd?.noun ||
          one.senses.includes('kind') ||
          isSteps(one) ||
          sharing.locks.some(({ thing }) => thing.noun === one.noun)),
    );
  return [...counted, ...durationsOf(stepEvents)].map(({ span }) => span);
}

function lostAmounts(given: SentenceOutput, values: ReadonlySet<number>, context: TextContext): Loss['kind'][] {
  const { sentence } = given;
  const words = sentence.tree?.words ?? [];
  const amounts = hasNumber(given) || !sentence.frames.closed ? [] : words.filter((_, at) => isAmount(words, at));
  const kept = amounts.length > 0 ? keptIn(sentence, context) : [];
  const lost = amounts.filter((word) => !kept.some((span) => contains(span, word.span)));
  // A sentence may repeat a length that another has given: "if it has not come after those 5 days".
  return lost.flatMap(({ index: at, lower }) =>
    isTimeAt(words, at) ? (values.has(numberOf(lower)) && given.nodes.length > 0 ? [] : ['time']) : ['number'],
  );
}

/** A length of time beside one that was read: "(15 minutes)", and the end of a wait in "waits, but gives up after a day". */
function losesLength({ sentence, nodes }: SentenceOutput): boolean {
  const steps = nodes.filter((one) => 'id' in one);
  const isLost = (one: Statement, i: number): boolean =>
    (one.kind === 'await' && !one.within && steps[i + 1]?.kind === 'wait' && steps[i - 1]?.kind === 'call') ||
    (one.kind === 'call' && one.extras.some(({ value }) => value.kind === 'literal' && isTime(value.unit ?? ''))) ||
    (one.annotations.some((text) => /\d/.test(text)) && !(one.kind === 'call' && one.takes)) ||
    one.unread !== undefined;
  return steps.some(isLost) || sentence.frames.asides.some(({ logical }) => logical);
}

/** The sentence has two lengths of time, and its steps have one. "1 hour and 40 minutes" is one. */
function hasMoreLengths({ sentence, nodes, parts }: SentenceOutput): boolean {
  const words = sentence.tree?.words ?? [];
  const said = new Set(words.filter((_, at) => isTimeAt(words, at)).map(({ lower }) => lower));
  const durations = nodes.flatMap((one) =>
    one.kind === 'wait' ? [one.duration] : 'takes' in one && one.takes ? [one.takes] : [],
  );
  const kept = [
    ...durations.flatMap(({ least, most }) => [...new Set([least?.value, most?.value])].filter(Boolean)),
    ...nodes.filter((one) => 'within' in one),
    ...parts.filter(({ kind }) => kind === 'literal'),
  ];
  return (
    kept.length > 0 &&
    said.size > kept.length &&
    !words.some((_, at) => isTimeAt(words, at) && (isTimeAt(words, at + 2) || isTimeAt(words, at + 3)))
  );
}

export function lossesIn(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  context: TextContext,
): Loss[] {
  const statements = statementsIn({ declarations });
  const tested = new Set<Node>(
    statements.flatMap((one) => (one.kind === 'if' || one.kind === 'case' ? statementsIn([one]) : [])),
  );
  const values = new Set(
    statements.flatMap((one) =>
      [
        one.kind === 'await' && one.within,
        one.kind === 'wait' && one.duration.most,
        one.kind === 'call' && one.takes?.most,
      ].flatMap((length) => (length ? [length.value] : [])),
    ),
  );
  return outputsOf(declarations, sentences)
    .filter(({ nodes }) => !nodes.some((one) => !('id' in one) && isChecked(one)))
    .flatMap((given) => {
      const isCaseLost = given.nodes.some(({ kind }) => kind === 'call') && losesCase(given, tested, context);
      const kinds = [
        ...(isCaseLost ? (['case'] as const) : []),
        ...lostAmounts(given, values, context),
        ...(losesLength(given) || hasMoreLengths(given) ? (['time'] as const) : []),
      ];
      return kinds.map((kind) => ({
        kind,
        text: given.sentence.passage.text,
        span: given.sentence.passage.span,
        nodes: given.nodes,
      }));
    });
}

const callsOf = index((one: Statement) => (one.kind === 'call' ? [one.name] : []));

const isStraight = memoised((statements: readonly Statement[]) =>
  statements.every(({ kind }) => !['resume', 'repeat', 'parallel', 'whenever', 'for-all'].includes(kind)),
);

/** Time that passes after the last step that can meet a deadline is no part of it, where nothing goes back or runs beside. */
function isAfterLastChance(span: Span, rule: Checked, statements: readonly Statement[]): boolean {
  const last = rule.kind === 'duty' && isStraight(statements) ? callsOf(statements, rule.event.name).at(-1) : undefined;
  return (
    last !== undefined &&
    last.span.end <= span.start &&
    statements.slice(statements.indexOf(last) + 1).some((one) => contains(span, one.span))
  );
}

const testedNamesIn = memoised(
  (statements: readonly Statement[]) =>
    new Set(
      statements
        .filter((one) => one.kind === 'if' || one.kind === 'case')
        .flatMap(expressionsOf)
        .flatMap(subexpressions)
        .flatMap((part) => (part.kind === 'apply' ? [part.name] : [])),
    ),
);

/** Whether the verdict on a rule could turn on what was lost. */
export function bearsOn({ kind, nodes, span }: Loss, rule: Checked, statements: readonly Statement[]): boolean {
  const parts = partsOf(rule);
  if (kind === 'time') return isTimed(rule) && !isAfterLastChance(span, rule, statements);
  // A step bears on a rule too if a later test asks whether it was taken.
  const isAsked = (name: string): boolean =>
    testedNamesIn(statements).has(name) || parts.some((part) => part.kind === 'apply' && part.name === name);
  const isRuled = nodes.some(
    (one) =>
      one.kind === 'stop' ||
      one.kind === 'resume' ||
      (one.kind === 'call' && (('event' in rule && one.name === rule.event.name) || isAsked(participle(one.name)))),
  );
  if (kind === 'case') return isRuled;
  // A number in mere commentary may be a first value or a limit. If it is only the range of an input, every value is tried anyway.
  return (
    parts.some((part) => part.kind === 'literal') &&
    (isRuled || (nodes.length === 0 && (isCounting(rule) || rule.kind === 'constraint')))
  );
}
