// A main clause, with all that hangs on it, as statements.

import { type Clause, membersOf, wording } from '../english/clauses/clause.js';
import type { Body } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { isCommentary } from './commentary.js';
import { type Context, statement } from './context.js';
import { isAboutProcess, steering } from './control.js';
import { sequels, ungapped } from './ellipsis.js';
import { ensures, expectationsOf, goalOf, isState } from './expectations.js';
import { unframed } from './frames.js';
import { plainly } from './idioms.js';
import { isTime } from './roles.js';
import { callOf, isCall } from './steps.js';
import { fused, inParallel, loopOver, optional } from './structures.js';
import { surroundingsOf } from './surroundings.js';
import { isStative } from './verbs.js';

const TOGETHER = /\b(simultaneously|concurrently|in parallel|in (any|either|arbitrary) order)\b/;
const OPTIONAL = /^(may|can|could|might|should|try)$/;

function isAction(clause: Clause): boolean {
  const narrated =
    clause.form === 'past' || (clause.perfect && clause.marker === '' && !clause.modal && clause.form === 'present');
  const denied = clause.negated || clause.subject?.determiner === 'no' || clause.modal === 'would';
  return clause.form !== 'fragment' && !isStative(clause) && !narrated && !denied;
}

/** "Do the following", "proceed as follows": the steps are in the list after it. */
const pointsAhead = ({ verb, words }: Clause): boolean =>
  /^(do|follow|perform|take|carry|complete|proceed|use|apply|execute|choose|work|go|look|run|handle)$/.test(verb) &&
  /\b(the following|as follows|like this|(these|the next) steps|steps below)\b/.test(wording(words));

function core(clause: Clause, remarks: readonly Span[], context: Context): Body {
  const steered = steering(clause, context);
  if (steered) return steered;
  const goal = goalOf(clause);
  const checks = ensures(clause) && (clause.form === 'imperative' || clause.modal !== undefined);
  if (goal && isState(goal) && !checks) return expectationsOf(goal, context);
  const anaphoric = clause.verb === 'do' && clause.passive && clause.subject?.pronoun;
  if (isCall(clause, context) && !clause.negated) return [callOf(clause, [], context)];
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

const inThePresent = (clause: Clause): Clause => (clause.form === 'past' ? { ...clause, form: 'present' } : clause);

/** The steps of a clause that hangs on another: "after she has signed it". */
export const subordinate = (clause: Clause, context: Context): Body =>
  sequence(unframed(clause, context).map(inThePresent), context);

function action(said: Clause, context: Context): Body {
  const clause = plainly(said, context);
  if (isCommentary(clause, context) && !isCall(clause, context)) return [];
  const around = surroundingsOf(clause, (inner) => subordinate(inner, context), context);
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
  const together = clauses.some(({ words }) => TOGETHER.test(wording(words)));
  const bodies = groups.map((group) => {
    const options = group.map(({ body }) => body).filter((body) => body.length > 0);
    const { modal, adverbs, span } = group[0]?.clause ?? first;
    const word = OPTIONAL.test(modal ?? '')
      ? modal
      : adverbs.find((adverb) => /^(optionally|sometimes|occasionally|possibly)$/.test(adverb));
    if (options.length > 1)
      return [statement(context, span, { kind: 'choose', options, annotations: word ? [word] : [] })];
    return word ? optional(options.flat(), word, first.modal === word ? first.span : span, context) : options.flat();
  });
  return together ? inParallel(bodies, first.span, context) : fused(bodies.flat());
}
