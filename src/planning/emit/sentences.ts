// What became of each sentence, and whether its reading is marked as sure.

import type { Frame } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, mainFrames, mentionsIn, roleOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Declaration, Statement } from '../../language/tree.js';
import { expressionsOf, isRule, statementsIn, subexpressions } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { sentenceIndex } from '../../source/sentences.js';
import type { Span } from '../../source/span.js';
import { contains } from '../../source/span.js';
import type { Discourse } from '../discourse/discourse.js';
import { isGeneric } from '../discourse/kinds.js';
import { judge, type Weights } from '../linear.js';
import { matchingSteps } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { means, participantsOf } from '../uses/claims.js';
import { when } from '../uses/commentary.js';
import type { Use } from '../uses/use.js';

export type SentenceUse = 'step' | 'declaration' | 'expectation' | 'commentary' | 'not-understood';

export interface SentenceResult {
  readonly span: Span;
  readonly use: SentenceUse;
  /** It is an estimate. A `partly-understood` finding is a fact. */
  readonly sure: boolean;
  /** Why it was taken so, and what else it could have been. */
  readonly reason?: string;
  readonly runnerUp?: SentenceUse;
  /** The identifier of the requirement that it belongs to. */
  readonly requirement?: string;
}

type Node = Declaration | Statement;

const KEPT_AS_TEXT = 'words kept as text';
const NOUN_FOR_CLAUSE = 'a noun for a clause';

function useOf(nodes: readonly Node[], uses: readonly Use[]): SentenceUse {
  if (
    nodes.some(({ kind }) => kind === 'unknown-rule') ||
    nodes.some((one) => one.kind === 'unknown' && one.annotations.length === 0)
  )
    return 'not-understood';
  if (
    nodes.some((one) => ('id' in one && one.kind !== 'expect') || one.kind === 'action') ||
    uses.some(({ kind, signs }) => kind === 'step' && !signs)
  )
    return 'step';
  if (nodes.some(({ kind }) => kind === 'expect')) return 'expectation';
  return nodes.length > 0 || uses.some(({ kind }) => kind === 'declaration') ? 'declaration' : 'commentary';
}

const band = (value: number, bounds: readonly number[]): string =>
  String(bounds.find((bound) => value < bound) ?? 'more');

/** Labels are about words, so no fitted weight knows of these: a guessed referent in a statement, a guessed end of the flow. */
function restsOnGuess({ frames }: Sentence, nodes: readonly Node[], { isGuess, meaningOf }: Discourse): boolean {
  // A phrase that was left open may leave no trace in its statement.
  const open = frames.parts
    .flatMap(({ frame }) => mentionsIn(frame))
    .map((one) => meaningOf(one).term)
    .filter(({ kind }) => kind === 'anything');
  const terms = [...open, ...nodes.flatMap(expressionsOf).flatMap(subexpressions)];
  return (
    terms.some(({ span }) => isGuess(span)) || nodes.some((one) => one.kind === 'stop' && one.annotations.length > 0)
  );
}

/** In a story, words kept as text and a noun in place of a clause often hold a condition or an order, which no label shows. */
const hidesFlow = ({ position }: Sentence, signs: readonly string[]): boolean =>
  !position.instructing &&
  !position.binding &&
  signs.some((sign) => sign.startsWith(KEPT_AS_TEXT) || sign === NOUN_FOR_CLAUSE);

const MARGINS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5];

/** How a verb's use was settled, and what was seen in settling it. Signs that name a word are too rare to tell of doubt. */
const signsOfUse = (use: Use): string[] => [
  `${use.kind} by ${'form' in use ? use.form : use.signs ? 'weights' : 'wording'}`,
  ...(use.signs ?? [])
    .filter((sign) => !sign.includes('“') && DOUBTFUL_SIGNS.some((part) => sign.includes(part)))
    .map((sign) => `its verb: ${sign.slice(sign.indexOf(': ') + 1).trim()}`),
];

const DOUBTFUL_SIGNS = [
  ' verb',
  'link',
  'someone does it',
  'repeats a title',
  'colon',
  'numbered',
  'bulleted',
  'steps in ',
];

/** What tells whether a sentence was read rightly. */
export function signsOfDoubt(
  { frames, position, tree }: Sentence,
  use: SentenceUse,
  nodes: readonly Node[],
  uses: readonly Use[],
  { domain }: TextContext,
): string[] {
  const { words, faults, retagged, margin, disagreements } = frames.signals;
  const told = frames.parts.map(({ frame }) => frame);
  const all = told.flatMap(framesIn);
  const calls = nodes.filter((one) => one.kind === 'call');
  const atoms = all.filter(isAtom);
  const unused = atoms.length - told.flatMap(mainAtoms).length;
  const read = new Set(atoms.map(({ at }) => at.start));
  const hidden = (tree?.words ?? []).filter(
    ({ pos, label, span }) => pos === 'VERB' && /^(root|conj|parataxis|advcl)/.test(label) && !read.has(span.start),
  ).length;
  const notes = nodes.flatMap((one) => ('annotations' in one ? one.annotations : []));
  const contents = atoms.flatMap(({ content }) => content ?? []);
  const hidesVerb = (tree?.words ?? []).some(
    ({ pos, form, text, span }) =>
      pos === 'VERB' &&
      /^VB[ZP]$/.test(form) &&
      !contents.some((one) => contains(one.span, span)) &&
      notes.some((note) => note.split(' ').includes(text)),
  );
  const margins = uses.flatMap((one) => one.margin ?? []);
  const closest = margins.length > 0 ? Math.min(...margins) : 0;
  const kind = nodes.some((one) => 'id' in one)
    ? 'step'
    : nodes.some((one) => 'id' in one || isRule(one as Declaration))
      ? 'rule'
      : use;
  return [
    'bias',
    `use: ${kind}`,
    `words under ${band(words, [7, 11, 16, 22, 30, 40])}`,
    `faults under ${band(faults, [0.1, 1, 2])}`,
    `parser's margin under ${band(margin, [1, 3, 8])}`,
    `disagreements: ${Math.min(disagreements, 3)}`,
    ...MARGINS.filter((least) => closest > least).map((least) => `decision's margin over ${least}`),
    ...new Set(uses.flatMap(signsOfUse)),
    `calls: ${Math.min(calls.length, 4)}`,
    `inner clauses: ${Math.min(unused, 3)}`,
    `parts: ${Math.min(told.length, 3)}`,
    ...when(notes.length > 0, `${KEPT_AS_TEXT}: ${Math.min(notes.length, 3)}`),
    ...when(hidesVerb, 'a verb kept as text'),

    ...when(
      all.some((one) => one.kind === 'link' && one.subordinate.kind === 'nominal'),
      NOUN_FOR_CLAUSE,
    ),
    ...when(
      told
        .flatMap(mainAtoms)
        .flatMap(participantsOf)
        .some((one) => isGeneric(one) && one.restrictions.length > 0),
      'a narrowed noun',
    ),
    ...when(retagged > 0, 'retagged'),
    ...when(position.listed, 'listed'),
    ...when(position.binding, 'binding text'),
    ...when(position.tag !== undefined, 'has an identifier'),
    ...when(frames.leadIn, 'lead-in'),
    ...when(hidden > 0, `verbs outside the frames: ${Math.min(hidden, 2)}`),
    ...when(
      told.flatMap(mainAtoms).some((atom) => atom.kind === 'event' && !roleOf(atom, 'object') && !atom.content),
      'a verb with no object',
    ),
    ...when(
      calls.some(({ name }) => !domain.verbs.has(name)),
      'unlisted verb',
    ),
    ...when(
      nodes.some((one) => 'unread' in one),
      'unread words',
    ),
    ...when(
      nodes
        .flatMap(expressionsOf)
        .flatMap(subexpressions)
        .some((part) => part.kind === 'opaque'),
      'opaque condition',
    ),
    ...when(
      atoms.some(({ remarks }) => remarks.some((one) => one.kind === 'stray')),
      'stray words',
    ),
    ...when(
      told.flatMap(mainFrames).some((one) => !isAtom(one)),
      'a part with no verb',
    ),
    ...when(uses.some((one) => one.kind === 'commentary') && use !== 'commentary', 'partly commentary'),
    ...when(frames.binding && use === 'commentary', 'a modal in commentary'),
    ...when(
      frames.asides.some(({ logical }) => logical),
      'logic in brackets',
    ),
    ...when(frames.asides.length > 0, 'brackets'),
    ...when(!frames.closed, 'no full stop'),
    ...when(position.instructing, 'instructions'),
    ...when(
      told.flatMap(mentionsIn).some(({ sequels }) => sequels.length > 0),
      'a clause in passing',
    ),
    ...new Set(
      all.flatMap((one) =>
        one.kind === 'link'
          ? [`link: ${one.marker}`]
          : one.kind === 'or' || one.kind === 'and'
            ? [`joined by ${one.kind}`]
            : [],
      ),
    ),
    ...new Set(
      told
        .flatMap(mainAtoms)
        .flatMap((atom) => [
          `mood: ${atom.modal ?? atom.tense}`,
          ...when(atom.kind === 'event' && atom.passive, 'passive'),
          ...when(atom.content, `${atom.content?.kind} clause`),
          ...when(atom.negated, 'denied'),
        ]),
    ),
    ...frames.parts.flatMap(({ cues }) =>
      cues
        .filter((cue) => cue === 'otherwise' || cue === 'in-that-case' || cue === 'alternatively')
        .map((cue) => `cue: ${cue}`),
    ),
  ];
}

/** Commentary of these shapes often hides a step or a rule. */
function mayAsk({ frames, position }: Sentence): boolean {
  const asks = (frame: Frame): boolean =>
    isAtom(frame)
      ? frame.modal !== undefined ||
        frame.tense === 'order' ||
        frame.negated ||
        means(frame, 'needing', 'defining') ||
        position.binding === true ||
        position.listed
      : frame.kind !== 'nominal' || (position.listed && !position.amongNouns);
  return (
    frames.binding === true || frames.parts.some(({ frame }) => frame.kind === 'link' || mainFrames(frame).some(asks))
  );
}

export interface SentenceOutcome {
  readonly result: SentenceResult;
  readonly signs: readonly string[];
}

/**
 * A short, cleanly parsed rule whose event some step performs. It counts as sure, since the fitted weights saw few such
 * rules and distrust them all.
 */
function isCleanRuleWithSteps({ frames }: Sentence, nodes: readonly Node[], context: TextContext): boolean {
  const isRuleAlone = nodes.length === 1 && nodes.every(({ kind }) => kind === 'prohibition' || kind === 'duty');
  const atoms = isRuleAlone ? frames.parts.flatMap(({ frame }) => mainAtoms(frame)) : [];
  const isClean = frames.signals.faults === 0 && frames.signals.words <= LONGEST_TIED;
  return (
    isClean &&
    atoms.some((atom) => atom.tense !== 'order' && matchingSteps(atom, context.stepEvents, context).length > 0)
  );
}

export function outcomesOfSentences(
  sentences: readonly Sentence[],
  declarations: readonly Declaration[],
  context: TextContext,
  weights: Weights,
): SentenceOutcome[] {
  const passages = sentences.map(({ passage }) => passage);
  const nodes = [
    ...new Set<Node>([...declarations.filter(({ kind }) => kind !== 'procedure'), ...statementsIn({ declarations })]),
  ];
  const arms = nodes.flatMap((one): Node[] =>
    one.kind === 'case'
      ? one.arms.map(({ condition }) => ({ ...one, span: condition.span }))
      : one.kind === 'if' && one.otherwiseAt
        ? [{ ...one, span: one.otherwiseAt }]
        : [],
  );
  const given = groupBy([...nodes.filter(({ kind }) => kind !== 'label'), ...arms], ({ span }) => [
    sentenceIndex(passages, span),
  ]);
  return sentences.map((sentence, i) => {
    const own = given.get(i) ?? [];
    const uses = sentence.frames.parts
      .flatMap(({ frame }) => mainAtoms(frame))
      .flatMap((atom) => context.uses.get(atom) ?? []);
    const use = useOf(own, uses);
    const signs = signsOfDoubt(sentence, use, own, uses, context);
    const isIdle =
      use === 'commentary' &&
      !mayAsk(sentence) &&
      uses.every(({ margin = 9 }) => margin > CLEAR) &&
      sentence.frames.signals.faults < 2;
    // A precondition that gave no fact has been dropped, and so has the condition of a definition that gave no relation.
    const isDropped =
      own.length === 0 &&
      uses.some(
        (one) =>
          one.kind === 'declaration' &&
          (one.form === 'start' ||
            (one.form === 'definition' && sentence.frames.parts.some(({ frame }) => frame.kind === 'link'))),
      );
    const isDoubted =
      isDropped ||
      use === 'not-understood' ||
      own.some((one) => 'unread' in one) ||
      restsOnGuess(sentence, own, context.discourse) ||
      hidesFlow(sentence, signs);
    const [deciding] = uses.filter(({ kind }) => (kind === 'commentary') === (use === 'commentary'));
    const runnerUp = deciding?.signs && (use === 'commentary' ? 'step' : 'commentary');
    const reason = deciding?.reason ?? (use === 'commentary' ? 'it has no verb that asks for anything' : undefined);
    const { tag } = sentence.position;
    const sure =
      isIdle ||
      (!isDoubted &&
        use !== 'commentary' &&
        (isCleanRuleWithSteps(sentence, own, context) || judge(signs, weights).score > 0));
    return {
      signs,
      result: {
        span: sentence.passage.span,
        use,
        sure,
        ...(reason && { reason }),
        ...(runnerUp && { runnerUp }),
        ...(tag !== undefined && { requirement: tag }),
      },
    };
  });
}

/** From this margin on, commentary is seldom a step that was missed. */
const CLEAR = 2;

/** In words. */
const LONGEST_TIED = 20;
