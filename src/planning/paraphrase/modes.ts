// The requirements of a controller, put in the way that reactions and invariants are read.

import type { Atom, Event, Frame, Link, Mention, Part, Role, State } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  mapMainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Section, Sentence } from '../../english/layout/layout.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { uniqueBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { changeIn, isStateNoun, startOf, stateWordsOf } from '../setting/changes.js';
import { positionAfter } from '../setting/switches.js';
import { claimsIn, isDenied, means } from '../uses/claims.js';
import { doneBy } from './members.js';
import type { Rewrite } from './rewrite.js';
import {
  bare,
  junctionOf,
  linkOf,
  mapParts,
  mapSentences,
  rewritten,
  stateFrame,
  stretchOf,
  toldIn,
} from './rewrite.js';

const isMode = (mention: Mention): boolean => mention.senses.includes('mode');

const isTrigger = ({ marker }: Link): boolean => ['when', 'whenever', 'after', 'if'].includes(marker);

/** Where the modes are listed, "goes to Manual" is "goes to Manual mode". The "Off" of "Off mode" describes nothing. */
function withModeNouns(atom: Atom, names: ReadonlySet<string>): Atom {
  const asMode = (one: Mention): Mention =>
    !names.has(stateWordsOf(one)) || !(isMode(one) ? isStateNoun(one) : /^\p{Lu}/u.test(one.text))
      ? one
      : {
          ...one,
          word: 'mode',
          noun: 'mode',
          senses: ['state', 'mode'],
          determiner: 'bare',
          modifiers: [],
          suffix: [stateWordsOf(one)],
        };
  const named = <F extends Atom['roles'][number]['filler']>(filler: F) =>
    filler.kind === 'mention'
      ? asMode(filler)
      : filler.kind === 'coordination'
        ? { ...filler, members: membersOf(filler).map(asMode) }
        : filler;
  const isPlace = (name: string): boolean =>
    name === 'in' || name === 'list' || (means(atom, 'changing') && name !== 'actor');
  const roles = atom.roles.map((role) => (isPlace(role.name) ? { ...role, filler: named(role.filler) } : role));
  return atom.kind === 'state' && atom.value ? { ...atom, roles, value: named(atom.value) } : { ...atom, roles };
}

const inMode = (value: State['value'] & {}, words: Frame | Mention): State => ({
  ...stateFrame(value, 'in', words),
  roles: [],
  value,
});

/** The "in" of "turns in Idle mode" is no part of the verb. */
function withoutParticle(atom: Atom): Atom {
  const mode = mentionAs(atom, 'object');
  if (atom.kind !== 'event' || !atom.verb.endsWith(' in') || !mode || !isMode(mode)) return atom;
  return {
    ...atom,
    verb: atom.verb.slice(0, -' in'.length),
    roles: atom.roles.map((role) => (role.filler === mode ? { ...role, name: 'in' } : role)),
  };
}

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

/** "Any mode other than Idle" */
function withoutExcept(atom: Atom): Atom {
  const [mode] = atom.kind === 'state' ? membersOf(atom.value).filter(isMode) : [];
  const left = mode?.attachments.find(({ name }) => name === 'except')?.filler;
  return left && atom.kind === 'state' ? { ...atom, value: left, negated: !atom.negated } : atom;
}

/** The role in which an atom, or its subject, is said to be in a mode that it does not go to or start in. */
function modeRoleOf(atom: Atom): Role | undefined {
  const role = [...atom.roles, ...(subjectOf(atom)?.attachments ?? [])].find(
    ({ name, filler }) => name === 'in' && membersOf(filler).some(isMode),
  );
  const isGoal =
    (means(atom, 'booting') && !roleOf(atom, 'object')) ||
    atom.marks.includes('initially') ||
    changeIn(atom)?.target === role?.filler;
  return isGoal || membersOf(role?.filler).some(({ attachments }) => attachments.length > 0) ? undefined : role;
}

/** "Must not run in Fire mode" is "…while in Fire mode". Clauses that share the phrase are under one test. */
function withModeAsGuard(frame: Frame): Frame {
  const role = mainAtoms(frame).map(modeRoleOf).find(Boolean);
  if (!role) return frame;
  const others = (roles: readonly Role[]): Role[] => roles.filter(({ span }) => span.start !== role.span.start);
  const plain = (one: Role): Role =>
    one.filler.kind === 'mention'
      ? { ...one, filler: { ...one.filler, attachments: others(one.filler.attachments) } }
      : one;
  const rest = mapMainAtoms(frame, (atom) => ({ ...atom, roles: others(atom.roles).map(plain) }));
  return membersOf(role.filler).every(isStateNoun)
    ? linkOf('while', inMode(role.filler, { ...frame, span: role.span }), rest)
    : rest;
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

/** "On entering Idle mode" comes when it is in that mode, and "when it leaves it" when it is not. */
function arrival(frame: Frame): Frame {
  if (frame.kind !== 'event') return frame;
  const left = means(frame, 'leaving') ? roleOf(frame, 'object')?.filler : undefined;
  const mode =
    left ??
    (frame.passive && means(frame, 'entering')
      ? roleOf(frame, 'object')?.filler
      : changeIn(frame)?.from.length === 0
        ? changeIn(frame)?.target
        : undefined);
  const isOwn = !roleOf(frame, 'object') || roleOf(frame, 'object')?.filler === mode;
  if (mode && isOwn && membersOf(mode).every(isStateNoun))
    return { ...inMode(mode, frame), negated: left !== undefined, marks: ['becoming'] };
  // "When the alarm turns on" comes when it is on.
  const scale =
    frame.verb.includes(' ') && !frame.passive && frame.roles.length === 1
      ? participle(frame.verb).replace('_', ' ')
      : '';
  const subject = subjectRole(frame)?.filler;
  if (subject && scaleOf(scale))
    return { ...stateFrame(subject, frame.verb.split(' ')[1] ?? '', frame), marks: ['becoming'] };
  // "When the key is turned to Run" is another event than "when it is turned to Setup".
  const setting = frame.roles.find(
    ({ name, filler }) =>
      name === 'to' && filler.kind === 'mention' && (filler.determiner === 'bare' || isMode(filler)),
  );
  const [position] = membersOf(setting?.filler);
  return position
    ? {
        ...frame,
        verb: `${frame.verb} to ${stateWordsOf(position)}`,
        senses: [],
        roles: frame.roles.filter((one) => one !== setting),
      }
    : frame;
}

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
    if (filler.kind !== 'mention' || !filler.plural || (filler.determiner !== 'both' && !isJoint)) return role;
    const singles = mentions.filter(
      ({ noun, plural, modifiers, suffix }) => noun === filler.noun && !plural && modifiers.length + suffix.length > 0,
    );
    // Each takes a place of its own inside the phrase, since a phrase is known by its place.
    const members = uniqueBy(singles, ({ modifiers, suffix }) =>
      [...modifiers.map(({ word }) => word), ...suffix].join(),
    ).map((one, i) => ({
      ...bare(one),
      span: filler.span,
      at: { start: filler.at.start + i, end: filler.at.end },
    }));
    return members.length === 2
      ? { ...role, filler: { ...stretchOf(filler), kind: 'coordination', conjunction: 'and', members } as const }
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
  return linkOf('when', { ...stretchOf(role), kind: 'nominal', filler: role.filler }, rest);
}

const mentionsAmong = memoised((atoms: readonly Atom[]) => atoms.flatMap(mentionsOf));

function plainly(said: Frame, atoms: readonly Atom[], names: ReadonlySet<string>): Frame {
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
      if (isLasting(one)) return { ...one, subordinate: mapMainAtoms(one.subordinate, conditionOf) };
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
  const told = toldIn(sections);
  const atoms = told.flatMap(framesIn).filter(isAtom);
  const modes = atoms.flatMap(mentionsOf).filter((one) => isMode(one) && isStateNoun(one));
  const reactions = told.filter(
    (frame) => linksOf(frame).some(isTrigger) && mainAtoms(frame).some(({ modal }) => modal === 'shall'),
  );
  if (!told.some((frame) => claimsIn(frame).some(startOf)) || (reactions.length < 2 && modes.length < 3))
    return sections;
  const listed = atoms.flatMap((atom) =>
    mentionsOf(atom).some((one) => isMode(one) && one.plural) ? membersOf(roleOf(atom, 'list')?.filler) : [],
  );
  const names = new Set([...modes, ...listed].map(stateWordsOf));
  const [controller] = told
    .flatMap((frame) => claimsIn(frame))
    .flatMap((claim) => (startOf(claim) && means(claim.atom, 'booting') && subjectOf(claim.atom)) || []);
  const byIt: Rewrite = {
    frame: (one) =>
      controller && !controller.pronoun && isAtom(one) && one.modal === 'shall'
        ? (doneBy(controller.noun).frame?.(one) ?? one)
        : one,
  };
  return mapSentences(sections, (sentence) =>
    mapParts(withOwnTriggers(sentence), (frame) => plainly(rewritten(frame, byIt), atoms, names)),
  );
}
