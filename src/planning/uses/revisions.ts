// What a claim is for can depend on the rest of the text. Once the steps are known, some claims get a second look.

import type { Atom, Event } from '../../english/frames/frame.js';
import {
  allFrames,
  assertedAtoms,
  framesIn,
  isAtom,
  isDescribed,
  mainAtoms,
  mentionAs,
  mentionsOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { contains } from '../../source/span.js';
import { isGeneric } from '../discourse/kinds.js';
import { matchingSteps } from '../setting/matching-steps.js';
import { type StepEvent, stepEventsIn } from '../setting/step-events.js';
import {
  type Claim,
  claimsIn,
  isAboutProcess,
  isAbsent,
  isActivity,
  isDenied,
  isOfSome,
  isOutcome,
  linked,
  means,
  participantsOf,
} from './claims.js';
import { isLasting } from './declaration-forms.js';
import { isAlways, ruleFormOf } from './rule-forms.js';
import type { Use, UseContext, Uses } from './use.js';

/** A "must" is a rule where another sentence performs its event. Read as a step, it would satisfy itself. */
export function asRule(
  claim: Claim,
  sentence: Sentence,
  stepEvents: readonly StepEvent[],
  context: UseContext,
): Use | undefined {
  const amongRules = sentence.position.caption === 'rules';
  const form = ruleFormOf(claim, amongRules);
  const { atom } = claim;
  // "No one inspects their own repair", where a step inspects one.
  const isOtherCase = sentence.frames.parts.some(
    ({ cues, frame }) => cues.includes('otherwise') && mainAtoms(frame).includes(atom),
  );
  const isBan =
    !isOtherCase &&
    atom.tense === 'present' &&
    !atom.modal &&
    (claim.links.length === 0
      ? [subjectOf(atom)].some((one) => one && isAbsent(one))
      : isDenied(atom) && linked(claim, 'until', 'before', 'unless', 'without').length > 0);
  if (isBan && isActivity(atom) && matchingSteps({ ...atom, roles: [] }, stepEvents, context).length > 0)
    return { kind: 'rule', form: 'prohibition', reason: 'it denies what a step does' };
  // "Goods are shipped only after they are paid for", where another sentence ships them.
  const isElsewhere = (one: StepEvent): boolean => one.sentence !== sentence && !one.awaited;
  const isOfAny =
    isActivity(atom) && atom.passive && !atom.modal && atom.tense === 'present' && participantsOf(atom).some(isGeneric);
  if (
    (isOfAny || (atom.tense === 'order' && !sentence.position.listed)) &&
    linked(claim, 'only-if').length > 0 &&
    matchingSteps(atom, stepEvents, context, isElsewhere).length > 0
  )
    return { kind: 'rule', form: 'restriction', reason: 'it narrows what another sentence does' };
  if ((form !== 'duty' && form !== 'precedence') || atom.kind !== 'event') return undefined;
  const isOther = ({ event, awaited, sentence: own }: StepEvent): boolean =>
    own !== sentence &&
    !awaited &&
    (event.modal !== atom.modal || atom.modal === 'shall') &&
    (!event.deadline || event.modal !== undefined || atom.deadline?.from !== undefined);
  const isDone = (one: Atom): boolean => matchingSteps(one, stepEvents, context, isOther).length > 0;
  const subject = subjectOf(atom);
  const isAboutAny = subject !== undefined && isGeneric(subject);
  const later = linked(claim, 'before').flatMap(({ subordinate }) => mainAtoms(subordinate));
  // The one "must" among steps that are told without one.
  const isLone =
    atom.modal === 'must' &&
    claim.links.length > 0 &&
    !sentence.position.instructing &&
    stepEvents.every((one) => one.sentence === sentence || one.event.modal !== 'must');
  const isOnlyShall = stepEvents.every((one) => one.sentence === sentence || !one.event.modal) && stepEvents.length > 1;
  // "Any load above 15% must be rejected", among steps that are told with no such word.
  const isOfEvery =
    isOnlyShall &&
    atom.modal !== undefined &&
    !sentence.position.instructing &&
    participantsOf(atom).some(
      (one) =>
        isGeneric(one) && (['any', 'all', 'each'].includes(one.determiner) || (one === subject && isDescribed(one))),
    );
  const isNarrowed =
    isLone ||
    isAlways(atom) ||
    isOfEvery ||
    atom.deadline !== undefined ||
    (isAboutAny &&
      atom.modal !== 'shall' &&
      (subject.restrictions.length > 0 || subject.determiner === 'each' || claim.links.length > 0));
  const isRule =
    form === 'precedence'
      ? isDone(atom) ||
        ((atom.passive || isLone) && atom.modal === 'must' && later.some(isDone)) ||
        (isAboutAny && ((atom.passive && later.length > 0 && atom.modal !== 'shall') || later.some(isDone)))
      : (isNarrowed && isDone(atom)) ||
        (atom.deadline?.from !== undefined &&
          (atom.modal !== 'shall' || isOnlyShall) &&
          !sentence.position.instructing &&
          claim.links.length === 0);
  return isRule || (amongRules && (form === 'precedence' || isDone(atom)))
    ? { kind: 'rule', form, reason: 'another sentence does what it asks for' }
    : undefined;
}

/** The commentary that tells of an event which a rule, or a condition beside a rule, speaks of. So do the other verbs of its clause. */
export function askedAbout(sections: readonly Section[], uses: Uses, context: UseContext): Atom[] {
  const isRule = (atom: Atom): boolean => uses.get(atom)?.kind === 'rule';
  const isTold = (atom: Atom): boolean =>
    uses.get(atom)?.signs !== undefined &&
    !isOutcome(atom) &&
    !isOfSome(atom) &&
    (atom.tense === 'present' || atom.tense === 'order') &&
    (!atom.modal || atom.modal === 'must' || atom.modal === 'shall');
  const asked = sections.flatMap((section) => {
    const frames = sentencesIn(section.elements).flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));
    if (!frames.flatMap(mainAtoms).some(isRule)) return [];
    const named = frames
      .flatMap(framesIn)
      .filter(isAtom)
      .filter((atom) => isRule(atom) || !uses.has(atom));
    const stepEvents = stepEventsIn([section], isTold, context).filter(({ awaited }) => !awaited);
    const wanted = new Set(
      named.flatMap((atom) => matchingSteps(atom, stepEvents, context)).map(({ event }) => event.at.start),
    );
    return frames
      .map(mainAtoms)
      .filter((atoms) => atoms.some(({ at }) => wanted.has(at.start)))
      .flatMap((atoms) => atoms.filter((atom) => isTold(atom) && uses.get(atom)?.kind === 'commentary'));
  });
  const underBackground = new Set(
    sections
      .flatMap(({ elements }) => sentencesIn(elements))
      .filter(({ position }) => position.caption === 'remark')
      .flatMap(({ frames }) => assertedAtoms(frames)),
  );
  return [...asked, ...ofActiveDoers(uses).filter((atom) => isTold(atom) && !underBackground.has(atom))];
}

/** A text this short that states a rule is all rule and steps. */
const MOST_CLAIMS = 30;

/** "It drifts, which takes an hour" */
const takesTime = (atom: Atom): boolean =>
  atom.duration !== undefined ||
  atom.deadline !== undefined ||
  mentionsOf(atom).some(({ sequels }) => sequels.flatMap(mainAtoms).some(isLasting));

/** "Parcels that are fragile are carried by hand" */
const isOfSort = (atom: Event): boolean =>
  (subjectOf(atom)?.restrictions ?? []).some(({ kind }) => kind === 'comparison' || (kind === 'state' && atom.passive));

/** In such a text, whoever takes some steps takes the others too, however much they look like description. */
function ofActiveDoers(uses: Uses): Atom[] {
  const having = (kind: Use['kind']): Atom[] => [...uses].flatMap(([atom, use]) => (use.kind === kind ? [atom] : []));
  const doerOf = (atom: Atom): string | undefined =>
    [mentionAs(atom, 'actor')].flatMap((one) =>
      one?.determiner === 'definite' && !one.plural ? [one.text.toLowerCase()] : [],
    )[0];
  const doers = new Set(having('step').map(doerOf));
  return uses.size > MOST_CLAIMS || having('rule').length === 0
    ? []
    : having('commentary').filter(
        (atom) =>
          isActivity(atom) && !isDenied(atom) && (doers.has(doerOf(atom) ?? '') || takesTime(atom) || isOfSort(atom)),
      );
}

/** In a text that has a real rule, "The bursar never submits claims" only describes the steps, and is commentary. */
export function redundantDenials(
  claims: readonly Claim[],
  uses: Uses,
  stepEvents: readonly StepEvent[],
  context: UseContext,
): Atom[] {
  const rules = [...uses].flatMap(([atom, { kind }]) => (kind === 'rule' ? [atom] : []));
  const isStrong = (atom: Atom): boolean =>
    atom.tense === 'order' ||
    (atom.modal !== undefined &&
      atom.modal !== 'can' &&
      (atom.modal !== 'may' || !atom.times || isDenied(atom) || atom.marks.includes('only')));
  // "It carries one pallet at a time" says how the thing is made.
  const isOneEach = (atom: Atom): boolean =>
    !atom.modal &&
    !isDenied(atom) &&
    [mentionAs(atom, 'object')?.count?.[0]].some((bound) => bound?.operator === '=' && bound.value === 1);
  const isUndone = (atom: Atom): boolean =>
    isActivity(atom) &&
    !isStrong(atom) &&
    !means(atom, 'holding', 'associating') &&
    matchingSteps(atom.marks.includes('sole') ? { ...atom, roles: [] } : atom, stepEvents, context).length === 0;
  // With an "until" or an "unless", it tells when the thing may be done, and so describes no steps.
  const plain = claims
    .filter((claim) => linked(claim, 'until', 'unless', 'without', 'only-if', 'while').length === 0)
    .map(({ atom }) => atom);
  return rules.some(isStrong)
    ? plain.filter((atom) => uses.get(atom)?.kind === 'rule' && (isUndone(atom) || isOneEach(atom)))
    : [];
}

/** "She must accept or refuse it within a day" is one duty, though the steps do only one of its options. */
export function optionsOfRules({ frames }: Sentence, uses: Uses): (readonly [Atom, Use])[] {
  return allFrames(frames).flatMap((one) => {
    const atoms = one.kind === 'or' ? mainAtoms(one) : [];
    const duty = atoms.map((atom) => uses.get(atom)).find((use) => use?.kind === 'rule' && use.form === 'duty');
    return duty ? atoms.map((atom) => [atom, duty] as const) : [];
  });
}

/** How many sentences an introduction may have. */
const LONGEST_INTRODUCTION = 3;

/** "The process is started by…", "a hire begins when…" */
const opensProcess = (claim: Claim): boolean =>
  means(claim.atom, 'beginning') &&
  !claim.atom.marks.includes('again') &&
  (isAboutProcess(claim.atom) ||
    (subjectOf(claim.atom)?.determiner === 'indefinite' &&
      !means(claim.atom, 'opening', 'issuing') &&
      claim.atom.roles.length === 1 &&
      linked(claim, 'when').length > 0));

/** What is told before the process begins, or before the first numbered requirement, is background. */
export function introductionOf(section: Section, next: Section | undefined, uses: Uses): Atom[] {
  const required = sentencesIn(next?.elements ?? [])
    .slice(0, 1)
    .filter(({ position }) => position.tag !== undefined);
  const sentences = [...sentencesIn(section.elements), ...required].slice(0, LONGEST_INTRODUCTION + 1);
  const claims = sentences.map(({ frames }) => frames.parts.flatMap(({ frame }) => claimsIn(frame)));
  const start = claims.findIndex(
    (own, i) => own.some(opensProcess) || (sentences[i]?.position.tag !== undefined && sentences[i].frames.binding),
  );
  return claims
    .slice(0, Math.max(start, 0))
    .flat()
    .filter(({ atom }) => !atom.modal && atom.tense !== 'order' && uses.get(atom)?.signs)
    .map(({ atom }) => atom);
}

/** After a numbered requirement's "shall", a plain sentence in its paragraph only gives the reason. */
export function rationalesIn(section: Section, uses: Uses): Atom[] {
  const sentences = sentencesIn(section.elements);
  return sentences
    .filter(({ position: { tag }, frames }, i) => {
      const before = sentences[i - 1];
      return tag !== undefined && before?.position.tag === tag && before.frames.binding && !frames.binding;
    })
    .flatMap(({ frames }) =>
      frames.parts.filter(({ cues }) => cues.length === 0).flatMap(({ frame }) => claimsIn(frame)),
    )
    .filter(({ atom, links }) => links.length === 0 && !atom.modal && atom.tense !== 'order' && uses.get(atom)?.signs)
    .map(({ atom }) => atom);
}

/** "Each panel is lifted with four slings" opens a text whose own step does the lifting, and whose rule is about that. */
export function previewsIn(sentences: readonly Sentence[], uses: Uses): Atom[] {
  const [first, second] = sentences.flatMap(({ frames }) => frames.parts.flatMap(({ frame }) => claimsIn(frame)));
  const { atom, links = [] } = first ?? {};
  if (atom?.kind !== 'event' || !atom.passive || atom.modal || links.length > 0 || uses.get(atom)?.kind !== 'step')
    return [];
  const isAlike = (other: Atom): boolean =>
    other !== atom &&
    other.kind === 'event' &&
    other.verb === atom.verb &&
    mentionAs(other, 'object')?.noun === subjectOf(atom)?.noun;
  const kinds = [...uses].flatMap(([other, { kind }]) => (isAlike(other) ? [kind] : []));
  const isAlone = second !== undefined && !contains(atom.span, second.atom.at);
  return isAlone && participantsOf(atom).every(isGeneric) && kinds.includes('step') && kinds.includes('rule')
    ? [atom]
    : [];
}
