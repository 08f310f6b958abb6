// Clauses that are joined by "and", "or" and commas, and what stands before them and governs them all.
import { CUES, MARKERS } from '../lexicon/connectives.js';
import { TIME_UNITS } from '../lexicon/quantities.js';
import { startsConjunct } from './complements.js';
import type { Atom, Filler, Frame, Role } from './frame.js';
import {
  after,
  hasForm,
  isAt,
  isEnd,
  isMark,
  type Line,
  nextPause,
  type Opening,
  type Parsed,
  pastComma,
  remark,
  stretch,
} from './line.js';
import { prepositionalAt } from './noun-phrases.js';
import {
  type Clause,
  clauseAt,
  clauseFrom,
  frameOf,
  furtherPredicateAt,
  invertedAt,
  recoveredAt,
} from './predications.js';
import { controlled, subordinateAt } from './subordinates.js';
import { timingAt } from './times.js';
import { adverbAt, type VerbGroup, verbGroupAt, withAdverbs } from './verb-groups.js';
import { isAtom, mapMainAtoms, roleOf } from './walk.js';

type Joint = 'and' | 'or' | 'nor' | 'comma';

interface Conjunct {
  readonly joint: Joint;
  /** A comma or a "then" stands before it. */
  readonly apart: boolean;
  readonly clause: Clause;
}

function jointAt(line: Line, at: number): Parsed<Pick<Conjunct, 'joint' | 'apart'>> | undefined {
  const word = isMark(line, at, ',-–—') ? at + 1 : at;
  const start = after(line, word, 'and', 'or', 'nor', 'but') ?? word;
  const end = after(line, start, 'sequence') ?? start;
  if (
    end === at ||
    (word > at && isAt(line, word, 'so')) ||
    CUES.at(line.words, start, 'otherwise', 'in-that-case', 'followed') ||
    CUES.at(line.words, word, 'otherwise')
  )
    return undefined;
  const joint = isAt(line, word, 'or') ? 'or' : isAt(line, word, 'nor') ? 'nor' : start > word ? 'and' : 'comma';
  return {
    value: { joint: end > start && joint === 'comma' ? 'and' : joint, apart: word > at || end > start },
    end: end > word ? pastComma(line, end) : end,
  };
}

/** Whether a further verb belongs to a clause within a clause, and not to the outer one. */
function staysInside(
  line: Line,
  last: Clause,
  next: Parsed<Clause>,
  { joint, apart }: Pick<Conjunct, 'joint' | 'apart'>,
  { setting }: Opening,
): boolean {
  const { verb, independent, atom } = next.value;
  // "If it is torn, dirty or wet": the comma does not end the clause.
  const isListed =
    (atom.kind === 'state' || verb.passive) &&
    !atom.text.includes(' ') &&
    (isAt(line, next.end, 'and', 'or') || isMark(line, next.end, ','));
  if (setting === 'main' || isListed) return true;
  if (setting === 'fronted')
    return (
      joint !== 'comma' &&
      (!apart || isMark(line, next.end, ',')) &&
      (independent || atom.tense !== 'order' || verb.tense === last.verb.tense)
    );
  if (apart || MARKERS.at(line.words, next.end, 'if', 'unless')) return false;
  if (independent) return setting !== 'relative' && setting !== 'aside';
  const form = (one: VerbGroup): boolean => hasForm(line, one.head, 'VBZ');
  const adjoins = verb.head - last.verb.head <= 3 && !roleOf(last.atom, 'object') === !last.verb.passive;
  const parent = line.words[verb.head]?.head ?? -1;
  const isOuter = parent >= 0 && parent < last.verb.head && line.words[verb.head]?.label === 'conj';
  return (
    atom.kind !== 'event' || adjoins || (!isOuter && (form(verb) === form(last.verb) || !verb.bare || !last.verb.bare))
  );
}

function conjunctAt(line: Line, at: number, last: Clause, opening: Opening): Parsed<Clause> | undefined {
  const repeated = opening.setting === 'main' ? at : (after(line, at, 'if', 'that', 'whether') ?? at);
  const start = line.startsClause(repeated) ? repeated : at;
  const shared = { ...opening, subject: last.subject };
  const isSaid = last.verb.copula || (last.verb.passive && opening.setting !== 'main');
  const further = isSaid ? furtherPredicateAt(line, start, last, shared) : undefined;
  const isNoun = further?.value.atom.kind === 'state' && further.value.atom.predicate === '';
  // "Moves to Open if it is paid, and *to Held if it is late*" leaves its verb unsaid.
  const repeats =
    last.links.length > 0 &&
    !hasForm(line, at + 1, 'VB') &&
    last.atom.roles.some(({ name, senses }) => senses.length > 0 && name === line.words[at]?.lower);
  if (repeats && opening.setting === 'main' && !roleOf(last.atom, last.verb.passive ? 'recipient' : 'object'))
    return clauseFrom(line, at, { value: { subject: last.subject, verb: last.verb }, end: at }, shared);
  return clauseAt(line, start, shared, last.verb) ?? (isNoun ? undefined : further);
}

/** "Picks and packs *the items*", "is checked and signed *by the clerk*", "must *not* sign or send it". */
function shared(conjuncts: readonly Conjunct[]): Conjunct[] {
  const denied: Conjunct[] = [];
  for (const one of conjuncts) {
    const before = denied.at(-1)?.clause;
    // In "is not signed or has no date", the second verb has a tense of its own, and the "not" stops short of it.
    const isAlike = before?.atom.kind === 'event' && before.verb.passive === one.clause.verb.passive;
    const carries =
      before?.atom.negated &&
      !one.clause.independent &&
      (one.clause.atom.kind !== 'event' || (one.clause.verb.bare && isAlike)) &&
      one.joint !== 'and';
    const atom: Atom = carries
      ? { ...one.clause.atom, negated: true, marks: [...before.atom.marks, ...one.clause.atom.marks] }
      : one.clause.atom;
    denied.push({ ...one, joint: carries || one.joint === 'nor' ? 'and' : one.joint, clause: { ...one.clause, atom } });
  }
  const borrowing = (one: Conjunct, next: Conjunct | undefined): Conjunct => {
    const { atom, verb, links } = one.clause;
    const isLinked = next && !next.clause.independent && next.clause.verb.passive === verb.passive;
    if (!isLinked || atom.kind !== 'event' || links.length > 0) return one;
    const adjoins =
      atom.span.end === atom.at.end ||
      (atom.verb.includes(' ') && atom.roles.every(({ span }) => span.start < atom.at.start));
    const lent: Role[] = adjoins
      ? next.clause.atom.roles.filter(({ name }) => (name === 'object' || name === 'actor') && !roleOf(atom, name))
      : [];
    const conditions =
      !next.apart && next.joint === 'and'
        ? next.clause.links.filter(
            ({ marker, frame }) =>
              adjoins || ((marker === 'if' || marker === 'unless') && !(isAtom(frame) && frame.roles.length === 0)),
          )
        : [];
    return { ...one, clause: { ...one.clause, atom: { ...atom, roles: [...atom.roles, ...lent] }, links: conditions } };
  };
  const shared: Conjunct[] = [];
  for (const one of denied.reverse()) shared.unshift(borrowing(one, shared[0]));
  return shared;
}

function junction(kind: 'and' | 'or', operands: readonly Frame[]): Frame {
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

interface Operand {
  readonly joint: Joint;
  readonly loose: boolean;
  readonly frame: Frame;
}

/** An "or" binds tighter than "and" between verbs, and looser between whole clauses. A comma is the next conjunction. */
function joined(operands: readonly Operand[]): Frame {
  const named = operands.map((one, i) => ({
    ...one,
    joint: operands.slice(i).find(({ joint }) => joint !== 'comma')?.joint ?? 'and',
  }));
  const alternatives = (run: readonly Operand[]): Frame =>
    junction(
      'or',
      run.map(({ frame }) => frame),
    );
  const sequence = (run: readonly Operand[]): Frame =>
    junction('and', split(run, ({ joint }) => joint !== 'or').map(alternatives));
  return junction('or', split(named, ({ joint, loose }) => joint === 'or' && loose).map(sequence));
}

function chainFrom(line: Line, first: Parsed<Clause>, opening: Opening): Parsed<Frame> {
  const conjuncts: Conjunct[] = [{ joint: 'and', apart: false, clause: first.value }];
  let { end, value: last } = first;
  let rest: Operand | undefined;
  for (let joint = jointAt(line, end); joint && !rest; joint = jointAt(line, end)) {
    const next = conjunctAt(line, joint.end, last, opening);
    if (next && staysInside(line, last, next, joint.value, opening)) {
      conjuncts.push({ ...joint.value, clause: next.value });
      ({ end, value: last } = next);
      continue;
    }
    // A further "if" is a case of its own, and is left to the sentence.
    const isCase = MARKERS.at(line.words, joint.end, 'if') !== undefined;
    const fronted =
      opening.setting === 'main' && !isCase
        ? frontedAt(line, joint.end, { ...opening, subject: last.subject }, last.verb)
        : undefined;
    if (!fronted) break;
    rest = { joint: joint.value.joint, loose: true, frame: fronted.value };
    ({ end } = fronted);
  }
  const operands = shared(conjuncts).map(({ joint, clause }) => ({
    joint,
    loose: clause.independent,
    frame: frameOf(clause, line),
  }));
  return { value: joined(rest ? [...operands, rest] : operands), end };
}

/** The main clause after something that was put before it. It may be missing, as in "If it is torn:". */
function mainAt(
  line: Line,
  at: number,
  opening: Opening,
  before: VerbGroup | undefined,
  denies: boolean,
): Parsed<Frame> | undefined {
  const pause = isMark(line, at, ',:-–—') ? at + 1 : at;
  const start = pastComma(line, CUES.at(line.words, pause, 'next', 'filler', 'usually')?.end ?? pause);
  if (isEnd(line, start)) return { value: { kind: 'blank', ...stretch(line, at, at) }, end: start };
  const inverted = denies ? invertedAt(line, start) : undefined;
  return inverted
    ? chainFrom(line, clauseFrom(line, start, inverted, opening), opening)
    : clausesAt(line, start, opening, before);
}

/** "The next morning,", "That day,". */
const isDate = (line: Line, { value, end }: Parsed<Filler>): boolean =>
  value.kind === 'mention' &&
  !value.count &&
  (value.senses.includes('occasion') || TIME_UNITS.has(`${value.noun}s`)) &&
  isMark(line, end, ',');

/** Words that say something of each main verb: "Every night, …", "Within a day, …", "Under no circumstances …". */
function adjunctAt(line: Line, at: number): Parsed<(atom: Atom) => Atom> | undefined {
  const timing = timingAt(line, at);
  if (timing) return { value: (atom) => ({ ...timing.value, ...atom }), end: timing.end };
  const adverb = adverbAt(line, at);
  if (adverb) return { value: (atom) => withAdverbs(atom, adverb.value), end: adverb.end };
  const whole = prepositionalAt(line, at, 'subject');
  const oblique = whole && isMark(line, whole.end, ',') ? whole : prepositionalAt(line, at, 'inner');
  if (oblique) return { value: (atom) => ({ ...atom, roles: [...atom.roles, oblique.value] }), end: oblique.end };
  const noun = line.nounPhraseAt(at, 'inner');
  const isTime = noun?.value.kind === 'mention' && (noun.value.determiner === 'each' || isDate(line, noun));
  const end = isTime ? noun.end : nextPause(line, at);
  const isAside =
    isTime ||
    (isMark(line, end, ',') &&
      (startsConjunct(line, end + 1) || MARKERS.at(line.words, end + 1, 'if') !== undefined) &&
      !verbGroupAt(line, at)?.value.finite);
  const kind = isTime || verbGroupAt(line, at) ? 'manner' : 'stray';
  const words = { ...remark(line, kind, at, end), ...(isTime && { logical: false }) };
  return isAside && end > at ? { value: (atom) => ({ ...atom, remarks: [words, ...atom.remarks] }), end } : undefined;
}

function frontedAt(line: Line, at: number, opening: Opening, before?: VerbGroup): Parsed<Frame> | undefined {
  const subordinate = timingAt(line, at) ? undefined : subordinateAt(line, at, true);
  if (subordinate) {
    const { marker, frame } = subordinate.value;
    const rest = nextPause(line, subordinate.end + 1);
    const unread = { value: { kind: 'opaque', ...stretch(line, subordinate.end, rest) } as const, end: rest };
    const main = mainAt(line, subordinate.end, opening, before, marker === 'only-if') ?? unread;
    const link = {
      kind: 'link',
      marker,
      fronted: true,
      main: main.value,
      subordinate: controlled(frame, main.value),
    } as const;
    return { value: { ...stretch(line, at, main.end), ...link }, end: main.end };
  }
  const adjunct = adjunctAt(line, at);
  const main = adjunct && mainAt(line, adjunct.end, opening, before, isAt(line, at, 'never'));
  return main && main.value.kind !== 'blank'
    ? { value: mapMainAtoms(main.value, adjunct.value), end: main.end }
    : undefined;
}

export function clausesAt(line: Line, at: number, opening: Opening, before?: VerbGroup): Parsed<Frame> | undefined {
  const isGoverned = opening.setting === 'main' || opening.setting === 'content';
  const isFronted =
    isGoverned &&
    (subordinateAt(line, at, true) !== undefined ||
      (isAt(line, at, 'never') && invertedAt(line, after(line, at, 'never') ?? at)));
  const verb = opening.setting === 'main' && !opening.subject ? verbGroupAt(line, at)?.value : undefined;
  const isAside = verb && !verb.finite && !line.startsClause(at);
  const fronted = isFronted || isAside ? frontedAt(line, at, opening, before) : undefined;
  if (fronted) return fronted;
  const first = clauseAt(line, at, opening, before);
  return first ? chainFrom(line, first, opening) : isGoverned ? frontedAt(line, at, opening, before) : undefined;
}

/** The last resort for words that make no clause, up to `stop`. */
export function recoveredClausesAt(line: Line, at: number, stop: number): Parsed<Frame> | undefined {
  const head = recoveredAt(line, at, stop);
  const opening = { setting: 'main' } as const;
  return head && chainFrom(line, clauseFrom(line, at, head, opening), opening);
}

/** A question that is answered by yes or no, read as the statement that it asks about. */
export function questionAt(line: Line, at: number): Parsed<Frame> | undefined {
  const head = invertedAt(line, at);
  const opening = { setting: 'main' } as const;
  return head && chainFrom(line, clauseFrom(line, at, head, opening), opening);
}
