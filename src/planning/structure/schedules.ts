// Steps that the clock brings round: "every evening", "every 30 seconds".

import { wordsOf } from '../../english/layout/sentences.js';
import { DETERMINERS } from '../../english/lexicon/function-words.js';
import { safeName } from '../../language/names.js';
import type { Body, Expression, Statement } from '../../language/tree.js';
import { mapBodies } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { applied, not } from '../expressions.js';
import { durationOf } from '../logic/calls.js';
import { stepEventAt } from '../setting/step-event-index.js';
import type { StepEvent } from '../setting/step-events.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, statement } from '../statements.js';

const deedOf = (one: Statement | undefined, { deeds }: TextContext): StepEvent | undefined =>
  one?.kind === 'call' ? stepEventAt(one, deeds) : undefined;

const without = (one: Statement, words: string): Statement => ({
  ...one,
  annotations: one.annotations.filter((note) => note !== words),
});

/** The words that open its sentence, if they name a time that recurs: "At the end of each day". */
function occasionOf(one: Statement, scene: TextContext): string | undefined {
  const text = deedOf(one, scene)?.sentence.passage.text;
  return one.annotations.find((note) => {
    const words = wordsOf(note);
    const isTime = scene.domain.nouns.get(words.at(-1)?.lemma ?? '') === 'Time';
    return text?.startsWith(note) && isTime && words.some((_, at) => DETERMINERS.at(words, at, 'each'));
  });
}

/** The steps of "Every evening she counts the till and locks it" wait for the evening. */
function withOccasions(body: Body, scene: TextContext): Body {
  return body.flatMap((one, i) => {
    const occasion = occasionOf(one, scene);
    if (occasion === undefined) return [one];
    const before = body[i - 1];
    const isFirst = !before || deedOf(before, scene)?.sentence !== deedOf(one, scene)?.sentence;
    const span = { start: one.span.start, end: one.span.start };
    return [...(isFirst ? [awaiting(applied(safeName(occasion), [], span))] : []), without(one, occasion)];
  });
}

/** Only the last steps of a body can come round for ever. Under a test, they do while it holds. */
function withPeriod(body: Body, test: Expression | undefined, scene: TextContext): Body {
  const last = body.at(-1);
  if (last?.kind === 'if' && last.otherwise.length === 0)
    return body.with(
      -1,
      mapBodies(last, (inner) => withPeriod(inner, last.condition, scene)),
    );
  const period = deedOf(last, scene)?.event.period;
  if (!last || !period) return body;
  const from = body.findIndex((one) => deedOf(one, scene)?.event.period?.span.start === period.span.start);
  const steps = body
    .slice(from)
    .map((one) => without(one, one.annotations.find((note) => note.includes(period.text)) ?? ''));
  const pause = statement(period.span, { kind: 'wait', duration: durationOf(period) });
  const until: Expression = test ? not(test) : { kind: 'literal', value: false, span: last.span };
  return [...body.slice(0, from), statement(last.span, { kind: 'repeat', body: [...steps, pause], until })];
}

const hasDeadline = memoised((uses: TextContext['uses']) =>
  [...uses].some(([{ deadline }, { kind }]) => kind === 'rule' && deadline),
);

/** A wait of no known length would break any deadline, so a text with a duty keeps these as words. */
export function withSchedules(body: Body, scene: TextContext): Body {
  return hasDeadline(scene.uses) ? body : withPeriod(withOccasions(body, scene), undefined, scene);
}
