// Decides what each thing that a text asserts is for: a step, a rule, a declaration or commentary.

import type { Atom, Part } from '../../english/frames/frame.js';
import { framesIn, isAtom, membersOf, mentionAs, roleOf } from '../../english/frames/walk.js';
import { type Section, type Sentence, sentencesIn } from '../../english/layout/layout.js';
import { safeName } from '../../language/names.js';
import { isAgent } from '../discourse/things.js';
import { judge } from '../linear.js';
import { separationIn } from '../people/wording.js';
import { deedsIn } from '../setting/deeds.js';
import { type Crowd, isExclusive, setsScene } from '../sharing/crowd.js';
import { statesAim } from './aims.js';
import {
  type Claim,
  claimsIn,
  isAboutProcess,
  isDeed,
  isDenied,
  isProcess,
  linked,
  means,
  participantsOf,
} from './claims.js';
import { type Candidate, signsOf } from './commentary.js';
import { type DeclarationForm, declarationFormOf } from './declaration-forms.js';
import { askedAbout, asRule, idleDenials } from './revisions.js';
import { ruleFormOf } from './rule-forms.js';
import { type Background, commentary, step, type Use, type Uses } from './use.js';

/** In a narrative, someone who does a listed thing takes a step, whatever else the sentence looks like. */
function isPlainStep({ atom, sentence, part }: Candidate, { discourse, domain }: Background): boolean {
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
    part.cues.includes('note');
  const isListed =
    isSomeone && (sentence.position.numbered || !means(atom, 'describing')) && domain.verbs.has(safeName(atom.verb));
  // "The invoice goes to the accountant."
  const isSent =
    atom.undergone === 'send' &&
    actor?.determiner === 'definite' &&
    membersOf(roleOf(atom, 'to')?.filler).some((one) => {
      const recipient = discourse.thingOf(one);
      return recipient !== undefined && isAgent(discourse.animacy(recipient));
    });
  return isTold && !isAside && (isListed || isSent || isPerson);
}

function eventUse(candidate: Candidate, background: Background): Use {
  if (isPlainStep(candidate, background)) return step('someone does it');
  const signs = signsOf(candidate, background.discourse, background.domain);
  const { score, sign } = judge(signs, background.weights);
  const reason = `the strongest sign is “${sign}”`;
  return { ...(score > 0 ? step(reason) : commentary(reason)), signs, margin: Math.abs(score) };
}

function steersFlow(atom: Atom): boolean {
  const isOver =
    atom.kind === 'state'
      ? atom.senses.includes('over')
      : means(atom, 'ending', 'continuing', 'beginning', 'defining', 'repeating', 'obtaining');
  return (isAboutProcess(atom) && isOver) || (means(atom, 'ending') && isProcess(mentionAs(atom, 'object')));
}

/** "Requests over $1,000 need the manager's approval" asks for the approval. */
function isNeed(claim: Claim, { position }: Sentence): boolean {
  const isNarrowed =
    linked(claim, 'if').length > 0 || participantsOf(claim.atom).some((one) => one.restrictions.length > 0);
  return (
    means(claim.atom, 'needing') && isNarrowed && !position.instructing && roleOf(claim.atom, 'object') !== undefined
  );
}

function crowdSetting(claim: Claim, crowd: Crowd): DeclarationForm | undefined {
  const { atom } = claim;
  if (atom.kind === 'comparison' && !atom.modal && !isDenied(atom) && linked(claim, 'if').length === 0) return 'start';
  return setsScene(atom, crowd) && (isExclusive(atom) || !ruleFormOf(claim, false)) ? 'assumption' : undefined;
}

function useOf(claim: Claim, part: Part, sentence: Sentence, before: Candidate['before'], background: Background): Use {
  const { atom } = claim;
  const { caption } = sentence.position;
  if (sentence.frames.mood !== 'statement') return commentary('it is a question');
  if (sentence.frames.caption === 'remark') return commentary('its caption says that it is background');
  if (caption === 'precondition' && atom.tense !== 'order' && !atom.modal)
    return { kind: 'declaration', form: 'start', reason: 'it is a precondition' };
  if (caption === 'postcondition' || statesAim(claim)) return { kind: 'expectation', reason: 'it states a purpose' };
  if (separationIn(part.frame, background.verbs))
    return { kind: 'rule', form: 'separation', reason: 'it keeps two duties apart' };
  const setting = background.crowd && crowdSetting(claim, background.crowd);
  if (setting) return { kind: 'declaration', form: setting, reason: 'it sets the scene for several who act at once' };
  if (
    background.crowd &&
    isDeed(atom) &&
    atom.tense === 'present' &&
    !atom.modal &&
    !isDenied(atom) &&
    mentionAs(atom, 'actor')?.noun === background.crowd.noun
  )
    return step('each of them does it');
  // "She may grant it or not answer" lists what can happen, and forbids nothing.
  const isOption = framesIn(part.frame).some(
    (one) =>
      one.kind === 'or' &&
      one.operands.includes(atom) &&
      one.operands.some((other) => isAtom(other) && !isDenied(other) && other.modal === 'may'),
  );
  const rule = part.cues.includes('example') || isOption ? undefined : ruleFormOf(claim, caption === 'rules');
  const isFirm = rule !== undefined && rule !== 'duty' && (rule !== 'precedence' || !isDeed(atom));
  const declaration = declarationFormOf(claim, background.enumerations.isListing);
  if (
    declaration &&
    (!isFirm || declaration === 'assumption' || (declaration === 'start' && !atom.modal && !isDenied(atom)))
  )
    return { kind: 'declaration', form: declaration, reason: 'it says how things are' };
  if (isFirm) return { kind: 'rule', form: rule, reason: `it is worded as a rule: ${rule}` };
  const changes =
    background.enumerations.changeIn(atom) !== undefined ||
    (atom.kind === 'state' && atom.duration !== undefined && !sentence.position.instructing);
  if (!isDenied(atom) && (steersFlow(atom) || changes || isNeed(claim, sentence) || background.callsSection(atom)))
    return step('it steers the flow');
  if (!isDeed(atom)) return commentary('it describes, and asks for nothing');
  const use = eventUse({ ...claim, atom, part, sentence, before }, background);
  return isDenied(atom) ? commentary('it says what is not done') : use;
}

export function usesOf(sections: readonly Section[], background: Background): Uses {
  const uses = new Map<Atom, Use>();
  const claimsOf = ({ frames }: Sentence) =>
    frames.parts.flatMap((part) => claimsIn(part.frame).map((claim) => ({ claim, part })));
  for (const { elements } of sections) {
    let previous: boolean | undefined;
    for (const sentence of sentencesIn(elements)) {
      let verb: boolean | undefined;
      for (const { claim, part } of claimsOf(sentence)) {
        const use = useOf(claim, part, sentence, { verb, sentence: previous }, background);
        uses.set(claim.atom, use);
        if (isDeed(claim.atom)) verb = use.kind !== 'commentary';
      }
      previous = verb ?? false;
    }
  }
  const deeds = deedsIn(sections, (atom) => uses.get(atom)?.kind === 'step', background);
  for (const sentence of sections.flatMap(({ elements }) => sentencesIn(elements)))
    for (const { claim } of claimsOf(sentence)) {
      const rule =
        ['step', 'commentary'].includes(uses.get(claim.atom)?.kind ?? '') && asRule(claim, sentence, deeds, background);
      if (rule) uses.set(claim.atom, rule);
    }
  for (const atom of idleDenials(uses, deeds, background))
    uses.set(atom, commentary('it says what is not done, and no step does it'));
  for (const atom of askedAbout(sections, uses, background))
    uses.set(atom, step('a rule or a condition asks about it'));
  return uses;
}
