// Decides what each thing that a text asserts is for: a step, a rule, a declaration or commentary.

import type { Atom, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { FLOW, isFlowWord } from '../../english/lexicon/flow.js';
import { VERB_LEANINGS } from '../../english/lexicon/leanings.js';
import type { Lexeme } from '../../english/trees/lexeme.js';
import { safeName } from '../../language/names.js';
import { contains } from '../../source/span.js';
import { isAgent } from '../discourse/things.js';
import { judge } from '../linear-model.js';
import { separationIn } from '../people/separation-wording.js';
import { stepEventsIn } from '../setting/step-events.js';
import { type Crowd, describesCrowd, isExclusive } from '../sharing/crowd.js';
import { statesAim } from './aims.js';
import {
  type Claim,
  claimsIn,
  isAboutProcess,
  isActivity,
  isDenied,
  isProcess,
  linked,
  means,
  participantsOf,
  timesEarlierStep,
} from './claims.js';
import { type Candidate, generalSigns, signIf, signsOf } from './commentary.js';
import { type DeclarationForm, declarationFormOf } from './declaration-forms.js';
import { explainsTerm } from './defined-terms.js';
import { neighbourSignsIn } from './neighbours.js';
import { placesOf, statisticsOf, type TextStatistics } from './places.js';
import {
  askedAbout,
  asRule,
  introductionOf,
  optionsOfRules,
  previewsIn,
  rationalesIn,
  redundantDenials,
} from './revisions.js';
import { ruleFormOf } from './rule-forms.js';
import { stepNumberIn } from './step-numbers.js';
import { commentaryUse, stepUse, type Use, type UseContext, type Uses } from './use.js';

/**
 * "The clerk files it": an agent and a verb of the library, in a narrative, make a step without asking the fitted
 * model.
 */
function isPlainStep(candidate: Candidate, { discourse, domain }: UseContext, { mood }: TextStatistics): boolean {
  const { atom, sentence, part } = candidate;
  const actor = mentionAs(atom, 'actor');
  const thing = discourse.thingOf(actor);
  const isTold =
    atom.tense === 'present' && (!atom.modal || atom.modal === 'shall' || atom.modal === 'must') && !isDenied(atom);
  const isSomeone =
    actor?.determiner === 'definite' &&
    thing !== undefined &&
    isAgent(discourse.animacy(thing)) &&
    !actor.senses.some((sense) => sense === 'text' || sense === 'aim');
  const isPerson = actor?.pronoun === 'he' || actor?.pronoun === 'she';
  const isAside =
    sentence.position.instructing ||
    sentence.position.caption === 'remark' ||
    part.cues.includes('example') ||
    part.cues.includes('note') ||
    generalSigns(candidate).length > 0 ||
    VERB_LEANINGS.of(atom.verb).includes('abstract') ||
    (mood === 'shall' && !atom.modal && candidate.links.length === 0);
  // "Takes" or "shows" may only describe, but not upon a trigger, nor on the way to another action.
  const isPrompted =
    linked(candidate, 'when', 'if', 'after').length > 0 ||
    mainAtoms(part.frame).some(
      (one) =>
        one !== atom &&
        isActivity(one) &&
        !means(one, 'describing') &&
        subjectOf(one) === actor &&
        domain.verbs.has(safeName(one.verb)),
    );
  const isListed =
    isSomeone &&
    (sentence.position.numbered || isPrompted || !means(atom, 'describing')) &&
    domain.verbs.has(safeName(atom.verb));
  // "The invoice goes to the accountant."
  const isSent =
    atom.undergone === 'send' &&
    actor?.determiner === 'definite' &&
    membersOf(roleOf(atom, 'to')?.filler).some((one) => {
      const recipient = discourse.thingOf(one);
      return recipient !== undefined && isAgent(discourse.animacy(recipient));
    });
  // "When it rains, the controller shall enable the wipers."
  const isRequired =
    (atom.modal === 'shall' &&
      (atom.delay !== undefined ||
        linked(candidate, 'when', 'whenever', 'if', 'after', 'while', 'where').length > 0)) ||
    (atom.modal === 'need' && linked(candidate, 'when', 'whenever').length > 0) ||
    (atom.tense === 'order' &&
      (means(atom, 'waiting') ||
        (means(atom, 'calling') && !means(atom, 'pointing') && isCode(mentionAs(atom, 'object'), sentence))));
  // Each line of a use case's flow tells a step.
  const isInFlow =
    isTold &&
    sentence.position.numbered &&
    sentence.position.caption === 'extensions' &&
    actor !== undefined &&
    roleOf(atom, 'object') !== undefined;
  // "The first task is to read the meter", "it shall be able to export it".
  const isTask = atom.modal === 'must' && atom.tense === 'present' && !atom.passive && !actor;
  const isProvidedFor =
    atom.modal === 'can' &&
    sentence.frames.binding === true &&
    sentence.frames.parts.length === 1 &&
    part.frame === atom;
  return isInFlow || isRequired || isTask || isProvidedFor || (isTold && !isAside && (isListed || isSent || isPerson));
}

const isCode = (mention: Mention | undefined, { tree }: Sentence): boolean =>
  tree?.words.some(({ literal, span, text }) => literal && span.start === mention?.at.start && !text.includes('://')) ??
  false;

const PLAIN = 'someone does it';

/** A plain step is one whatever its score, which then only tells how sure that is. */
function judged(signs: readonly string[], { weights }: UseContext): Use {
  const { score, sign } = judge(signs, weights);
  if (signs.includes(PLAIN)) return { signs, margin: Math.max(score, 0), ...stepUse(PLAIN) };
  const reason = `the strongest sign is “${sign}”`;
  return { signs, margin: Math.abs(score), ...(score > 0 ? stepUse(reason) : commentaryUse(reason)) };
}

function steersFlow(atom: Atom): boolean {
  const isOver =
    atom.kind === 'state'
      ? atom.senses.includes('over')
      : means(atom, 'ending', 'continuing', 'beginning', 'repeating', 'obtaining', 'failing') ||
        (means(atom, 'defining') && atom.kind === 'event' && atom.passive);
  const isJump =
    stepNumberIn(atom) !== undefined && (atom.tense === 'order' ? means(atom, 'continuing') : means(atom, 'redoing'));
  return isJump || (isAboutProcess(atom) && isOver) || (means(atom, 'ending') && isProcess(mentionAs(atom, 'object')));
}

/** "Requests over $1,000 need the manager's approval" asks for the approval. */
function isNeed(claim: Claim, { position }: Sentence): boolean {
  const isBounded = subjectOf(claim.atom)?.restrictions.some(({ kind }) => kind === 'comparison') === true;
  const isNarrowed =
    linked(claim, 'if', 'where').length > 0 ||
    linked(claim, 'for').some(({ subordinate }) =>
      mentionsOf(subordinate).some(({ restrictions }) => restrictions.length > 0),
    ) ||
    participantsOf(claim.atom).some((one) => one.restrictions.length > 0);
  return (
    means(claim.atom, 'needing') &&
    isNarrowed &&
    (!position.instructing || isBounded) &&
    roleOf(claim.atom, 'object') !== undefined
  );
}

/** In a text of duties, "A privileged account requires a second factor" is one more, as is "access is limited to staff". */
function statesNeed({ atom }: Claim, { position }: Sentence): boolean {
  const subject = subjectOf(atom);
  const isNeeded = means(atom, 'needing') && atom.tense === 'present' && !atom.modal && !isDenied(atom);
  const isLimited =
    means(atom, 'limiting') && atom.kind === 'event' && atom.passive && roleOf(atom, 'to') !== undefined;
  return (
    (isNeeded || isLimited) &&
    position.binding === true &&
    subject !== undefined &&
    !subject.pronoun &&
    roleOf(atom, 'object') !== undefined
  );
}

/** "If it wins, it becomes the leader." "It becomes hard to read" only describes. */
const isBecoming = ({ atom, links }: Claim): boolean =>
  atom.kind === 'state' &&
  atom.marks.includes('becoming') &&
  atom.tense === 'present' &&
  !isDenied(atom) &&
  !atom.content &&
  (atom.modal === 'must' ||
    atom.modal === 'shall' ||
    (!atom.modal && links.some(({ marker }) => ['if', 'unless', 'when', 'after'].includes(marker))));

const isThisText = (mention: Mention | undefined): boolean =>
  mention?.determiner === 'pointing' && (mention.senses.includes('text') || isProcess(mention));

function crowdSetting(claim: Claim, crowd: Crowd): DeclarationForm | undefined {
  const { atom } = claim;
  if (atom.kind === 'comparison' && !atom.modal && !isDenied(atom) && linked(claim, 'if').length === 0) return 'start';
  return describesCrowd(atom, crowd) && (isExclusive(atom) || !ruleFormOf(claim, false)) ? 'assumption' : undefined;
}

/** "You should now be able to log in", "it should look like this". "The unit should be able to…" asks for something. */
function isForeseen(atom: Atom, { tree }: Sentence): boolean {
  const words = tree?.words ?? [];
  const isSaid = ({ index, span }: Lexeme): boolean => {
    const end = contains(atom.span, span) ? FLOW.at(words, index, 'foreseen')?.end : undefined;
    return end !== undefined && (subjectOf(atom)?.pronoun === 'reader' || words[end - 1]?.span.start === atom.at.start);
  };
  return atom.modal !== undefined && !isDenied(atom) && words.some(isSaid);
}

function useOf(
  claim: Claim,
  { part, sentence, place }: Omit<Candidate, keyof Claim>,
  context: UseContext,
  statistics: TextStatistics,
): Use {
  const { atom } = claim;
  const { caption } = sentence.position;
  if (sentence.frames.mood !== 'statement') return commentaryUse('it is a question');
  if (
    sentence.frames.parts[0]?.cues.includes('example') &&
    (!atom.modal || atom.modal === 'would' || atom.modal === 'might')
  )
    return commentaryUse('it is an example');
  if (
    sentence.frames.caption === 'remark' ||
    (caption === 'remark' && statistics.hasMainSteps && !atom.modal && atom.tense !== 'order')
  )
    return commentaryUse('its caption says that it is background');
  if (
    caption === 'precondition' &&
    atom.tense !== 'order' &&
    (!atom.modal ||
      (atom.modal === 'must' && !isDenied(atom) && (!isActivity(atom) || atom.passive || atom.tense === 'perfect')))
  )
    return { kind: 'declaration', form: 'start', reason: 'it is a precondition' };
  if (
    atom.modal === 'need' &&
    atom.tense === 'perfect' &&
    subjectOf(atom)?.pronoun === 'reader' &&
    claim.links.length === 0
  )
    return { kind: 'declaration', form: 'start', reason: 'it is a precondition' };
  if (caption === 'postcondition' || statesAim(claim)) return { kind: 'expectation', reason: 'it states a purpose' };
  if (subjectOf(atom)?.senses.includes('aim') && subjectOf(atom)?.determiner === 'definite' && atom.modal === 'must')
    return commentaryUse('it states a purpose');
  if (atom.tense === 'order' && means(atom, 'using') && isThisText(mentionAs(atom, 'object')))
    return commentaryUse('it says what the text is for');
  if (
    atom.tense === 'order' &&
    !sentence.position.instructing &&
    !means(atom, 'calling', 'continuing') &&
    participantsOf(atom).some(isThisText)
  )
    return commentaryUse('it is about the text');
  if (sentence.frames.caption === 'trigger' && atom.modal === 'want')
    return commentaryUse('it says why the steps begin');
  if (isForeseen(atom, sentence)) return commentaryUse('it says what to expect');
  if (separationIn(part.frame, context.verbs))
    return { kind: 'rule', form: 'separation', reason: 'it keeps two duties apart' };
  const setting = context.crowd && crowdSetting(claim, context.crowd);
  if (setting) return { kind: 'declaration', form: setting, reason: 'it sets the scene for several who act at once' };
  if (
    context.crowd &&
    isActivity(atom) &&
    atom.tense === 'present' &&
    !atom.modal &&
    !isDenied(atom) &&
    mentionAs(atom, 'actor')?.noun === context.crowd.noun
  )
    return stepUse('each of them does it');
  // "She may grant it or not answer" lists what can happen, and forbids nothing.
  const isOption = framesIn(part.frame).some(
    (one) =>
      one.kind === 'or' &&
      one.operands.includes(atom) &&
      one.operands.some((other) => isAtom(other) && !isDenied(other) && other.modal === 'may'),
  );
  // "Otherwise, install none" is the other branch, with nothing in it.
  const isEmptyBranch =
    part.cues.includes('otherwise') && atom.tense === 'order' && mentionAs(atom, 'object')?.pronoun === 'nothing';
  const rule =
    part.cues.includes('example') || isOption || isEmptyBranch ? undefined : ruleFormOf(claim, caption === 'rules');
  const isFirm = rule !== undefined && rule !== 'duty' && (rule !== 'precedence' || !isActivity(atom));
  const declaration =
    declarationFormOf(claim, context.enumerations.isListing) ??
    (explainsTerm(claim, sentence, place) ? 'definition' : undefined);
  if (
    declaration &&
    (!isFirm || declaration === 'assumption' || (declaration === 'start' && !atom.modal && !isDenied(atom)))
  )
    return { kind: 'declaration', form: declaration, reason: 'it says how things are' };
  if (isFirm) return { kind: 'rule', form: rule, reason: `it is worded as a rule: ${rule}` };
  // "The file stays open for 14 days" takes time, as a step does.
  const isHeld = linked(claim, 'until').length > 0 && !atom.modal && subjectOf(atom)?.determiner === 'definite';
  const lasts =
    atom.kind === 'state' &&
    (atom.duration !== undefined || isHeld) &&
    !atom.times &&
    !(isFlowWord(atom.predicate, 'valid') && subjectOf(atom)?.pronoun);
  const changes = context.enumerations.changeIn(atom) !== undefined || (lasts && !sentence.position.instructing);
  if (
    !isDenied(atom) &&
    (steersFlow(atom) || timesEarlierStep(atom) || changes || isNeed(claim, sentence) || context.callsSection(atom))
  )
    return stepUse('it steers the flow');
  if (isBecoming(claim)) return stepUse('it changes a state');
  if (statesNeed(claim, sentence)) return { kind: 'rule', form: 'invariant', reason: 'it says what is required' };
  if (!isActivity(atom)) return commentaryUse('it describes, and asks for nothing');
  if (part.cues.includes('followed')) return stepUse('it follows a step');
  if (isDenied(atom)) return commentaryUse('it says what is not done');
  const candidate = { part, sentence, place, ...claim, atom };
  return judged(
    [...signsOf(candidate, context, statistics), ...signIf(isPlainStep(candidate, context, statistics), PLAIN)],
    context,
  );
}

export function usesOf(sections: readonly Section[], context: UseContext): Uses {
  const uses = new Map<Atom, Use>();
  const claimsOf = ({ frames }: Sentence) =>
    frames.parts.flatMap((part) => claimsIn(part.frame).map((claim) => ({ claim, part })));
  const [places, statistics] = [placesOf(sections), statisticsOf(sections)];
  const judgements = new Map<Sentence, Map<Atom, boolean>>();
  for (const [sentence, place] of places) {
    const own = new Map<Atom, boolean>();
    for (const { claim, part } of claimsOf(sentence)) {
      const use = useOf(claim, { part, sentence, place }, context, statistics);
      uses.set(claim.atom, use);
      if (isActivity(claim.atom)) own.set(claim.atom, use.kind !== 'commentary');
    }
    judgements.set(sentence, own);
  }
  const neighbourSigns = neighbourSignsIn(judgements, places);
  for (const [sentence, own] of judgements)
    for (const atom of own.keys()) {
      const { signs } = uses.get(atom) ?? {};
      if (signs) uses.set(atom, judged([...signs, ...neighbourSigns(atom, sentence)], context));
    }
  for (const [i, section] of sections.entries()) {
    for (const atom of introductionOf(section, i === 0 ? sections[1] : undefined, uses))
      uses.set(atom, commentaryUse('it comes before the process begins'));
    for (const atom of rationalesIn(section, uses))
      uses.set(atom, commentaryUse('it gives the reason for a requirement'));
  }
  const stepEvents = stepEventsIn(sections, (atom) => uses.get(atom)?.kind === 'step', context);
  for (const sentence of sections.flatMap(({ elements }) => sentencesIn(elements)))
    for (const { claim } of claimsOf(sentence)) {
      const rule =
        ['step', 'commentary'].includes(uses.get(claim.atom)?.kind ?? '') &&
        asRule(claim, sentence, stepEvents, context);
      if (rule) uses.set(claim.atom, rule);
    }
  for (const [atom, use] of [...places.keys()].flatMap((sentence) => optionsOfRules(sentence, uses)))
    uses.set(atom, use);
  const claims = [...places.keys()].flatMap(claimsOf).map(({ claim }) => claim);
  for (const atom of redundantDenials(claims, uses, stepEvents, context))
    uses.set(
      atom,
      atom.modal === 'may' && !isDenied(atom)
        ? stepUse('it is a permission')
        : commentaryUse('it says what is not done, and no step does it'),
    );
  for (const atom of askedAbout(sections, uses, context))
    uses.set(atom, stepUse('a rule or a condition asks about it'));
  for (const atom of previewsIn([...places.keys()], uses))
    uses.set(atom, { kind: 'declaration', form: 'assumption', reason: 'it sums up the steps that follow' });
  return uses;
}
