// Steps that the clock brings round: "every evening", "every 30 seconds".

import { wordsOf } from '../../english/layout/sentences.js';
import { DETERMINERS } from '../../english/lexicon/function-words.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import { safeName } from '../../language/names.js';
import type { Body, Expression, Statement } from '../../language/tree.js';
import { mapBodies } from '../../language/walk.js';
import { applied, not } from '../expressions.js';
import { durationOf } from '../logic/calls.js';
import { hasDeadlineRule } from '../logic/rule-words.js';
import { stepEventOf } from '../setting/step-event-index.js';
import type { TextContext } from '../setting/text-context.js';
import { awaiting, statement, withoutNote } from '../statements.js';

/** The words that open its sentence, if they name a time that recurs: "At the end of each day". */
function occasionOf(one: Statement, context: TextContext): string | undefined {
  const text = stepEventOf(one, context.stepEvents)?.sentence.passage.text;
  return one.annotations.find((note) => {
    const words = wordsOf(note);
    const isTime =
      context.domain.nouns.get(words.at(-1)?.lemma ?? '') === 'Time' ||
      words.some((_, at) => NOUNS.at(words, at, 'moment'));
    return text?.startsWith(note) && isTime && words.some((_, at) => DETERMINERS.at(words, at, 'each'));
  });
}

/** The steps of "Every evening she counts the till and locks it" wait for the evening. */
function withOccasions(body: Body, context: TextContext): Body {
  return body.flatMap((one, i) => {
    const occasion = occasionOf(one, context);
    if (occasion === undefined) return [one];
    const before = body[i - 1];
    const isFirst =
      !before || stepEventOf(before, context.stepEvents)?.sentence !== stepEventOf(one, context.stepEvents)?.sentence;
    const span = { start: one.span.start, end: one.span.start };
    return [...(isFirst ? [awaiting(applied(safeName(occasion), [], span))] : []), withoutNote(one, occasion)];
  });
}

/** Only the last steps of a body can come round for ever. Under a test, they do while it holds. */
function withPeriod(body: Body, test: Expression | undefined, context: TextContext): Body {
  const last = body.at(-1);
  if (last?.kind === 'if' && last.otherwise.length === 0)
    return body.with(
      -1,
      mapBodies(last, (inner) => withPeriod(inner, last.condition, context)),
    );
  const period = stepEventOf(last, context.stepEvents)?.event.period;
  if (!last || !period) return body;
  const from = body.findIndex(
    (one) => stepEventOf(one, context.stepEvents)?.event.period?.span.start === period.span.start,
  );
  const steps = body
    .slice(from)
    .map((one) => withoutNote(one, one.annotations.find((note) => note.includes(period.text)) ?? ''));
  const pause = statement(period.span, { kind: 'wait', duration: durationOf(period) });
  const until: Expression = test ? not(test) : { kind: 'literal', value: false, span: last.span };
  return [...body.slice(0, from), statement(last.span, { kind: 'repeat', body: [...steps, pause], until })];
}

/** A step that comes round, with more to follow it, does so some number of times. */
function withInnerPeriods(body: Body, context: TextContext): Body {
  return body.map((one) => {
    const period =
      one.kind === 'call' && !context.hasRules ? stepEventOf(one, context.stepEvents)?.event.period : undefined;
    const note = period && one.annotations.find((text) => text.includes(period.text));
    if (!period || !note) return one.kind === 'if' ? mapBodies(one, (inner) => withInnerPeriods(inner, context)) : one;
    const pause = statement(period.span, { kind: 'wait', duration: durationOf(period) });
    return statement(one.span, {
      kind: 'repeat',
      body: [withoutNote(one, note), pause],
      until: applied('enough', [], period.span),
    });
  });
}

/** A wait of no known length would break any deadline, so a text with a duty keeps these as words. */
export function withSchedules(body: Body, context: TextContext): Body {
  return hasDeadlineRule(context.uses)
    ? body
    : withInnerPeriods(withPeriod(withOccasions(body, context), undefined, context), context);
}
