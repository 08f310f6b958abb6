// Which verb a clause calls, and which of its phrases plays which role.
import { type Clause, lower, membersOf, type Oblique, type Phrase, wording } from '../english/clauses/clause.js';
import { agentOf } from '../english/clauses/sharing.js';
import { wordClasses } from '../english/syntax/model.js';
import { safeName } from '../language/names.js';
import type { Expression, Parameter, Routine } from '../language/tree.js';
import { type Context, isProcess } from './context.js';
import { anything, grouped } from './expressions.js';
import { isDummy } from './references/occurrences.js';

/** The prepositions that mark each role. Any other role is marked by the preposition that it is named after. */
const MARKERS: Readonly<Record<string, RegExp>> = {
  recipient: /^(to|back to|over to|on to)$/,
  source: /^(from|out of|off|off of)$/,
  place: /^(in|into|on|onto|to|at|inside|under|in to|on to)$/,
  topic: /^(of|about|on|regarding|concerning|for)$/,
};
/** With these, an intransitive verb has an object in all but grammar: "waits for the reply". */
const OBJECT_MARKERS = /^(for|about|on|with|through)$/;
const PARTICLES = /^(back|out|up|down|off|on|over|in|away|through)$/;

export interface Casting {
  readonly verb: string;
  readonly routine: Routine;
  /** By parameter; undefined where the clause does not say. */
  readonly players: readonly (Phrase | undefined)[];
  /** The prepositional phrases that fill no role. */
  readonly rest: readonly Oblique[];
}

const DETACHABLE = /^(to|from|in|into|on|onto|with|against|at|for|out of|about|by|via|through|within|before|after)$/;

/** The parser is least sure of where a prepositional phrase hangs, so those on the verb's other phrases count too. */
function obliquesOf(clause: Clause): Oblique[] {
  const below = (phrase: Phrase | undefined): Oblique[] =>
    (phrase ? membersOf(phrase) : [])
      .flatMap(({ attachments }) => attachments)
      .flatMap((oblique) => [...(DETACHABLE.test(oblique.preposition) ? [oblique] : []), ...below(oblique.phrase)]);
  const own = clause.obliques.flatMap((oblique) => [oblique, ...below(oblique.phrase)]);
  return [...own, ...below(clause.object), ...below(clause.indirect)].sort(
    (a, b) => a.phrase.head.index - b.phrase.head.index,
  );
}

/** Mends a slip such as "confirmes" or "sents", where the verb without its last letter is a listed one. */
const respelled = (verb: string, { vocabulary, grammar }: Context): string =>
  vocabulary.isListed(verb) || wordClasses(grammar.model, verb).verb
    ? verb
    : ([verb.slice(0, -1), `${verb}e`].find((other) => vocabulary.isListed(other)) ?? verb);

/** The clause's verb, with the particle or preposition that belongs to it. */
export function verbOf(clause: Clause, context: Context): { verb: string; consumed?: Oblique } {
  const { vocabulary } = context;
  const stem = respelled(safeName(clause.verb), context);
  const particle =
    clause.particle ??
    clause.adverbs.find((adverb) => PARTICLES.test(adverb) && vocabulary.isListed(`${stem}_${adverb}`));
  const base = particle === undefined ? stem : `${stem}_${safeName(particle)}`;
  const next = clause.obliques.find(({ phrase }) => phrase.head.index > clause.head.index);
  const completed = next && `${base}_${next.preposition.replaceAll(' ', '_')}`;
  if (completed && !clause.object && !clause.passive && vocabulary.isListed(completed))
    return { verb: completed, consumed: next };
  const out = stem === 'take' && obliquesOf(clause).some(({ preposition }) => MARKERS.source?.test(preposition));
  if (out && particle === undefined && vocabulary.isListed('take_out')) return { verb: 'take_out' };
  return { verb: base };
}

const marks = ({ name }: Parameter, preposition: string): boolean =>
  MARKERS[name]?.test(preposition) ?? name === preposition.replaceAll(' ', '_');

export function cast(clause: Clause, context: Context): Casting {
  const { verb, consumed } = verbOf(clause, context);
  const routine = context.vocabulary.routine(verb);
  const roles = routine.parameters.map(({ name }) => name);
  const standsIn = (phrase: Phrase): boolean =>
    isDummy(phrase, clause) ||
    (!clause.passive && (isProcess(phrase, context) || /^(step|way)$/.test(phrase.head.lemma)));
  const subject = clause.subject && !standsIn(clause.subject) ? clause.subject : undefined;
  const agent = clause.passive ? (agentOf(clause) ?? obliquesOf(clause).find(isAgentive)?.phrase) : subject;
  const direct = clause.object ?? consumed?.phrase ?? (clause.passive ? subject : undefined);
  const indirect = clause.indirect ?? (clause.passive && clause.object ? subject : undefined);
  const players: (Phrase | undefined)[] = roles.map(() => undefined);
  const fill = (role: string | undefined, phrase: Phrase | undefined): boolean => {
    const at = roles.indexOf(role ?? '', 1);
    if (!phrase || at < 0 || players[at]) return false;
    players[at] = phrase;
    return true;
  };
  const isMeans = clause.passive && agent !== undefined && isManner({ preposition: 'by', phrase: agent }, context);
  players[0] = isMeans ? undefined : agent;
  const unplaced = indirect && !fill('recipient', indirect) && direct ? [{ preposition: 'to', phrase: indirect }] : [];
  const first = direct ?? (players.includes(indirect) ? undefined : indirect);
  if (!fill('object', first) && !fill(roles[1], first)) fill(roles[2], first);
  const topics = roles.includes('topic')
    ? (first?.attachments.filter(({ preposition }) => preposition === 'of') ?? [])
    : [];
  const open = [...obliquesOf(clause), ...topics].filter(({ phrase }) => !players.includes(phrase));
  const rest = open.filter((oblique) => {
    if (isManner(oblique, context)) return true;
    const role = routine.parameters.find(
      (parameter, i) => i > 0 && !players[i] && marks(parameter, oblique.preposition),
    );
    const follows = oblique.phrase.head.index > clause.head.index;
    if (follows && fill(role?.name, oblique.phrase)) return false;
    return !(
      follows &&
      !clause.complement &&
      OBJECT_MARKERS.test(oblique.preposition) &&
      fill('object', oblique.phrase)
    );
  });
  // What is sent "together with" the object is sent too.
  const along = rest.find(({ phrase }) =>
    /\b(together|along) with$/.test(wording(clause.sentence.slice(0, phrase.words[0]?.index).slice(-2))),
  );
  if (along && direct && players[1] === direct) {
    players[1] = { ...direct, conjuncts: [...direct.conjuncts, along.phrase] };
    rest.splice(rest.indexOf(along), 1);
  }
  const dropped =
    first && !players.some((player) => player?.head === first.head) ? [{ preposition: 'on', phrase: first }] : [];
  return {
    verb,
    routine,
    players,
    rest: [...dropped, ...unplaced, ...rest.filter((oblique) => !topics.includes(oblique))],
  };
}

const isAgentive = ({ preposition }: Oblique): boolean => preposition === 'by';

const TEMPORAL =
  /^(|within|before|after|during|until|till|throughout|upon|following|prior to|per|as|like|without|despite|due to|because of|according to|including|such as|depending on|based on|via)$/;

/** A deadline, a frequency or a means: it says when or how, and names no participant. */
export function isManner({ preposition, phrase }: Oblique, context: Context): boolean {
  const { vocabulary } = context;
  if (TEMPORAL.test(preposition) || phrase.head.pos === 'NUM' || phrase.head.pos === 'ADJ') return true;
  const known = vocabulary.domain.nouns.get(phrase.head.lemma);
  if (known === 'Time' || (/^(at|on|by|in|for)$/.test(preposition) && isTime(phrase, context))) return true;
  const isName = phrase.head.pos === 'PROPN' || phrase.pronoun || phrase.plural || /^[A-Z]/.test(phrase.head.text);
  return (
    preposition === 'by' &&
    phrase.determiner === 'bare' &&
    !isName &&
    known === undefined &&
    lower(phrase.head) !== 'someone'
  );
}

/** A phrase as one term: a coordination is a group. */
export const termOf = (phrase: Phrase, { terms }: Context): Expression =>
  grouped(
    terms.of(phrase),
    ...phrase.conjuncts.map((member) => terms.of(member)).filter(({ kind }) => kind !== 'anything'),
  );

/** Drops the `_` at the end of a list of arguments, down to `least` of them. */
export function trimmed(args: readonly Expression[], least: number): Expression[] {
  const last = args.findLastIndex(({ kind }) => kind !== 'anything');
  return args.slice(0, Math.max(least, last + 1));
}

/** The arguments that a clause states, with `_` for the others. */
export const statedArguments = ({ players }: Casting, clause: Clause, context: Context): Expression[] =>
  players.map((phrase) => (phrase ? termOf(phrase, context) : anything(clause.head.span)));

export const isTime = ({ head }: Phrase, { vocabulary }: Context): boolean =>
  vocabulary.domain.nouns.get(head.lemma) === 'Time' ||
  /^(\d|o'clock$|(start|end|beginning|arrival|outset)$)/.test(head.lemma);
