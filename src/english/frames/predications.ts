// One clause: a subject if it has one, a verb, and what follows the verb.

import { VERB_UNDERGONE, VERBS } from '../lexicon/senses.js';
import type { Lexeme } from '../trees/lexeme.js';
import { type Clause, predicationOf } from './clause.js';
import { complementsAt } from './complements.js';
import { beingAt, linkingAt } from './copulas.js';
import type { Event, Filler, Role } from './frame.js';
import type { Complements } from './governor.js';
import { type Head, headAt } from './heads.js';
import type { Line, Opening, Parsed, VerbGroup } from './line.js';
import { roleFor } from './roles.js';
import { membersOf } from './walk.js';

function eventRoles(
  { objects, obliques }: Complements,
  subject: Filler | undefined,
  passive: boolean,
  gap: Filler | undefined,
): Role[] {
  const stated = [...(passive && subject ? [subject] : []), ...objects, ...(gap && objects.length === 0 ? [gap] : [])];
  const [object, recipient] = stated.toReversed();
  const agent = passive ? obliques.find(({ name, filler }) => name === 'by' && filler.kind !== 'measure') : undefined;
  return [
    ...(subject && !passive ? [roleFor('actor', subject)] : []),
    ...(recipient ? [roleFor('recipient', recipient)] : []),
    ...(object ? [roleFor('object', object)] : []),
    ...obliques.map((role) => (role === agent ? { ...role, name: 'actor' } : role)),
  ];
}

const ELIDED = {
  copula: true,
  tense: 'present',
  finite: false,
  bare: true,
  negated: false,
  passive: false,
  marks: [],
  remarks: [],
} as const;

function verbalClause(
  line: Line,
  from: number,
  { value: head, end }: Parsed<Head>,
  opening: Opening,
  independent: boolean,
): Parsed<Clause> {
  const { lemma, span } = line.words[head.verb.head] as Lexeme;
  const phrase = VERBS.at(line.words, head.verb.head, 'ensuring');
  const stem = phrase && phrase.end > end ? 'ensure' : lemma;
  const {
    subject,
    verb: { passive },
  } = head;
  const governor = { verb: stem, senses: VERBS.of(stem), passive, subject, setting: opening.setting };
  const read = complementsAt(line, Math.max(end, phrase?.end ?? 0), governor);
  const { particle, result } = read.value;
  const verb = particle ? `${stem} ${particle}` : stem;
  const undergone =
    VERB_UNDERGONE.get(`${stem} ${membersOf(read.value.objects[0])[0]?.word}`) ??
    (read.value.objects.length === 0 ? VERB_UNDERGONE.get(stem) : undefined);
  const atom: Event = {
    kind: 'event',
    ...predicationOf(line, from, head, read),
    at: span,
    verb,
    senses: particle && (line.isListed(verb) || VERBS.of(verb).length > 0) ? VERBS.of(verb) : VERBS.of(stem),
    passive,
    ...(undergone && !passive && { undergone }),
    ...(result && { result }),
    roles: eventRoles(read.value, subject, passive, opening.gap),
  };
  const links = [...(head.links ?? []), ...read.value.links];
  return { value: { atom, links, verb: head.verb, subject, independent }, end: read.end };
}

export function clauseFrom(line: Line, from: number, head: Parsed<Head>, opening: Opening): Parsed<Clause> {
  const independent = head.value.subject !== opening.subject || head.value.existential === true;
  return head.value.verb.copula
    ? beingAt(line, from, head, opening, independent)
    : (linkingAt(line, from, head, opening, independent) ?? verbalClause(line, from, head, opening, independent));
}

export function clauseAt(line: Line, at: number, opening: Opening, before?: VerbGroup): Parsed<Clause> | undefined {
  const head =
    opening.elided && !before
      ? { value: { subject: opening.subject, verb: { ...ELIDED, head: at } }, end: at }
      : headAt(line, at, opening, before);
  return head && clauseFrom(line, at, head, opening);
}
