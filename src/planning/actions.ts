// A main clause, with all that hangs on it, as statements.
import { type Clause, membersOf, type Oblique, type Phrase, wording } from '../english/clauses/clause.js';
import type { Body } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { circumstance } from './conditions.js';
import { type Context, statement } from './context.js';
import { isAboutProcess, steering } from './control.js';
import { sequels, ungapped } from './ellipsis.js';
import { ensures, expectationsOf, goalOf, isState } from './expectations.js';
import { unframed } from './frames.js';
import { clauseBehind } from './nominals.js';
import { callOf } from './steps.js';
import {
  awaited,
  conditional,
  guarded,
  inParallel,
  loopOver,
  optional,
  repeatedUntil,
  type Wrap,
} from './structures.js';
import { EARLIER, isCondition, isEvent, isRecap, isTrigger, triggersOf } from './triggers.js';
import { isStative } from './verbs.js';

const OPTIONAL = /^(may|can|could|might|should)$/;
const isTensed = ({ form }: Clause): boolean => form === 'present' || form === 'past';

function isAction(clause: Clause): boolean {
  const narrated =
    clause.form === 'past' || (clause.perfect && clause.marker === '' && !clause.modal && clause.form === 'present');
  const denied = clause.negated || clause.subject?.determiner === 'no' || clause.modal === 'would';
  return clause.form !== 'fragment' && !isStative(clause) && !narrated && !denied;
}

interface Surroundings {
  readonly before: Body[];
  readonly after: (() => Body)[];
  readonly wraps: Wrap[];
  readonly remarks: Span[];
  readonly absorbed: Oblique[];
}

function takeAdverbial(adverbial: Clause, host: Clause, around: Surroundings, context: Context): void {
  const { marker, form } = adverbial;
  const goal = goalOf(adverbial);
  const steps = (): Body =>
    sequence(
      unframed(adverbial, context).map((one) => ({ ...one, form: one.form === 'past' ? 'present' : one.form })),
      context,
    );
  const hostIsEmpty = isAboutProcess(host, context) || isStative(host);
  if (goal && isState(goal)) around.after.push(() => expectationsOf(goal, context));
  else if (isCondition(adverbial, context)) around.wraps.push(guarded(adverbial, context));
  else if (isTrigger(adverbial, context)) around.before.push(awaited(triggersOf(adverbial, context), context));
  else if (EARLIER.test(marker) && marker !== 'when') around.before.push(isRecap(adverbial, context) ? [] : steps());
  else if (marker === 'until') around.wraps.push(repeatedUntil(adverbial, context));
  else if (marker === 'while' && isEvent(adverbial, context)) {
    const other = steps();
    const fronted = adverbial.head.index < host.head.index;
    around.wraps.push((body) => inParallel(fronted ? [other, body] : [body, other], host.extent, context));
  } else if (
    marker === 'before' &&
    (form === 'gerund' || isTensed(adverbial)) &&
    adverbial.head.index > host.head.index &&
    adverbial.subject === host.subject
  )
    around.after.push(steps);
  else if (form === 'gerund' && /^(by|with)$/.test(marker) && isAboutProcess(host, context)) around.after.push(steps);
  else if (adverbial.verb === 'follow' && adverbial.passive)
    around.after.push(() => adverbial.adverbials.flatMap((one) => sequence(unframed(one, context), context)));
  else if (marker === '' && form === 'present' && adverbial.subject && adverbial.head.index > host.head.index)
    around.after.push(steps);
  else if (form === 'infinitive' && /^(invoke|use|call)$/.test(host.verb) && host.passive && !hostIsEmpty)
    around.after.push(steps);
  else around.remarks.push(adverbial.extent);
}

const CASE = /^(in (?:the )?(?:case|event) of)$/;

/** "In case of rejection", "upon receipt of the form", "for each invoice". */
function takeOblique(oblique: Oblique, host: Clause, around: Surroundings, context: Context): void {
  const { preposition, phrase } = oblique;
  const of = phrase.attachments.find((attachment) => attachment.preposition === 'of')?.phrase;
  const occasion = CASE.test(preposition)
    ? phrase
    : preposition === 'in' && /^(case|event)$/.test(phrase.head.lemma)
      ? of
      : undefined;
  const event =
    EARLIER.test(preposition) && (preposition !== 'on' || phrase.determiner === 'bare')
      ? clauseBehind(phrase, context.vocabulary)
      : undefined;
  if (occasion) {
    const condition = circumstance(occasion.words, context);
    around.wraps.push(conditional(condition, condition.span, context));
  } else if (event?.subject && phrase.head.index < host.head.index)
    around.before.push(awaited(triggersOf(event, context), context));
  else if (preposition === 'for' && phrase.determiner === 'each' && !isTime(phrase, context))
    around.wraps.push(loopOver(phrase, context));
  else return;
  around.absorbed.push(oblique);
}

const isTime = (phrase: Phrase, { vocabulary }: Context): boolean =>
  vocabulary.domain.nouns.get(phrase.head.lemma) === 'Time';

/** "Do the following", "proceed as follows": the steps are in the list after it. */
const pointsAhead = ({ verb, words }: Clause): boolean =>
  /^(do|follow|perform|take|carry|complete|proceed|use|apply|execute|choose)$/.test(verb) &&
  /\b(the following|as follows|(these|the next|the) steps)\b/.test(wording(words));

function core(clause: Clause, remarks: readonly Span[], context: Context): Body {
  const steered = steering(clause, context);
  if (steered) return steered;
  const goal = goalOf(clause);
  const checks = ensures(clause) && (clause.form === 'imperative' || clause.modal !== undefined);
  if (goal && isState(goal) && !checks) return expectationsOf(goal, context);
  const anaphoric = clause.verb === 'do' && clause.passive && clause.subject?.pronoun;
  if (!isAction(clause) || anaphoric || pointsAhead(clause) || (goal && !checks)) return [];
  const about = clause.complement ? [clause.complement.extent] : [];
  const each = [
    clause.object,
    clause.passive ? clause.subject : undefined,
    ...clause.obliques.map(({ phrase }) => phrase),
  ]
    .flatMap((phrase) => (phrase ? membersOf(phrase) : []))
    .find((phrase) => phrase.determiner === 'each' && !isTime(phrase, context));
  const loop = each ? loopOver(each, context) : undefined;
  const calls = ungapped(clause).map((one) => callOf(one, [...about, ...remarks], context));
  return loop ? loop(calls) : calls;
}

function action(clause: Clause, context: Context): Body {
  const around: Surroundings = { before: [], after: [], wraps: [], remarks: [], absorbed: [] };
  for (const oblique of clause.obliques) takeOblique(oblique, clause, around, context);
  for (const adverbial of clause.adverbials) takeAdverbial(adverbial, clause, around, context);
  const bare = { ...clause, obliques: clause.obliques.filter((oblique) => !around.absorbed.includes(oblique)) };
  const own = core(bare, around.remarks, context);
  const next =
    own.length === 0 ? [] : sequels(clause).flatMap((relative) => sequence(unframed(relative, context), context));
  const later = around.after.flatMap((steps) => steps());
  const stops = own.filter(({ kind }) => kind === 'stop');
  const body = [...own.filter((one) => !stops.includes(one)), ...next, ...later, ...stops];
  if (body.length === 0 && !isAboutProcess(clause, context)) return [];
  return [...around.before.flat(), ...around.wraps.reduceRight<Body>((inner, wrap) => wrap(inner), body)];
}

/** Clauses that are joined by "and" and "or". */
export function sequence(clauses: readonly Clause[], context: Context): Body {
  const [first] = clauses;
  if (!first) return [];
  const groups: { clause: Clause; body: Body }[][] = [[]];
  clauses.forEach((clause, i) => {
    // In "approves, amends or rejects", the commas mean what the last conjunction does.
    const link = clauses.slice(i).find((one) => one.link !== '')?.link;
    const group = groups.at(-1) ?? [];
    const part = { clause, body: action(clause, context) };
    if (i > 0 && link === 'or') group.push(part);
    else groups.push([part]);
  });
  const together = clauses.some(({ adverbs }) =>
    adverbs.some((adverb) => /^(simultaneously|concurrently)$/.test(adverb)),
  );
  const bodies = groups.map((group) => {
    const options = group.map(({ body }) => body).filter((body) => body.length > 0);
    const { modal, span } = group[0]?.clause ?? first;
    const word = modal !== undefined && OPTIONAL.test(modal) ? modal : undefined;
    if (options.length > 1)
      return [statement(context, span, { kind: 'choose', options, annotations: word ? [word] : [] })];
    return word ? optional(options.flat(), word, span, context) : options.flat();
  });
  return together ? inParallel(bodies, first.span, context) : bodies.flat();
}
