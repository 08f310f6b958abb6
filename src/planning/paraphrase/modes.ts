// The requirements of a controller, put in the way that reactions and invariants are read.

import type { Atom, Event, Frame, Link, Mention, Part, State } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  mapMainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  mentionsOf,
  nominalOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Section, Sentence } from '../../english/layout/layout.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { memoised } from '../../source/memo.js';
import { changeIn, isStateNoun, startOf, stateWordsOf } from '../setting/changes.js';
import { positionAfter } from '../setting/switches.js';
import { claimsIn, isDenied, means } from '../uses/claims.js';
import { singlesOf } from './groups.js';
import { doneBy } from './members.js';
import {
  arrival,
  isMode,
  modesListedIn,
  withModeAsGuard,
  withModeNouns,
  withoutExcept,
  withoutParticle,
} from './mode-phrases.js';
import type { Rewrite } from './rewrite.js';
import {
  framesOfText,
  junctionOf,
  linkOf,
  mapParts,
  mapSentences,
  rewritten,
  stateFrame,
  wordingFrom,
} from './rewrite.js';

const isTrigger = ({ marker }: Link): boolean => ['when', 'whenever', 'after', 'if'].includes(marker);

/** "Both are off at first" is about the two things that were last named together. */
function withPair(atom: Atom, atoms: readonly Atom[]): Atom {
  const isBare = atom.kind === 'state' && atom.roles.length === 1 && subjectOf(atom)?.pronoun === 'both';
  const pair = isBare
    ? atoms
        .filter(({ span }) => span.end <= atom.span.start)
        .map(subjectRole)
        .findLast((role) => membersOf(role?.filler).length === 2)
    : undefined;
  return pair ? { ...atom, marks: [...atom.marks, 'each'], roles: [{ ...pair, name: 'subject' }] } : atom;
}

/** "Is in the released position" is "is released". */
function withoutPosition(atom: Atom, atoms: readonly Atom[]): Atom {
  const [position] = atom.kind === 'state' && atom.predicate === 'in' ? membersOf(atom.value) : [];
  const [state, second] =
    position && INTERACTION_NOUNS.of(position.noun).includes('position') ? position.modifiers : [];
  if (atom.kind !== 'state' || !state || second) return atom;
  const { value: _, ...plain } = { ...atom, marks: atom.marks.filter((mark) => mark !== 'inside') };
  const step = atoms.find((one) => one.kind === 'event' && participle(one.verb) === state.word);
  return step?.kind === 'event'
    ? {
        ...plain,
        kind: 'event',
        verb: step.verb,
        senses: step.senses,
        passive: true,
        roles: atom.roles.map((role) => ({ ...role, name: 'object' })),
      }
    : { ...plain, predicate: state.word };
}

/** "Stops the auger before it switches to Manual mode" does both. */
const withLaterChange = (frame: Frame): Frame =>
  frame.kind === 'link' &&
  frame.marker === 'before' &&
  mainAtoms(frame.main).every(
    (one) => one.kind === 'event' && one.modal === 'shall' && !one.passive && !isDenied(one),
  ) &&
  isAtom(frame.subordinate) &&
  changeIn(frame.subordinate)
    ? junctionOf('and', [frame.main, { ...frame.subordinate, tense: 'present', modal: 'shall' }], frame)
    : frame;

/** "The barrier is raised" and "the drum is turning" say how a thing is, where the steps turn it on and off. */
function asCondition(event: Event, atoms: readonly Atom[]): State | undefined {
  const subject = subjectRole(event);
  if (!subject || event.roles.length > 1 || event.times || event.deadline || event.content) return undefined;
  const isSwitched = (one: Atom): boolean =>
    one.kind === 'event' &&
    !one.passive &&
    scaleOf(participle(one.verb).replace('_', ' '))?.words.includes('running') === true &&
    mentionAs(one, 'object')?.noun === subjectOf(event)?.noun;
  const word = participle(event.verb);
  const position =
    positionAfter(event, atoms) ??
    (event.passive
      ? scaleOf(word) && { word, holds: true }
      : !scaleOf(word) && (event.tense === 'progressive' || isDenied(event)) && atoms.some(isSwitched)
        ? { word: 'running', holds: true }
        : undefined);
  const { modal, marks, negated } = event;
  return (
    position && {
      ...stateFrame(subject.filler, position.word, event),
      at: event.at,
      modal,
      marks,
      negated: negated === position.holds,
    }
  );
}

/** "Both valves" are the two that the text names. */
function eachOfBoth(atom: Atom, mentions: readonly Mention[]): Atom {
  const isJoint = atom.marks.includes('together') || atom.marks.includes('each');
  const roles = atom.roles.map((role) => {
    const { filler } = role;
    if (
      filler.kind !== 'mention' ||
      !filler.plural ||
      (filler.determiner !== 'both' && filler.count?.[0]?.value !== 2 && !isJoint)
    )
      return role;
    const members = singlesOf(filler, mentions);
    return members.length === 2
      ? { ...role, filler: { ...wordingFrom(filler), kind: 'coordination', conjunction: 'and', members } as const }
      : role;
  });
  return roles.every((role, i) => role === atom.roles[i]) ? atom : { ...atom, roles, marks: [...atom.marks, 'each'] };
}

/** "At dusk, it shall…" has its trigger among its roles. */
function withOccasion(frame: Frame): Frame {
  const [first] = mainAtoms(frame);
  const role = first?.roles.find(
    ({ name, span }) => (name === 'at' || name === 'on') && span.end <= (subjectOf(first)?.span.start ?? 0),
  );
  if (!role || first?.modal !== 'shall' || linksOf(frame).some(isTrigger) || claimsIn(frame).some(startOf))
    return frame;
  const rest = mapMainAtoms(frame, (one) => ({
    ...one,
    roles: one.roles.filter(({ span }) => span.start !== role.span.start),
  }));
  return linkOf('when', nominalOf(role.filler, role), rest);
}

/** Without modes too, "the two gates" are the inner and the outer one. */
export function pairsIn(textFrames: readonly Frame[]): Rewrite {
  const mentions = textFrames.flatMap(mentionsIn);
  const isRequired = textFrames.flatMap(mainAtoms).filter(({ modal }) => modal === 'shall').length > 2;
  return { frame: (frame) => (isRequired && isAtom(frame) ? eachOfBoth(frame, mentions) : frame) };
}

const mentionsAmong = memoised((atoms: readonly Atom[]) => atoms.flatMap(mentionsOf));

function normaliseRequirement(said: Frame, atoms: readonly Atom[], names: ReadonlySet<string>): Frame {
  const mentions = mentionsAmong(atoms);
  const named = rewritten(said, {
    frame: (one) =>
      isAtom(one)
        ? eachOfBoth(
            withModeNouns(withoutExcept(withoutParticle(withPair(withoutPosition(one, atoms), atoms))), names),
            mentions,
          )
        : withLaterChange(one),
  });
  const isStart = claimsIn(named).some(startOf) && linksOf(named).length === 0;
  const conditionOf = (one: Atom): Atom => (one.kind === 'event' && asCondition(one, atoms)) || one;
  // "It starts in Setup mode, and the ram is disabled."
  if (isStart)
    return mapMainAtoms(named, (one) =>
      (one.kind === 'state' || (one.kind === 'event' && one.passive)) &&
      !one.modal &&
      !startOf({ atom: one, links: [] }) &&
      !membersOf(one.kind === 'state' ? one.value : undefined).some(({ count }) => count)
        ? { ...conditionOf(one), marks: ['initially'] }
        : conditionOf(one),
    );
  const guarded = withOccasion(withModeAsGuard(named));
  const isLasting = (link: Link): boolean =>
    link.marker === 'while' ||
    link.marker === 'unless' ||
    link.marker === 'only-if' ||
    mainAtoms(link.subordinate).every((one) =>
      one.kind === 'state' ? !one.marks.includes('becoming') : one.tense === 'progressive',
    );
  const isStanding =
    linksOf(guarded).every(isLasting) &&
    mainAtoms(guarded).every(({ modal, marks }) => modal || marks.includes('never'));
  const standing = isStanding ? mapMainAtoms(guarded, conditionOf) : guarded;
  return rewritten(standing, {
    frame(one) {
      if (one.kind !== 'link') return one;
      // With a trigger, "shall lock it only if…" is a reaction and its guard.
      const marker =
        one.marker === 'only-if' && linksOf(guarded).some(({ marker }) => marker === 'when') ? 'if' : one.marker;
      if (isLasting(one)) return { ...one, marker, subordinate: mapMainAtoms(one.subordinate, conditionOf) };
      const isAnswered =
        mainAtoms(one.main).every((atom) => !isDenied(atom)) && (one.fronted || one.marker !== 'after');
      return isTrigger(one) && isAnswered
        ? { ...one, subordinate: mapMainAtoms(one.subordinate, (atom) => arrival(atom)) }
        : one;
    },
  });
}

/** "While in Idle mode, when A, it shall…; when B, it shall…" is two requirements for the one mode. */
function withOwnTriggers(sentence: Sentence): Sentence {
  const [first, ...rest] = sentence.frames.parts;
  if (!first || !linksOf(first.frame).some(isTrigger)) return sentence;
  const guard = linksOf(first.frame).find(({ marker, fronted }) => marker === 'while' && fronted);
  const apart = (part: Part): Part => {
    const links = linksOf(part.frame);
    if (part.cues.length > 0 || !links.some(({ marker, fronted }) => marker === 'when' && fronted)) return part;
    const isGuarded = !guard || links.some(({ marker }) => marker === 'while');
    return {
      ...part,
      opening: first.opening,
      frame: isGuarded ? part.frame : linkOf('while', guard.subordinate, part.frame),
    };
  };
  return { ...sentence, frames: { ...sentence.frames, parts: [first, ...rest.map(apart)] } };
}

/** A text is of a controller if it says how things start, and has several requirements with triggers. */
export function withModes(sections: readonly Section[]): readonly Section[] {
  const textFrames = framesOfText(sections);
  const atoms = textFrames.flatMap(framesIn).filter(isAtom);
  const modes = atoms.flatMap(mentionsOf).filter((one) => isMode(one) && isStateNoun(one));
  const reactions = textFrames.filter(
    (frame) => linksOf(frame).some(isTrigger) && mainAtoms(frame).some(({ modal }) => modal === 'shall'),
  );
  if (!textFrames.some((frame) => claimsIn(frame).some(startOf)) || (reactions.length < 2 && modes.length < 3))
    return sections;
  const listed = atoms.flatMap(modesListedIn);
  const names = new Set([...modes, ...listed].map(stateWordsOf));
  const [starter] = textFrames
    .flatMap((frame) => claimsIn(frame))
    .flatMap((claim) => (startOf(claim) && means(claim.atom, 'booting') && subjectOf(claim.atom)) || []);

  // "The unit has three modes. It starts in Idle."
  const controller = starter?.pronoun
    ? textFrames
        .flatMap(mainAtoms)
        .map(subjectOf)
        .findLast((one) => one && !one.pronoun && one.at.start < starter.at.start)
    : starter;
  const byIt: Rewrite = {
    frame: (one) =>
      controller && isAtom(one) && (one.modal === 'shall' || subjectOf(one)?.at.start === starter?.at.start)
        ? (doneBy(controller.noun).frame?.(one) ?? one)
        : one,
  };
  return mapSentences(sections, (sentence) =>
    mapParts(withOwnTriggers(sentence), (frame) => normaliseRequirement(rewritten(frame, byIt), atoms, names)),
  );
}
