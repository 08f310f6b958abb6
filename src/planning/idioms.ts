// Turns of phrase whose grammar hides who does what to what.
import type { Clause } from '../english/clauses/clause.js';
import { type Context, isProcess } from './context.js';
import { clauseBehind } from './nominals.js';

/** A verb and a bare noun that together mean another verb, done to what follows the noun. */
const VERB_AND_NOUN = new Map([
  ['take care', 'handle'],
  ['take charge', 'handle'],
  ['take note', 'note'],
  ['take delivery', 'receive'],
  ['keep track', 'track'],
  ['make use', 'use'],
  ['get rid', 'discard'],
]);

/** What a thing is said to do, when it is done to it, and by which verb. */
const UNDERGOING = new Map([
  ['go', 'send'],
  ['move', 'move'],
  ['pass', 'pass'],
  ['travel', 'send'],
  ['return', 'return'],
  ['begin', 'start'],
  ['start', 'start'],
  ['commence', 'start'],
  ['open', 'open'],
  ['close', 'close'],
  ['stop', 'stop'],
  ['restart', 'restart'],
  ['update', 'update'],
  ['occur', 'perform'],
  ['follow', 'perform'],
]);

const isInert = ({ subject }: Clause, { discourse }: Context): boolean => {
  const thing = subject && discourse.thingOf(subject);
  return thing !== undefined && !discourse.things.isAgent(thing);
};

/** "The form goes to billing" is "the form is sent to billing". */
function undergone(clause: Clause, context: Context): Clause | undefined {
  const { object, particle: _, ...rest } = clause;
  const happens = clause.verb === 'take' && object?.head.lemma === 'place';
  const verb = happens ? 'perform' : object || clause.complement ? undefined : UNDERGOING.get(clause.verb);
  if (!verb || clause.passive || !(happens || isInert(clause, context)) || isProcess(clause.subject, context))
    return undefined;
  const directed = clause.obliques.some(({ preposition }) => /\bto$/.test(preposition));
  const named = clause.subject && clauseBehind(clause.subject, context.vocabulary);
  const fits =
    verb === 'perform'
      ? happens || (named !== undefined && clause.marker === '')
      : directed || !/^(send|move|pass)$/.test(verb);
  return fits ? { ...rest, verb, passive: true } : undefined;
}

function contracted(clause: Clause): Clause | undefined {
  const verb = VERB_AND_NOUN.get(`${clause.verb} ${clause.object?.head.lemma}`);
  const of = [...(clause.object?.attachments ?? []), ...clause.obliques].find(
    ({ preposition }) => preposition === 'of',
  );
  return verb && of
    ? { ...clause, verb, object: of.phrase, obliques: clause.obliques.filter((one) => one !== of) }
    : undefined;
}

export const plainly = (clause: Clause, context: Context): Clause =>
  contracted(clause) ?? undergone(clause, context) ?? clause;
