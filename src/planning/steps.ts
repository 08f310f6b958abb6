// One clause as a call.
import { type Clause, lower, membersOf, type Oblique, type Phrase, phrasesIn } from '../english/clauses/clause.js';
import { spanOf } from '../english/clauses/node.js';
import { isKindOf } from '../language/domain.js';
import { safeName } from '../language/names.js';
import type { Call, Expression, Parameter } from '../language/tree.js';
import { cover, type Span } from '../source/span.js';
import { type Callable, type Context, quote, statement } from './context.js';
import { anything, likeliest } from './expressions.js';
import { clauseBehind } from './nominals.js';
import { ownerOf } from './references/naming.js';
import { type Casting, cast, isManner, termOf, trimmed, verbOf } from './roles.js';
import { LIGHT, MOTION } from './verbs.js';

/** Adverbs that only order or stress a step, which the program itself shows. */
const UNREMARKABLE =
  /^(optionally|occasionally|possibly|then|also|now|first|next|finally|again|back|either|both|just|only|too|so|not|n't|never|however|afterwards?|subsequently|later|therefore|thus|please|simultaneously|concurrently|well|as|up|out|over|on|off|away)$/;

const MOST_WORDS_IN_A_TITLE = 8;

/** Where a phrase and its preposition stand. */
function extentOf({ preposition, phrase }: Oblique, clause: Clause): Span {
  const start = (phrase.words[0]?.index ?? 0) - preposition.split(' ').filter(Boolean).length;
  return cover(spanOf(phrase.words), ...clause.words.filter(({ index }) => index === start).map(({ span }) => span));
}

/** "Carries out a check of the brakes" is "checks the brakes". */
function unlightened(clause: Clause, context: Context): Clause {
  const noun = clause.passive ? clause.subject : clause.object;
  const light = /^(perform|conduct|carry_out|undertake|do)$/.test(verbOf(clause, context).verb);
  const behind = light && noun && noun.conjuncts.length === 0 ? clauseBehind(noun, context.vocabulary) : undefined;
  if (!behind?.subject) return clause;
  const { particle: _, ...plain } = clause;
  return { ...plain, verb: behind.verb, [clause.passive ? 'subject' : 'object']: behind.subject };
}

/** The procedure that a clause calls: by its title ("follows the Refund procedure"), or by its verb. */
function calleeOf(clause: Clause, verb: string, { callables, procedure }: Context): Callable | undefined {
  const byVerb = callables.get(verb);
  if (byVerb?.roles.length) return byVerb.name === procedure ? undefined : byVerb;
  if (!LIGHT.has(verb) && !/^(see|go|go_to|proceed|refer|refer_to|trigger|begin|launch|activate|repeat)$/.test(verb))
    return undefined;
  const said = clause.form === 'imperative' ? clause.sentence.slice(clause.head.index) : clause.words;
  const words = said.filter(({ pos }) => pos !== 'PUNCT').flatMap((word) => lower(word).split(/[- ]/));
  const phrases = words.flatMap((_, from) =>
    words.slice(from, from + MOST_WORDS_IN_A_TITLE).map((__, more) => words.slice(from, from + more + 1).join(' ')),
  );
  return phrases
    .map((phrase) => callables.get(phrase))
    .find((one) => one?.roles.length === 0 && one.name !== procedure);
}

/** Whether a clause sends the reader to another section. */
export const isCall = (clause: Clause, context: Context): boolean =>
  calleeOf(clause, verbOf(clause, context).verb, context)?.roles.length === 0;

function omitted(parameter: Parameter, index: number, clause: Clause, context: Context): Expression {
  if (index === 0) return context.terms.omitted(clause, 'actor');
  const isAgent = isKindOf(context.vocabulary.domain, parameter.type, 'Agent');
  // What is checked or decided may be a whole clause, and what is done in the passive has been named.
  const spelledOut =
    !isAgent &&
    (clause.complement !== undefined || clause.passive || clause.adverbials.some(({ marker }) => marker === 'whether'));
  const movesItself = !isAgent && MOTION.has(clause.verb) && clause.obliques.length > 0;
  if (parameter.optional || spelledOut || movesItself) return anything(clause.head.span);
  return context.terms.omitted(clause, isAgent ? 'agent' : 'thing');
}

/** An owner that the name of a thing does not show: "its size". */
function ownersOf({ players }: Casting, context: Context): Oblique[] {
  const actor = players[0] && context.discourse.thingOf(players[0]);
  return players
    .slice(1)
    .flatMap((phrase) => (phrase ? membersOf(phrase) : []))
    .flatMap((phrase) => ownerOf(phrase) ?? [])
    .filter((owner) => !actor || context.discourse.thingOf(owner) !== actor)
    .filter(
      (owner) =>
        (owner.pronoun && /^(its?|their|them)$/.test(lower(owner.head))) || context.discourse.isLoopItem(owner),
    )
    .map((phrase) => ({ preposition: 'of', phrase }));
}

function annotationsOf(clause: Clause, manner: readonly Oblique[], context: Context): string[] {
  const inside = (oblique: Oblique): boolean =>
    manner.some((other) => other !== oblique && phrasesIn(other.phrase).includes(oblique.phrase));
  const adverbs = clause.adverbs.filter((adverb) => !UNREMARKABLE.test(adverb) && /ly$/.test(adverb));
  const spans = manner.filter((oblique) => !inside(oblique)).map((oblique) => extentOf(oblique, clause));
  return [...adverbs, ...spans.map((span) => quote(span, context))];
}

function record(call: Call, patient: Phrase | undefined, context: Context): void {
  const [actor, object] = call.args.map(likeliest);
  context.deeds.push({
    id: call.id,
    verb: call.name,
    ...(actor?.kind === 'name' && call.args[0]?.span.start !== call.at.start && { actor: actor.name }),
    ...(object?.kind === 'name' && { object: object.name }),
    ...(patient && { noun: patient.head.lemma }),
  });
}

/** `remarks` are the parts of the sentence that say why or how, and are kept as annotations. */
export function callOf(said: Clause, remarks: readonly Span[], context: Context): Call {
  const clause = unlightened(said, context);
  const at = clause.head.span;
  const callee = calleeOf(clause, verbOf(clause, context).verb, context);
  if (callee?.roles.length === 0)
    return statement(context, clause.span, { kind: 'call', name: callee.name, at, args: [], extras: [], again: false });
  const casting = cast(clause, context);
  const { parameters } = casting.routine;
  const args = parameters.map((parameter, i) => {
    const phrase = casting.players[i];
    return phrase ? termOf(phrase, context) : omitted(parameter, i, clause, context);
  });
  const manner = casting.rest.filter((oblique) => isManner(oblique, context));
  const inManner = new Set(manner.flatMap(({ phrase }) => phrasesIn(phrase)));
  const extras = [...ownersOf(casting, context), ...casting.rest.filter(({ phrase }) => !inManner.has(phrase))];
  const required = parameters.findLastIndex(({ optional }) => !optional) + 1;
  const alternatives = casting.players
    .filter((phrase) => phrase?.disjunctive)
    .map((phrase) => spanOf(phrase?.words ?? []));
  const call: Call = statement(context, clause.span, {
    kind: 'call',
    name: callee?.name ?? casting.verb,
    at,
    args: callee ? callee.roles.map((_, i) => args[i] ?? anything(at)) : trimmed(args, required),
    extras: extras
      .map(({ preposition, phrase }) => ({ word: safeName(preposition), value: termOf(phrase, context) }))
      .filter(({ value }) => value.kind !== 'anything'),
    again: clause.adverbs.includes('again'),
    annotations: [
      ...annotationsOf(clause, manner, context),
      ...[...alternatives, ...remarks].map((span) => quote(span, context)),
    ],
  });
  if (!callee && !context.vocabulary.isListed(casting.verb) && !context.vocabulary.ruled.has(casting.verb))
    context.doubtful.add(call.id);
  // "Prepares documentation" names an activity more than a product.
  const made = casting.routine.creates.length > 0 ? casting.players[1] : undefined;
  if (made?.determiner === 'bare' && !made.plural && made.modifiers.length === 0) context.doubtful.add(call.id);
  record(call, casting.players[1], context);
  return call;
}
