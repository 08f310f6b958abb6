// Clauses about the flow itself: it begins, ends, goes on or goes back.
import { type Clause, lower, wording } from '../english/clauses/clause.js';
import { safeName } from '../language/names.js';
import type { Body } from '../language/tree.js';
import { type Context, type Deed, isProcess, statement } from './context.js';
import { verbBehind } from './nominals.js';
import { BEGINNING, CONTINUING, ENDING } from './verbs.js';

const STEP_NUMBER = /\b(?:step|item|point)s? (\d+(?:\.\d+)*[a-z]?\d*)\b/;

/** The parser may take "to step 3" for a clause of its own, so the words after the verb count too. */
export const stepNumberIn = ({ words, sentence, head }: Clause): string | undefined =>
  STEP_NUMBER.exec(wording([...words, ...sentence.slice(head.index + 1, head.index + 5)]))?.[1];

export const stepLabel = (number: string): string => safeName(`step ${number}`);

/** The verb that a clause says of the process, through "is considered to be complete" and the like. */
const aspectOf = (clause: Clause): string =>
  clause.verb === 'be'
    ? clause.head.lemma.replace(/^(over|finished|completed|done)$/, 'end')
    : clause.verb === 'consider' && clause.complement
      ? aspectOf(clause.complement)
      : clause.verb;

export function isAboutProcess(clause: Clause, context: Context): boolean {
  const aspect = aspectOf(clause);
  const isAspect = BEGINNING.has(aspect) || ENDING.has(aspect) || CONTINUING.has(aspect);
  const bare = clause.object?.modifiers.every((word) => /^(process|entire|whole|use)$/.test(lower(word)));
  return (
    isAspect &&
    (isProcess(clause.subject, context) || (isProcess(clause.object, context) && (ENDING.has(aspect) || bare === true)))
  );
}

export const begins = (clause: Clause, context: Context): boolean =>
  isAboutProcess(clause, context) && BEGINNING.has(aspectOf(clause));

const ends = (clause: Clause, context: Context): boolean =>
  (isAboutProcess(clause, context) && ENDING.has(aspectOf(clause))) ||
  (clause.form === 'imperative' && /^(stop|exit|abort|end)$/.test(clause.verb) && !clause.object && !clause.complement);

/** The earlier step that "the review is repeated" or "goes back to check it" means. */
function earlierDeed(clause: Clause, context: Context): Deed | undefined {
  const inner = [clause.complement, ...clause.adverbials].filter(
    (one) => one?.form === 'infinitive' || one?.form === 'gerund',
  );
  const words = clause.words.filter(
    (word) =>
      word !== clause.head && /NOUN|VERB/.test(word.pos) && !/^(process|step|phase|stage|procedure)$/.test(word.lemma),
  );
  const verbs = [...inner.map((one) => one?.verb), ...words.map(({ lemma }) => verbBehind(lemma, context.vocabulary))];
  const deeds = context.deeds.filter(({ id }) => id >= 0);
  return (
    deeds.findLast(({ verb }) => verbs.includes(verb)) ??
    deeds.find(({ noun }) => words.some(({ lemma }) => lemma === noun))
  );
}

function resumeAt(deed: Deed, clause: Clause, context: Context): Body {
  const label = context.targets.get(deed.id) ?? safeName(`${deed.verb} ${deed.object ?? 'step'}`);
  const isTaken = !context.targets.has(deed.id) && [...context.targets.values()].includes(label);
  context.targets.set(deed.id, isTaken ? `${label}_${deed.id}` : label);
  return [statement(context, clause.span, { kind: 'resume', label: context.targets.get(deed.id) ?? label })];
}

/** The statements of a clause that steers the flow; none for one that only says it goes on; undefined for any other. */
export function steering(clause: Clause, context: Context): Body | undefined {
  const number = stepNumberIn(clause);
  if (number !== undefined && (CONTINUING.has(clause.verb) || clause.verb === 'start'))
    return [statement(context, clause.span, { kind: 'resume', label: stepLabel(number) })];
  if (ends(clause, context)) return [statement(context, clause.span, { kind: 'stop' })];
  const goesBack =
    /^(go|loop|jump|move|return|start|begin)$/.test(clause.verb) &&
    isProcess(clause.subject, context) &&
    /\b(back|again|over|returns?)\b/.test(wording(clause.words));
  const repeats =
    /^(repeat|reinitiate|redo)$/.test(clause.verb) ||
    (clause.verb === 'restart' && isProcess(clause.subject ?? clause.object, context));
  const first = context.deeds.find(({ id }) => id >= 0);
  const whole = isProcess(clause.subject, context) || isProcess(clause.object, context);
  const deed = goesBack || repeats ? (earlierDeed(clause, context) ?? (whole ? first : undefined)) : undefined;
  if (deed) return resumeAt(deed, clause, context);
  const goesOn =
    /^(continue|proceed)$/.test(clause.verb) && !clause.object && !clause.complement && clause.obliques.length === 0;
  return isAboutProcess(clause, context) || goesOn ? [] : undefined;
}
