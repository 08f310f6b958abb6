// What hangs on a clause and bears on the flow: its conditions, what comes before and after it, and its loops.
import type { Clause, Oblique } from '../english/clauses/clause.js';
import { isTensed } from '../english/clauses/faults.js';
import type { Body } from '../language/tree.js';
import type { Span } from '../source/span.js';
import { boundOn, conditionOf } from './conditions.js';
import type { Context } from './context.js';
import { begins, isAboutProcess } from './control.js';
import { expectationsOf, goalOf, isState } from './expectations.js';
import { circumstance } from './facts.js';
import { clauseBehind } from './nominals.js';
import { isTime } from './roles.js';
import { awaited, conditional, guarded, inParallel, loopOver, repeatedUntil, type Wrap } from './structures.js';
import { EARLIER, isCondition, isEvent, isRecap, isTrigger, triggersOf } from './triggers.js';
import { BEGINNING } from './verbs.js';

export interface Surroundings {
  readonly before: Body[];
  readonly after: (() => Body)[];
  readonly wraps: Wrap[];
  /** What says why or how, and is kept as an annotation. */
  readonly remarks: Span[];
  readonly absorbed: Oblique[];
}

type Steps = (clause: Clause) => Body;

const CASE = /^(in (?:the )?(?:case|event) of)$/;

/** Whether an adverbial clause is a step that comes with or after its host's. */
function isSequel({ marker, form, subject, head }: Clause, host: Clause, context: Context): boolean {
  const trails = head.index > host.head.index;
  if (marker === 'before') return trails && subject === host.subject;
  if (form === 'gerund')
    return (
      /^(by|with|)$/.test(marker) && (isAboutProcess(host, context) || (marker === 'by' && BEGINNING.has(host.verb)))
    );
  if (form === 'infinitive') return /^(invoke|use|call)$/.test(host.verb) && host.passive;
  return marker === '' && form === 'present' && subject !== undefined && trails;
}

/** "Having received the keys, …" */
const isPerfectParticiple = ({ marker, words: [first] }: Clause): boolean =>
  marker === '' && first?.text.toLowerCase() === 'having';

function takeAdverbial(adverbial: Clause, host: Clause, around: Surroundings, steps: Steps, context: Context): void {
  const { marker } = adverbial;
  const goal = goalOf(adverbial);
  const marksTheEnd = marker === 'when' && isAboutProcess(host, context) && adverbial.head.index > host.head.index;
  const meanwhile =
    marker === 'while' && isEvent(adverbial, context) && (host.modal !== 'shall' || !isTensed(adverbial));
  if (goal && isState(goal)) around.after.push(() => expectationsOf(goal, context));
  else if (marksTheEnd || isTrigger(adverbial, context))
    around.before.push(awaited(triggersOf(adverbial, context), context));
  else if (meanwhile) {
    const other = steps(adverbial);
    const fronted = adverbial.head.index < host.head.index;
    around.wraps.push((body) => inParallel(fronted ? [other, body] : [body, other], host.extent, context));
  } else if (isCondition(adverbial, context) || /^(while|when)$/.test(marker))
    around.wraps.push(guarded(adverbial, context));
  else if (EARLIER.test(marker) || isPerfectParticiple(adverbial))
    around.before.push(
      isRecap(adverbial, context)
        ? []
        : steps(adverbial.verb === 'have' ? (adverbial.complement ?? adverbial) : adverbial),
    );
  else if (marker === 'until') around.wraps.push(repeatedUntil(adverbial, context));
  else if (isSequel(adverbial, host, context)) around.after.push(() => steps(withDoer(adverbial, host, context)));
  else around.remarks.push(adverbial.extent);
}

/** "The process starts with a clerk opening the post." */
function withDoer(clause: Clause, host: Clause, context: Context): Clause {
  const doer = begins(host, context)
    ? host.obliques.find(({ preposition, phrase }) => preposition === 'with' && phrase.head.index < clause.head.index)
    : undefined;
  return doer ? { ...clause, subject: doer.phrase } : clause;
}

/** "In case of rejection", "upon receipt of the form", "for each invoice". */
function takeOblique(oblique: Oblique, host: Clause, around: Surroundings, steps: Steps, context: Context): void {
  const { preposition, phrase } = oblique;
  const of = phrase.attachments.find((attachment) => attachment.preposition === 'of')?.phrase;
  const occasion = CASE.test(preposition)
    ? phrase
    : preposition === 'in' && /^(case|event)$/.test(phrase.head.lemma)
      ? of
      : undefined;
  const opens = preposition === 'with' && begins(host, context);
  const event =
    opens || (EARLIER.test(preposition) && (preposition !== 'on' || phrase.determiner === 'bare'))
      ? clauseBehind(phrase, context.vocabulary)
      : undefined;
  const doing = opens ? phrase.relatives.find(({ form }) => form === 'gerund') : undefined;
  if (occasion) {
    const condition = circumstance(occasion.words, context);
    around.wraps.push(conditional(condition, condition.span, context));
  } else if (doing) around.after.push(() => steps({ ...doing, subject: phrase }));
  else if (event?.subject && opens) around.after.push(() => steps(event));
  else if (event?.subject && phrase.head.index < host.head.index)
    around.before.push(awaited(triggersOf(event, context), context));
  else if (preposition === 'for' && phrase.determiner === 'each' && !isTime(phrase, context))
    around.wraps.push(loopOver(phrase, context));
  else return;
  around.absorbed.push(oblique);
}

/** "Applications that are incomplete are returned", "Amounts under 200 are approved": the step is only for such. */
function restriction({ subject }: Clause, context: Context): Wrap[] {
  if (!subject || subject.pronoun || subject.determiner === 'definite') return [];
  const relative = subject.relatives.find(
    (one) => isTensed(one) && one.subject?.antecedent && one.sentence[one.subject.head.index - 1]?.text !== ',',
  );
  const condition = relative ? conditionOf(relative, context) : boundOn(subject, context);
  return condition ? [conditional(condition, condition.span, context)] : [];
}

/** `steps` reads a subordinate clause as steps of its own. */
export function surroundingsOf(clause: Clause, steps: Steps, context: Context): Surroundings {
  const around: Surroundings = { before: [], after: [], wraps: [], remarks: [], absorbed: [] };
  around.wraps.push(...restriction(clause, context));
  for (const oblique of clause.obliques) takeOblique(oblique, clause, around, steps, context);
  for (const adverbial of clause.adverbials) takeAdverbial(adverbial, clause, around, steps, context);
  return around;
}
