// How joined clauses share their words, and how "and" and "or" group them: "picks and packs the items" picks the items
// too.

import { PREPOSITIONS } from '../lexicon/function-words.js';
import type { Atom, Frame, Role, VerbSense } from './frame.js';
import type { Clause, Subordinate } from './sentence-reader.js';
import { isAtom, roleFor, roleOf, subjectOf } from './walk.js';

export type Conjunction = 'and' | 'or' | 'nor' | 'comma';

export interface Conjunct {
  readonly joint: Conjunction;
  /** A comma or a "then" stands before it. */
  readonly apart: boolean;
  readonly clause: Clause;
}

/** The verb has nothing after it, so what follows the next verb may be its own too. */
export const endsAtVerb = (atom: Atom): boolean =>
  atom.span.end === atom.at.end ||
  (atom.kind === 'event' && atom.verb.includes(' ') && atom.roles.every(({ span }) => span.start < atom.at.start));

const withAtom = (one: Conjunct, atom: Atom): Conjunct => ({ ...one, clause: { ...one.clause, atom } });

/** "Must *not* sign or send it" forbids each, and "must not sign and send it" forbids the two together. */
function withDenials(conjuncts: readonly Conjunct[]): Conjunct[] {
  const denied: Conjunct[] = [];
  // In "do not run, walk", no "or" makes the verbs one list.
  const isList = conjuncts.some(({ joint }) => joint === 'or' || joint === 'nor');
  for (const one of conjuncts) {
    const last = denied.at(-1);
    const { atom, verb, independent } = one.clause;
    const before = last?.clause.atom;
    // In "is not signed or has no date", the second verb has a tense of its own, and the "not" stops short of it.
    const isAlike = before?.kind === 'event' && last?.clause.verb.passive === verb.passive;
    const continues = before && !independent && (atom.kind !== 'event' || (verb.bare && isAlike));
    const isBarred =
      before?.negated ||
      (before && subjectOf(before)?.determiner === 'no') ||
      (before && subjectOf(before)?.pronoun === 'nobody');
    const isJoint =
      continues &&
      isBarred &&
      isAlike &&
      one.joint === 'and' &&
      !one.apart &&
      (endsAtVerb(before) || before.marks.includes('each'));
    if (last && isJoint) {
      denied.splice(-1, 1, withAtom(last, { ...before, marks: [...before.marks, 'jointly'] }));
      denied.push(
        withAtom(one, { ...atom, negated: before.negated, marks: [...before.marks, ...atom.marks, 'jointly'] }),
      );
    } else if (continues && before.negated && one.joint !== 'and' && (one.joint !== 'comma' || isList))
      denied.push({
        ...withAtom(one, { ...atom, negated: true, marks: [...before.marks, ...atom.marks] }),
        joint: 'and',
      });
    else denied.push(one.joint === 'nor' ? { ...one, joint: 'and' } : one);
  }
  return denied;
}

const FLOW_SENSES: readonly VerbSense[] = [
  'ending',
  'beginning',
  'returning',
  'waiting',
  'arriving',
  'leaving',
  'passing',
  'failing',
];

const isFlowVerb = (atom: Atom): boolean =>
  atom.kind === 'event' && !atom.passive && atom.senses.some((sense) => FLOW_SENSES.includes(sense));

/** What a verb can share with the one before it. The tasks of "review and work *through the tasks*" are its object. */
function sharedRoles(atom: Atom): Role[] {
  const core = atom.roles.filter(({ name }) => name === 'object' || name === 'actor');
  const next = atom.roles.find(({ span }) => span.start > atom.at.start);
  const isObject = next && !roleOf(atom, 'object') && PREPOSITIONS.of(next.name).includes('completing');
  return isObject ? [...core, roleFor('object', next.filler)] : core;
}

/** "Picks and packs *the items*", "is checked and signed *by the clerk*", "approves or rejects it *within a day*". */
function borrowComplements(one: Conjunct, next: Conjunct | undefined): Conjunct {
  const { atom, verb, links } = one.clause;
  if (!next || next.clause.independent || next.clause.verb.passive !== verb.passive || links.length > 0) return one;
  const later = next.clause.atom;
  if (atom.kind !== 'event')
    return next.clause.verb.head === verb.head && next.joint === 'or'
      ? { ...one, clause: { ...one.clause, links: next.clause.links } }
      : one;
  // Whoever "stops and calls the doctor" does not stop the doctor.
  const isWhole =
    atom.senses.includes('intransitive') &&
    !atom.passive &&
    next.joint !== 'or' &&
    (next.apart || !(isFlowVerb(atom) && isFlowVerb(later)));
  const isClose =
    endsAtVerb(atom) && (next.clause.verb.bare || (!verb.passive && next.clause.verb.tense === verb.tense));
  const lends = isClose && !isWhole;
  const lent = lends ? sharedRoles(later).filter(({ name }) => !roleOf(atom, name)) : [];
  const isPair =
    !next.apart && (next.joint === 'and' || (next.joint === 'or' && isClose && !next.clause.links.some(isElided)));
  // In "checks the sheet and sounds the siren if…", the check finds out whether the condition holds, so it is not under
  // it.
  const finds = atom.senses.some((sense) => sense === 'asking' || sense === 'reading' || sense === 'reckoning');
  const conditions = isPair
    ? next.clause.links.filter(
        (link) => isClose || ((link.marker === 'if' || link.marker === 'unless') && !isElided(link) && !finds),
      )
    : [];
  const deadline = atom.deadline ?? (!next.apart && (isClose || next.joint === 'or') ? later.deadline : undefined);
  const borrowed = { ...atom, roles: [...atom.roles, ...lent], ...(deadline && { deadline }) };
  return { ...one, clause: { ...one.clause, atom: borrowed, links: conditions } };
}

/** "if necessary" */
const isElided = ({ frame }: Subordinate): boolean => isAtom(frame) && frame.roles.length === 0;

/** "Include" mostly describes. After an action, as in "replies and may *include* a date", it is an action too. */
function asAction(one: Conjunct, before: Conjunct | undefined): Conjunct {
  const [{ atom, independent }, last] = [one.clause, before?.clause.atom];
  const isAfterAction = last?.kind === 'event' && !last.passive && !last.senses.includes('stative') && !independent;
  return isAfterAction && atom.kind === 'event' && atom.senses.includes('including') && roleOf(atom, 'object')
    ? withAtom(one, { ...atom, senses: atom.senses.filter((sense) => sense !== 'stative') })
    : one;
}

export function shareComplements(conjuncts: readonly Conjunct[]): Conjunct[] {
  const all: Conjunct[] = [];
  for (const one of withDenials(conjuncts.map((each, i) => asAction(each, conjuncts[i - 1]))).reverse())
    all.unshift(borrowComplements(one, all[0]));
  return all;
}

export function joinFrames(kind: 'and' | 'or', operands: readonly Frame[]): Frame {
  const [first, last] = [operands[0] as Frame, operands.at(-1) as Frame];
  if (operands.length === 1) return first;
  const text = operands.map((one) => one.text).join(` ${kind} `);
  return {
    kind,
    operands,
    span: { start: first.span.start, end: last.span.end },
    text,
    logical: operands.some(({ logical }) => logical),
  };
}

function split<Item>(items: readonly Item[], starts: (item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    if (runs.length === 0 || starts(item)) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return runs;
}

export interface Operand {
  readonly joint: Conjunction;
  readonly loose: boolean;
  readonly frame: Frame;
}

/** An "or" binds tighter than "and" between verbs, and looser between whole clauses. A comma is the next conjunction. */
export function joinConjuncts(operands: readonly Operand[]): Frame {
  const named = operands.map((one, i) => ({
    ...one,
    joint: operands.slice(i).find(({ joint }) => joint !== 'comma')?.joint ?? 'and',
  }));
  const alternatives = (run: readonly Operand[]): Frame =>
    joinFrames(
      'or',
      run.map(({ frame }) => frame),
    );
  const sequence = (run: readonly Operand[]): Frame =>
    joinFrames('and', split(run, ({ joint }) => joint !== 'or').map(alternatives));
  return joinFrames('or', split(named, ({ joint, loose }) => joint === 'or' && loose).map(sequence));
}

/** "A or, if it is full, B" is no free choice: it is A unless it is full. */
export function withLast(operands: readonly Operand[], last: Operand): Operand[] {
  const [before, { frame }] = [operands.at(-1), last];
  if (!before || last.joint !== 'or' || frame.kind !== 'link' || frame.marker !== 'if') return [...operands, last];
  const { span, text } = before.frame;
  const usual: Frame = { ...frame, span, text, marker: 'unless', fronted: false, main: before.frame };
  return [...operands.slice(0, -1), { ...before, frame: usual }, { ...last, joint: 'and' }];
}
