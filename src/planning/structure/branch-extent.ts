// How far a branch goes where the text does not say. A way is one branch of an `if`, a `case` or a `choose`.
import { isFlowWord } from '../../english/lexicon/flow.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import type { Domain } from '../../language/domain.js';
import { type Body, type Call, SOMEONE, type Statement } from '../../language/tree.js';
import { bodiesOf, expressionsOf, mapBodies, statementsIn, subexpressions } from '../../language/walk.js';
import { likeliest, namesIn, not } from '../expressions.js';
import { stepLabel } from '../logic/control.js';
import { speaksOf } from '../statements.js';

/** One body for each sentence that gave any statement. */
export type Flow = readonly Body[];

/** How many sentences back a thing is looked for. The bound keeps the time for a long text linear. */
const MEMORY = 60;

const namesOf = (body: Body): string[] => statementsIn(body).flatMap(expressionsOf).flatMap(namesIn);

export const sharesThings = (one: Body, other: Body): boolean =>
  namesOf(one).some((name) => name !== SOMEONE && speaksOf(other, name));

export const endsOrJumps = (way: Body): boolean => way.some(({ kind }) => kind === 'stop' || kind === 'resume');

/** The steps after an opening test as part of its branch, unless they are a further case. */
export function underFirstTest(body: Body): Body {
  const at = body.findIndex(({ kind }) => kind !== 'await' && kind !== 'label');
  const [test, ...rest] = body.slice(at);
  if (test?.kind !== 'if' || test.otherwise.length > 0 || endsOrJumps(test.body) || rest[0]?.kind === 'if') return body;
  return [...body.slice(0, at), { ...test, body: [...test.body, ...rest] }];
}

/**
 * The things that a way brings in. A lone "if" is often an aside, so only its "a" or "some" counts. Simulation looks after
 * those that a listed verb creates.
 */
const broughtInBy = (way: Body, isOnlyWay: boolean, { verbs }: Domain): string[] =>
  way.flatMap((one) =>
    one.kind === 'call' && !verbs.get(one.name)?.creates.length
      ? one.args
          .slice(1)
          .flatMap((arg) => (arg.kind === 'name' || !isOnlyWay ? namesIn(arg).filter((name) => name !== SOMEONE) : []))
      : [],
  );

/** "If defects are found, she marks it. He mends the defects": only that way has any. */
function foundBy(test: Statement, way: Body): string[] {
  if (test.kind !== 'if') return [];
  const fact = way === test.body ? test.condition : not(test.condition);
  const isThere = fact.kind === 'apply' && (fact.name === 'present' || isFlowWord(fact.name, 'found'));
  return isThere ? fact.args.slice(-1).flatMap(namesIn) : [];
}

/** The library's routines that leave a question open. */
const ASKING = ['ask', 'request', 'contact', 'inform', 'send', 'inspect', 'check', 'search'];

/** The request or the check that a way ends with, but for the tests of how it came out. */
function questionEnding(way: Body, { verbs }: Domain): Call | undefined {
  const last = way.findLast(({ kind }) => kind !== 'if' && kind !== 'await');
  return last?.kind === 'call' && ASKING.includes(verbs.get(last.name)?.name ?? '') ? last : undefined;
}

/** Whether a way ends with a test of how its last step came out. */
export function endsInTestOfStep(way: Body): boolean {
  const [step, test] = way.slice(-2);
  return (
    step?.kind === 'call' &&
    test?.kind === 'if' &&
    (VERBS.of(step.name).some((one) => one === 'asking' || one === 'directing') ||
      step.annotations.some((note) => note.startsWith('whether ')))
  );
}

const piecesOf = (body: Body): string[] => namesOf(body).flatMap((name) => name.split('_'));

/** "Otherwise she asks the manager to sign. If he refuses, …": only that way has asked anything of him. */
function isAnswer([test]: Body, way: Body, elsewhere: Body, domain: Domain): boolean {
  const asked = questionEnding(way, domain);
  if (!asked || test?.kind !== 'if') return false;
  const known = piecesOf(elsewhere);
  const own = piecesOf([{ ...asked, args: asked.args.slice(1) }]).filter(
    (word) => word !== SOMEONE && !known.includes(word),
  );
  const stepEvents = asked.annotations.flatMap((note) => note.split(' ').slice(1)).map(participle);
  return subexpressions(likeliest(test.condition)).some((part) =>
    part.kind === 'apply'
      ? stepEvents.includes(part.name)
      : part.kind === 'name' &&
        (own.includes(part.name.split('_').at(-1) ?? '') || part.name.startsWith(asked.name.slice(0, -1))),
  );
}

/**
 * "If it is out of stock, she starts a back-order. Once the back-order arrives, she packs the box." Only that way has a
 * back-order to wait for. What has nothing to do with it follows on every way.
 */
export function withinOwnWay(flow: Flow, body: Body, domain: Domain): Flow | undefined {
  const last = flow.at(-1)?.at(-1);
  if (last?.kind !== 'if' && last?.kind !== 'case' && last?.kind !== 'choose') return undefined;
  // Where every other way ends, what follows is on this one already.
  if (last.kind !== 'case' && bodiesOf(last).filter((one) => !endsOrJumps(one)).length < 2) return undefined;
  const isAside = last.kind === 'if' && last.otherwise.length === 0;
  const reachOf = (way: Body): number => {
    if (endsOrJumps(way)) return 0;
    const elsewhere = [
      ...flow.slice(-MEMORY).flat().slice(0, -1),
      ...bodiesOf(last).flatMap((other) => (other === way ? [] : other)),
      ...(foundBy(last, way).length > 0 ? [] : [mapBodies(last, () => [])]),
    ];
    if (isAnswer(body, way, elsewhere, domain)) return body.length;
    // "If there is none, she orders one. Once it has arrived, …"
    const order = body[0]?.kind === 'await' ? questionEnding(way, domain) : undefined;
    const ordered =
      order && domain.verbs.get(order.name)?.name === 'request' ? order.args.slice(1, 2).flatMap(namesIn) : [];
    const own = [...broughtInBy(way, isAside, domain), ...foundBy(last, way)].filter(
      (name) => speaksOf(body, name) && !speaksOf(elsewhere, name),
    );
    if (ordered.some((name) => speaksOf(body.slice(0, 1), name)) && own.length === 0) return 1;
    const uses = (one: Statement): boolean =>
      own.some((name) => (one.kind === 'if' ? namesIn(one.condition).includes(name) : speaksOf([one], name)));
    const waits = body.findIndex(({ kind }) => kind !== 'await');
    if (!body[0] || !uses(body[0])) return 0;
    return isAside && waits > 0 && !statementsIn(body.slice(waits)).some(uses) ? waits : body.length;
  };
  // The text has left the earlier ways, and does not come back to one without saying so.
  const way = bodiesOf(last).findLast(({ length }) => length > 0);
  if (!way || reachOf(way) === 0) return undefined;
  const [own, rest] = [body.slice(0, reachOf(way)), body.slice(reachOf(way))];
  const longer = mapBodies(last, (one) => (one === way ? [...one, ...own] : one));
  return [...flow.slice(0, -1), (flow.at(-1) ?? []).with(-1, longer), ...(rest.length > 0 ? [rest] : [])];
}

/** A purpose or a postcondition that is stated before the steps is to hold after them. */
export function withAimsLast(body: Body): Body {
  // A use case may give its trigger, and then its postcondition, before step 1.
  const first = Math.max(
    body.findIndex(({ kind }) => kind !== 'expect' && kind !== 'label'),
    body.findIndex((one) => one.kind === 'label' && one.label === stepLabel('1')),
  );
  const aims = body.slice(0, Math.max(first, 0)).filter(({ kind }) => kind === 'expect');
  const steps = body.filter((one) => !aims.includes(one));
  return steps.toSpliced(steps.findLastIndex(({ kind }) => kind !== 'stop') + 1, 0, ...aims);
}

/** "If it is stale, drop it. If it is short, pad it. Otherwise, store it": what was dropped is not stored. */
export function asOneChain(flow: Flow): Flow {
  const [before = [], last = []] = flow.slice(-2);
  const [test, steps] = [before.at(-1), last.filter(({ kind }) => kind !== 'label')];
  const drops = (one: Statement): boolean =>
    one.kind === 'call' && (isFlowWord(one.name, 'dropping') || isFlowWord(one.name, 'refusing'));
  const isFirstCase =
    test?.kind === 'if' && test.otherwise.length === 0 && test.body.some(drops) && !endsOrJumps(test.body);
  return isFirstCase && steps.length === 1 && steps[0]?.kind === 'if'
    ? asOneChain([...flow.slice(0, -2), before.with(-1, { ...test, otherwise: last })])
    : flow;
}

/** "If it is mouldy, she rejects it. The farmer can then appeal." */
export function isRecourse([first]: Body, flow: Flow): boolean {
  const last = flow.at(-1)?.at(-1);
  const way = last?.kind === 'if' && last.otherwise.length === 0 && !endsOrJumps(last.body) ? last.body : [];
  return first?.force === 'may' && way.some((one) => one.kind === 'call' && isFlowWord(one.name, 'refusing'));
}
