// A parsed stretch of a sentence as moves.

import { type Clause, chainOf, wording } from '../english/clauses/clause.js';
import type { Cue } from '../english/clauses/pieces.js';
import type { Word } from '../english/tree.js';
import type { Body } from '../language/tree.js';
import { sequence, subordinate } from './actions.js';
import { type Context, isProcess, statement } from './context.js';
import { begins, isAboutProcess, stepLabel, stepNumberIn } from './control.js';
import { applied, joined } from './expressions.js';
import { unframed } from './frames.js';
import type { Move } from './moves.js';
import { awaited, loopOver, optional, repeatedUntil } from './structures.js';
import { surroundingsOf } from './surroundings.js';
import { EARLIER, generalised, isCondition, isTrigger, triggersOf } from './triggers.js';

const ATTACHING = ['otherwise', 'in-that-case', 'former', 'latter', 'alternatively', 'meanwhile'] as const;

/** "This is repeated for each part", "Repeat until the light turns green". */
function repetition(clause: Clause, context: Context): Move | undefined {
  const whole = isProcess(clause.subject, context) && !clause.passive;
  const what = clause.passive || whole ? clause.subject : (clause.object ?? clause.subject);
  const general =
    !what || what.pronoun || isProcess(what, context) || /^(step|activity|cycle|loop)$/.test(what.head.lemma);
  if (clause.verb !== 'repeat' || !general || clause.adverbials.some((one) => isCondition(one, context)))
    return undefined;
  const each = clause.obliques
    .flatMap((one) => [one, ...one.phrase.attachments])
    .concat(what?.attachments ?? [])
    .find(({ preposition, phrase }) => preposition === 'for' && /^(each|all)$/.test(phrase.determiner));
  const until = clause.adverbials.find(({ marker }) => marker === 'until');
  const number = stepNumberIn(clause);
  const reach = { kind: 'repeat', ...(number !== undefined && { from: stepLabel(number) }) } as const;
  const item = each && context.discourse.thingOf(each.phrase)?.name;
  if (each) return { ...reach, loop: loopOver(each.phrase, context), ...(item !== undefined && { item }) };
  if (until) return { ...reach, loop: repeatedUntil(until, context), whole };
  const asNeeded = /\bas (necessary|needed|required)\b/.test(wording(clause.sentence));
  const enough = applied(context.vocabulary.relation('enough', []), [], clause.span);
  return asNeeded
    ? { ...reach, loop: (body) => [statement(context, clause.span, { kind: 'repeat', body, until: enough })] }
    : undefined;
}

/** A list after a sentence is read as part of it only where the sentence governs it. */
interface Tail {
  readonly read: () => Body;
  readonly always: boolean;
}

/** A lead-in may stop short of its main clause: "If the book is damaged:", "For each invoice:". */
function completed(clause: Clause): Clause {
  const { head, words, span, extent, sentence } = clause;
  const empty: Clause = {
    head: { ...head, index: Number.POSITIVE_INFINITY },
    words,
    span,
    extent,
    sentence,
    verb: 'be',
    form: 'fragment',
    passive: false,
    perfect: false,
    negated: false,
    marker: '',
    link: '',
    obliques: [],
    adverbs: [],
    adverbials: [],
    conjuncts: [],
  };
  if (clause.form === 'fragment' && clause.predicate?.preposition && !clause.subject)
    return { ...empty, obliques: [clause.predicate] };
  return clause.marker === '' ? clause : { ...empty, adverbials: [clause] };
}

/** What comes after "followed by" is a step, even if it is only a noun. */
function carriedOut(clause: Clause): Clause {
  const { predicate, ...rest } = clause;
  return predicate
    ? { ...rest, verb: 'perform', form: 'present', passive: true, subject: predicate.phrase }
    : { ...clause, form: 'present' };
}

/** What stands before the first verb governs every verb after it, up to the next clause that opens with a condition. */
function governed(clauses: readonly Clause[], tail: Tail | undefined, context: Context): Body {
  const [first, ...rest] = clauses;
  if (!first) return [];
  const fronted = (clause: Clause): Clause[] =>
    clause.adverbials.filter((one) => one.head.index < clause.head.index && isCondition(one, context));
  const precedes = ({ index }: Word): boolean => index < first.head.index;
  const last = rest.at(-1);
  const trails = (one: Clause): boolean =>
    last !== undefined && one.head.index > last.head.index && isCondition(one, context);
  const { subject: _, ...impersonal } = first;
  const opener = {
    ...(isProcess(first.subject, context) ? first : impersonal),
    adverbials: first.adverbials.filter(
      (one) =>
        trails(one) ||
        (precedes(one.head) && (isCondition(one, context) || isTrigger(one, context) || EARLIER.test(one.marker))),
    ),
    obliques: first.obliques.filter(({ phrase }) => precedes(phrase.head)),
  };
  const { before, wraps, absorbed } = surroundingsOf(opener, (inner) => subordinate(inner, context), context);
  const bare = {
    ...first,
    adverbials: first.adverbials.filter((one) => !opener.adverbials.includes(one)),
    obliques: first.obliques.filter((one) => !absorbed.includes(one)),
  };
  const end = rest.findIndex((clause) => fronted(clause).length > 0);
  const steps = sequence([bare, ...(end < 0 ? rest : rest.slice(0, end))], context);
  const listed = end < 0 && tail && (wraps.length > 0 || tail.always) ? tail.read() : [];
  const body = wraps.reduceRight<Body>((inner, wrap) => wrap(inner), [...steps, ...listed]);
  const opening = body.length > 0 || tail || isAboutProcess(first, context) ? before.flat() : [];
  return [...opening, ...body, ...(end < 0 ? [] : governed(rest.slice(end), tail, context))];
}

/** `list` gives the statements of a list that the sentence leads into. */
export function movesOf(
  clause: Clause,
  cues: readonly Cue[],
  list: (() => Body) | undefined,
  context: Context,
): Move[] {
  const repeated = chainOf(clause).length === 1 ? repetition(clause, context) : undefined;
  if (repeated) return [repeated];
  const [first, ...rest] = unframed(
    cues.includes('followed') ? carriedOut(clause) : list ? completed(clause) : clause,
    context,
  );
  if (!first) return [];
  const kind = ATTACHING.find((cue) => cues.includes(cue)) ?? 'next';
  const opening = first.adverbials.find(
    (one) =>
      isTrigger(one, context) &&
      /^when/.test(one.marker) &&
      (one.head.index < first.head.index || begins(first, context) || one.marker === 'whenever'),
  );
  const trigger = kind === 'next' ? opening : undefined;
  const [pattern, ...patterns] = trigger ? triggersOf(trigger, context) : [];
  const general = trigger && pattern && generalised(joined('and', pattern, ...patterns), trigger, context);
  const shapes = /\b(one|any|either) of\b|\bparallel\b|\bany order\b|\bsame time\b/.test(wording(clause.sentence));
  const tail = list && { read: list, always: kind !== 'next' || trigger !== undefined || shapes };
  const steps = governed(
    [{ ...first, adverbials: first.adverbials.filter((one) => one !== trigger) }, ...rest],
    tail,
    context,
  );
  const chance = cues.find((cue) => cue === 'optionally' || cue === 'sometimes');
  const body = chance ? optional(steps, chance, clause.span, context) : steps;
  if (!trigger || !pattern || !general) return [{ kind, body, sequel: cues.includes('next') }];
  if (body.length === 0 && !begins(first, context) && !isProcess(first.subject, context)) return [];
  return [
    {
      kind: 'trigger',
      recurring: trigger.marker === 'whenever',
      pattern: general,
      waits: awaited([pattern, ...patterns], context),
      body,
      span: trigger.span,
    },
  ];
}
