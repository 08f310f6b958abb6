// "If it is late, she rejects it. She pays it." The text does not say that the refusal ends the process, so a `stop` is
// added unless later steps deal with the refusal.
import { isFlowWord } from '../../english/lexicon/flow.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import { NOUNS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import type { Body, Call, Expression, Statement } from '../../language/tree.js';
import { expressionsOf, mapBodies, statementsIn, subexpressions } from '../../language/walk.js';
import type { Span } from '../../source/span.js';
import { namesIn } from '../expressions.js';
import { isInRules } from '../logic/rule-words.js';
import type { TextContext } from '../setting/text-context.js';
import { callsIn, impliedStop, speaksOf } from '../statements.js';

/** It refuses, or tells someone of a refusal. */
const refuses = ({ name, annotations }: Call): boolean =>
  isFlowWord(name.replace('_', ' '), 'refusing') ||
  annotations.some((text) => isFlowWord(text.split(' ').at(-1), 'refused'));

const refusalIn = (way: Body): Call | undefined =>
  way.some(
    (one) => one.kind === 'stop' || one.kind === 'resume' || (one.kind === 'call' && isFlowWord(one.name, 'accepting')),
  )
    ? undefined
    : way.findLast((one): one is Call => one.kind === 'call' && !one.force && refuses(one));

/** Whether the steps after a refusal have anything to say of it. */
function isTakenUp({ name }: Call, later: Body, isChoice: boolean): boolean {
  const asked = statementsIn(later).flatMap((one) =>
    one.kind === 'call' ? [] : expressionsOf(one).flatMap(subexpressions),
  );
  // The next step, and the next that every run takes.
  const next = [later, later.filter(({ kind }) => kind !== 'if' && kind !== 'case')].flatMap((steps) =>
    callsIn(steps).slice(0, 1),
  );
  const words = next
    .flatMap(expressionsOf)
    .flatMap(namesIn)
    .flatMap((name) => name.split('_'));
  const isOpen = (one: Statement): boolean =>
    (one.kind === 'if' || one.kind === 'case') &&
    (one.kind === 'case' || one.otherwise.length > 0 || one.condition.kind !== 'apply');
  return (
    asked.some((part) => part.kind === 'apply' && part.name === participle(name)) ||
    (isChoice && later.slice(0, 1).some(isOpen)) ||
    words.some((word) => isFlowWord(word, 'outcome'))
  );
}

const isDecision = (one: Statement): boolean =>
  one.kind === 'if' ||
  one.kind === 'case' ||
  (one.kind === 'choose' && callsIn([one]).some(({ name }) => isFlowWord(name, 'accepting')));

/** The library's routines with which a case is wound up. */
const CLOSING = ['inform', 'contact', 'send', 'return', 'close', 'file', 'archive', 'record', 'create'];

const conditionFor = (decision: Statement, way: Body): Expression | undefined =>
  decision.kind === 'if' && decision.body === way
    ? decision.condition
    : decision.kind === 'case'
      ? decision.arms.find(({ body }) => body === way)?.condition
      : undefined;

/** "Aborts the change", "cancels the job". To cancel a booking ends nothing else. */
function abortsWork(one: Statement): boolean {
  if (one.kind !== 'call' || one.force) return false;
  const nouns = one.args
    .slice(1, 2)
    .flatMap(namesIn)
    .map((name) => name.split('_').at(-1) ?? '');
  const isWork = nouns.flatMap((noun) => NOUNS.of(noun)).some((sense) => sense === 'task' || sense === 'process');
  return isFlowWord(one.name, 'aborting') || (isFlowWord(one.name, 'cancelling') && isWork);
}

/** "If it is rejected, she is told", "…the order is cancelled" and "…it closes the connection" leave nothing to go on with. What the `opening` step brings in is what the steps are about. */
function endIn(
  way: Body,
  condition: Expression | undefined,
  [opening, later]: readonly [Body, Body],
  { domain }: TextContext,
): Call | undefined {
  const last = way.at(-1);
  if (last?.kind !== 'call' || last.force) return undefined;
  const [object = ''] = last.args.slice(1, 2).flatMap(namesIn);
  const isWoundUp =
    condition?.kind === 'apply' &&
    isFlowWord(condition.name, 'refused') &&
    way.every(
      (one) =>
        one.kind === 'call' && one.extras.length === 0 && CLOSING.includes(domain.verbs.get(one.name)?.name ?? ''),
    );
  const isCancelled = callsIn(way).some(
    ({ name, force, args }) =>
      (isFlowWord(name, 'cancelling') || isFlowWord(name.replace('_', ' '), 'settingAside')) &&
      !force &&
      args
        .slice(1, 2)
        .flatMap(namesIn)
        .some((thing) => speaksOf(later, thing) || speaksOf(opening, thing)),
  );
  // Where a later step does use what was dropped, that is a fault to report.
  const isDropped =
    isFlowWord(last.name, 'dropping') &&
    REFERENCE_WORDS.of(object.split('_').at(-1) ?? '').includes('carrier') &&
    !speaksOf(later, object);
  const isAborted = way.some(abortsWork);
  return isWoundUp || isAborted || isCancelled || isDropped || (last.name === 'close' && isFlowWord(object, 'link'))
    ? last
    : undefined;
}

/** `isForAll` says whether a step is in a sentence such as "In either case, …", or one about "the rejected request". */
export function withRefusalsEnded(body: Body, isForAll: (span: Span) => boolean, context: TextContext): Body {
  return body.map((one, i) => {
    const later = body.slice(i + 1);
    if (!isDecision(one) || callsIn(later).length === 0 || later.some(({ span }) => isForAll(span))) return one;
    // To go on after a refusal may be the very flaw that a rule is about.
    if (callsIn([one, ...later]).some(({ name }) => isInRules(name, context))) return one;
    if (context.hasRules && statementsIn(later).some(({ kind }) => kind === 'resume')) return one;
    return mapBodies(one, (way) => {
      const refusal =
        refusalIn(way) ?? endIn(way, conditionFor(one, way), [body.slice(0, Math.min(i, 1)), later], context);
      return refusal && !isTakenUp(refusal, later, one.kind === 'choose') ? [...way, impliedStop(refusal.span)] : way;
    });
  });
}
