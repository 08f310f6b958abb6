// The noun phrases of a sentence in reading order, each with its place in its clause.
import { type Clause, chainOf, clausesIn, lower, membersOf, type Phrase } from '../../english/clauses/clause.js';
import { isStative } from '../verbs.js';
import type { Position } from './things.js';

export interface Occurrence {
  readonly phrase: Phrase;
  readonly position: Position;
  readonly clause: Clause;
  /** The earlier clauses that share this one's subject. */
  readonly siblings: readonly Clause[];
  /** It is the one who does something. */
  readonly acts: boolean;
}

/** The "it" of "it is checked whether…" and the "there" of "there is…" stand for nothing. */
export function isDummy(phrase: Phrase, clause: Clause): boolean {
  if (phrase.head.label === 'expl' || lower(phrase.head) === 'there') return true;
  const extraposed = clause.complement !== undefined && clause.complement.head.label !== 'xcomp';
  const infinitive =
    clause.verb === 'be' && [clause.complement, ...clause.adverbials].some((inner) => inner?.form === 'infinitive');
  const impersonal = (extraposed && (clause.passive || isStative(clause) || clause.verb === 'happen')) || infinitive;
  return phrase === clause.subject && lower(phrase.head) === 'it' && impersonal;
}

function within(phrase: Phrase, occurrence: Omit<Occurrence, 'phrase'>): Occurrence[] {
  const inner = { ...occurrence, position: 'inner', acts: false } as const;
  return membersOf(phrase).flatMap((member) => [
    ...(member.possessor ? within(member.possessor, inner) : []),
    { ...occurrence, phrase: member },
    ...member.attachments.flatMap(({ preposition, phrase: attached }) =>
      within(
        attached,
        preposition === 'of' || occurrence.position !== 'object' ? inner : { ...inner, position: 'oblique' },
      ),
    ),
  ]);
}

function ofClause(clause: Clause, siblings: readonly Clause[]): Occurrence[] {
  // What a mere description names, as in "each message awaiting delivery", is in the background.
  const describes = clause.head.label === 'acl' && clause.marker === '';
  const at = (phrase: Phrase | undefined, position: Position, acts = false): Occurrence[] =>
    phrase && !isDummy(phrase, clause)
      ? within(phrase, { position: describes ? 'inner' : position, clause, siblings, acts })
      : [];
  const transitive =
    !/^(reach|undergo|take|trigger|signal|enter|leave|pass|hit)$/.test(clause.verb) &&
    !clause.passive &&
    !isStative(clause) &&
    (clause.object ?? clause.complement) !== undefined;
  return [
    ...at(clause.subject, 'subject', transitive),
    ...at(clause.indirect, 'indirect'),
    ...at(clause.object, 'object'),
    ...at(clause.predicate?.phrase, 'inner'),
    ...clause.obliques.flatMap(({ preposition, phrase }) =>
      at(phrase, preposition === 'to' ? 'indirect' : 'oblique', clause.passive && phrase.head.label === 'obl:agent'),
    ),
  ];
}

export function occurrencesIn(sentence: Clause): Occurrence[] {
  const clauses = clausesIn(sentence);
  const siblings = new Map(
    clauses
      .filter(({ conjuncts }) => conjuncts.length > 0)
      .map(chainOf)
      .flatMap((chain) =>
        chain.map((one, i) => [one, chain.slice(0, i).filter(({ subject }) => subject === one.subject)] as const),
      ),
  );
  return clauses
    .flatMap((clause) => ofClause(clause, siblings.get(clause) ?? []))
    .sort((a, b) => a.phrase.head.index - b.phrase.head.index);
}
