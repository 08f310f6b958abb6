// The ways to name a mode, and to say that a controller is in it or comes into it.

import type { Atom, Frame, Mention, Role, State } from '../../english/frames/frame.js';
import {
  mainAtoms,
  mapMainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { changeIn, isStateNoun, stateWordsOf } from '../setting/changes.js';
import { means } from '../uses/claims.js';
import { linkOf, stateFrame } from './rewrite.js';

export const isMode = (mention: Mention): boolean => mention.senses.includes('mode');

/** Where the modes are listed, "goes to Manual" is "goes to Manual mode". The "Off" of "Off mode" describes nothing. */
export function withModeNouns(atom: Atom, names: ReadonlySet<string>): Atom {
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
export function withoutParticle(atom: Atom): Atom {
  const mode = mentionAs(atom, 'object');
  if (atom.kind !== 'event' || !atom.verb.endsWith(' in') || !mode || !isMode(mode)) return atom;
  return {
    ...atom,
    verb: atom.verb.slice(0, -' in'.length),
    roles: atom.roles.map((role) => (role.filler === mode ? { ...role, name: 'in' } : role)),
  };
}

/** "Any mode other than Idle" */
export function withoutExcept(atom: Atom): Atom {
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
export function withModeAsGuard(frame: Frame): Frame {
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

/** "On entering Idle mode" comes when it is in that mode, and "when it leaves it" when it is not. */
export function arrival(frame: Frame): Frame {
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

/** "It has two modes, Day and Night" */
export function modesListedIn(atom: Atom): Mention[] {
  const plural = mentionsOf(atom).find((one) => isMode(one) && one.plural);

  return plural ? membersOf(roleOf({ roles: [...atom.roles, ...plural.attachments] }, 'list')?.filler) : [];
}
