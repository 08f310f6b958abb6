// A sentence that forbids something must never vanish, or a text would pass for having no rule.

import type { Frame, Mention } from '../../english/frames/frame.js';
import {
  assertedAtoms,
  framesIn,
  isAtom,
  mainAtoms,
  mainFrames,
  mentionsIn,
  mentionsOf,
  subjectOf,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { MARKERS } from '../../english/lexicon/connectives.js';
import { GRAMMAR, MODALS, PRONOUNS } from '../../english/lexicon/function-words.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { COMPARATORS } from '../../english/lexicon/quantities.js';
import type { Declaration } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { uniqueBy } from '../../source/collections.js';
import { sentenceIndex } from '../../source/sentences.js';
import { isGeneric } from '../discourse/kinds.js';
import { hasQuality } from '../people/separation-wording.js';
import type { TextContext } from '../setting/text-context.js';
import { type Claim, claimsIn, isActivity, isDenied, means } from '../uses/claims.js';
import { isChecked } from './checked.js';

function isWordedAsBan({ tree, frames }: Sentence): boolean {
  const words = tree?.words ?? [];
  const has = (test: (at: number) => unknown): boolean => words.some((_, at) => test(at));
  const isBinding = has((at) => MODALS.at(words, at, 'must', 'shall', 'may'));
  const isDenial =
    has((at) => GRAMMAR.at(words, at, 'not')) || INTERACTION_WORDS.at(words, 0, 'limiting') !== undefined;
  return (
    frames.closed &&
    frames.mood === 'statement' &&
    (has((at) => GRAMMAR.at(words, at, 'never') ?? INTERACTION_WORDS.at(words, at, 'banned')) ||
      (isBinding && isDenial))
  );
}

const isFirmBan = (frame: Frame): boolean =>
  isActivity(frame) && isDenied(frame) && (frame.modal === 'must' || frame.modal === 'shall');

/** The bans that the grammar could not take apart, as rules that are not understood. */
function unreadBans(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  { uses }: TextContext,
): Declaration[] {
  const passages = sentences.map(({ passage }) => passage);
  const nodes = [
    ...declarations.filter(({ kind }) => kind !== 'procedure'),
    ...statementsIn({ declarations }).filter(({ kind }) => kind !== 'unknown'),
  ];
  const told = new Set(nodes.map(({ span }) => sentenceIndex(passages, span)));
  const isUnread = ({ frames: { parts, signals } }: Sentence): boolean =>
    parts.flatMap(({ frame }) => mainAtoms(frame)).every((atom) => uses.get(atom)?.kind === 'commentary') &&
    (signals.faults >= 1 ||
      parts.some(({ frame }) => framesIn(frame).some(isFirmBan)) ||
      parts.flatMap(({ frame }) => mainFrames(frame)).some(({ kind }) => kind === 'opaque'));
  return sentences
    .filter((one, i) => !told.has(i) && isUnread(one) && isWordedAsBan(one))
    .map(({ passage: { span, text } }) => ({ kind: 'unknown-rule', comments: [], span, text }));
}

/** It asks for more than that something be done: of whom, how many, or in which case. */
function isNarrowed({ atom, links }: Claim): boolean {
  const subject = subjectOf(atom);
  const compares = (one: Mention): boolean =>
    hasQuality(one, 'different') || hasQuality(one, 'same') || hasQuality(one, 'own');
  return (
    subject !== undefined &&
    isGeneric(subject) &&
    (mentionsOf(atom).some(compares) ||
      (subject.restrictions.length > 0 && links.length > 0) ||
      (atom.kind === 'event' &&
        atom.passive &&
        subject.restrictions.length + subject.modifiers.length > 0 &&
        subject.plural) ||
      means(atom, 'having'))
  );
}

/** The one "must" among steps that are told without one is most likely their rule. As a step, it would satisfy itself. */
function loneMustSentences(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  { uses }: TextContext,
): Declaration[] {
  const isBinding = ({ atom }: Claim): boolean =>
    (atom.modal === 'must' || atom.modal === 'shall' || atom.modal === 'need') && !atom.marks.includes('usually');
  const claimsOf = ({ frames }: Sentence): Claim[] =>
    frames.parts
      .flatMap(({ frame }) => claimsIn(frame))
      .flatMap((claim) => [
        claim,
        ...(claim.atom.content?.kind === 'that' && uses.get(claim.atom)?.kind === 'commentary'
          ? claimsIn(claim.atom.content.frame)
          : []),
      ]);
  const [only, second] = declarations.some(isChecked) ? [] : sentences.filter((one) => claimsOf(one).some(isBinding));
  // A writer puts a rule before the steps or after them.
  const isFraming = (one: Sentence): boolean =>
    sentences.length <= SHORT_TEXT &&
    [sentences[0], sentences.at(-1)].includes(one) &&
    !one.position.listed &&
    (one.tree?.words ?? []).some((_, at, words) => INTERACTION_WORDS.at(words, at, 'restricting'));
  const isTaken =
    only &&
    !second &&
    claimsOf(only).some(
      (claim) =>
        isBinding(claim) &&
        (isNarrowed(claim) ||
          isFraming(only) ||
          (claim.atom.modal === 'shall' && claim.atom.deadline?.from !== undefined) ||
          (uses.get(claim.atom)?.kind ?? 'commentary') === 'commentary') &&
        uses.get(claim.atom)?.kind !== 'rule',
    );
  return isTaken && sentences.length > 2
    ? [{ kind: 'unknown-rule', comments: [], span: only.passage.span, text: only.passage.text }]
    : [];
}

/** In a text of more sentences than this, a stray "forbids" or "nothing" is seldom the point of it. */
const SHORT_TEXT = 15;

/** It forbids, requires, promises a time, or allows nothing but some exception, whatever the grammar has made of it. */
function soundsLikeRule(sentence: Sentence): boolean {
  const words = sentence.tree?.words ?? [];
  const has = (test: (at: number) => unknown): boolean => words.some((_, at) => test(at));
  return (
    has(
      (at) => INTERACTION_VERBS.at(words, at, 'forbidding') && words[at]?.pos === 'VERB' && words[at].form === 'VBZ',
    ) ||
    has((at) => INTERACTION_WORDS.at(words, at, 'banned', 'owed')) ||
    has((at) => GRAMMAR.at(words, at, 'never') && words[at + 1]?.form === 'VB' && words[at - 1]?.pos === 'PUNCT') ||
    (INTERACTION_WORDS.at(words, 0, 'limiting') !== undefined && isWordedAsBan(sentence)) ||
    (has((at) => INTERACTION_VERBS.at(words, at, 'promising')) && has((at) => words[at]?.pos === 'NUM')) ||
    (INTERACTION_WORDS.at(words, 0, 'limiting') !== undefined &&
      has((at) => MARKERS.at(words, at, 'except', 'unless', 'until', 'without')))
  );
}

/** "The label allows no more than three sprays", "our rule is that nobody small may ride". */
function soundsLikeLimit({ tree }: Sentence): boolean {
  const words = tree?.words ?? [];
  const isUpperBound = (at: number): boolean =>
    GRAMMAR.at(words, at + 2, 'than') !== undefined && COMPARATORS.at(words, at, '<=') !== undefined;
  const authority = words.findIndex(({ lemma }) => INTERACTION_NOUNS.of(lemma).includes('authority'));
  return words.some(
    (_, at) => isUpperBound(at) || (authority >= 0 && at > authority && PRONOUNS.at(words, at, 'nobody')),
  );
}

/** "Any issue of over 2 litres requires approval." */
const statesNeed = ({ frames }: Sentence): boolean =>
  assertedAtoms(frames).some(
    (atom) => means(atom, 'needing') && !isDenied(atom) && [subjectOf(atom)].some((one) => one && isGeneric(one)),
  );

/** With no rule in the text, a sentence that is called one, or commentary with a ban or a deadline in it, was most likely the rule. */
function lostRules(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  { uses, stepEvents }: TextContext,
): Declaration[] {
  if (declarations.some((one) => isChecked(one) || one.kind === 'unknown-rule')) return [];
  const isRestricted = (frame: Frame): boolean =>
    isAtom(frame) &&
    ['must', 'shall', 'may'].includes(frame.modal ?? '') &&
    isActivity(frame) &&
    (frame.deadline?.from !== undefined || frame.marks.includes('only') || isDenied(frame));
  const isShort = sentences.length <= SHORT_TEXT;
  // It opens or closes the text, and denies or restricts what a step does.
  const verbs = new Set(stepEvents.map(({ event }) => event.verb));
  const framesSteps = (one: Sentence): boolean => {
    const words = [sentences[0], sentences.at(-1)].includes(one) ? (one.tree?.words ?? []) : [];
    const isLimit = (at: number): unknown =>
      GRAMMAR.at(words, at, 'not', 'never') ?? INTERACTION_WORDS.at(words, at, 'limiting', 'precondition');
    return (
      words.some((_, at) => isLimit(at)) &&
      words.filter(({ lemma, pos }) => pos !== 'NOUN' && verbs.has(lemma)).length > 1
    );
  };
  const isStep = ({ frames }: Sentence): boolean =>
    assertedAtoms(frames).some((atom) => uses.get(atom)?.kind !== 'commentary' && !means(atom, 'permitting'));
  const isQuoted = ({ frames }: Sentence): boolean =>
    frames.caption === 'rules' ||
    frames.parts.some(
      ({ frame }) =>
        mainAtoms(frame).every((atom) => uses.get(atom)?.kind === 'commentary') &&
        (framesIn(frame).some(isRestricted) || mentionsIn(frame).some(isRuleNounWithModal)),
    );
  return sentences
    .filter(
      (one) =>
        one.frames.closed &&
        one.frames.mood === 'statement' &&
        (isQuoted(one) ||
          (isShort &&
            (soundsLikeRule(one) || (!isStep(one) && (framesSteps(one) || soundsLikeLimit(one) || statesNeed(one)))))),
    )
    .slice(0, 1)
    .map(({ passage: { span, text } }) => ({ kind: 'unknown-rule', comments: [], span, text }));
}

/** "It is a rule that…", with its clause taken for a description. */
const isRuleNounWithModal = ({ noun, restrictions }: Mention): boolean =>
  INTERACTION_NOUNS.of(noun).includes('authority') &&
  restrictions.flatMap(mainAtoms).some(({ modal }) => modal !== undefined);

/** Each sentence that seems to state a rule and gave none, as a rule that was not understood. */
export function unstatedRules(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  context: TextContext,
): Declaration[] {
  const found = [unreadBans, loneMustSentences, lostRules].flatMap((find) => find(declarations, sentences, context));
  const background = new Set(
    sentences.flatMap(({ position, passage }) => (position.caption === 'remark' ? [passage.span.start] : [])),
  );
  return uniqueBy(found, ({ span }) => span.start).filter(({ span }) => !background.has(span.start));
}
