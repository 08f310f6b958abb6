// How far a branch reaches where no word marks its end, and where an extension of a use case goes.
import type { Domain } from '../../language/domain.js';
import { type Body, SOMEONE, type Statement } from '../../language/tree.js';
import { bodiesOf, expressionsOf, mapBodies, statementsIn } from '../../language/walk.js';
import { namesIn } from '../expressions.js';
import { stepLabel } from '../logic/control.js';
import { speaksOf } from '../statements.js';
import type { Flow } from './flow.js';

const namesOf = (body: Body): string[] => statementsIn(body).flatMap(expressionsOf).flatMap(namesIn);

export const sharesThings = (one: Body, other: Body): boolean =>
  namesOf(one).some((name) => name !== SOMEONE && speaksOf(other, name));

const leaves = (way: Body): boolean => way.some(({ kind }) => kind === 'stop' || kind === 'resume');

/** The steps after an opening test as part of its branch, unless they are a further case. */
export function underFirstTest(body: Body): Body {
  const at = body.findIndex(({ kind }) => kind !== 'await' && kind !== 'label');
  const [test, ...rest] = body.slice(at);
  if (test?.kind !== 'if' || test.otherwise.length > 0 || leaves(test.body) || rest[0]?.kind === 'if') return body;
  return [...body.slice(0, at), { ...test, body: [...test.body, ...rest] }];
}

/** The things that a way brings in with "a" or "some". Simulation looks after those that a listed verb creates. */
const broughtInBy = (way: Body, { verbs }: Domain): string[] =>
  way.flatMap((one) =>
    one.kind === 'call' && !verbs.get(one.name)?.creates.length
      ? one.args.slice(1).flatMap((arg) => (arg.kind === 'name' && arg.name !== SOMEONE ? [arg.name] : []))
      : [],
  );

/**
 * "If it is out of stock, she starts a back-order. Once the back-order arrives, she packs the box." Only that way has a
 * back-order to wait for. What has nothing to do with it follows on every way.
 */
export function withinOwnWay(flow: Flow, body: Body, domain: Domain): Flow | undefined {
  const last = flow.at(-1)?.at(-1);
  if (last?.kind !== 'if' && last?.kind !== 'case' && last?.kind !== 'choose') return undefined;
  const isOnlyIn = (way: Body, name: string): boolean =>
    !speaksOf([mapBodies(last, (other) => (other === way ? [] : other))], name) &&
    !speaksOf(flow.flat().slice(0, -1), name);
  const reachOf = (way: Body): number => {
    const own = leaves(way)
      ? []
      : broughtInBy(way, domain).filter((name) => speaksOf(body, name) && isOnlyIn(way, name));
    const uses = (one: Statement): boolean => own.some((name) => expressionsOf(one).flatMap(namesIn).includes(name));
    const waits = body.findIndex(({ kind }) => kind !== 'await');
    if (!body[0] || !uses(body[0])) return 0;
    return waits > 0 && !statementsIn(body.slice(waits)).some(uses) ? waits : body.length;
  };
  const [way, rival] = bodiesOf(last).filter((one) => reachOf(one) > 0);
  if (!way || rival) return undefined;
  const [own, rest] = [body.slice(0, reachOf(way)), body.slice(reachOf(way))];
  const longer = mapBodies(last, (one) => (one === way ? [...one, ...own] : one));
  return [...flow.slice(0, -1), (flow.at(-1) ?? []).with(-1, longer), ...(rest.length > 0 ? [rest] : [])];
}

/** After a numbered step and any extensions that it has already, at whatever depth the step stands. */
function afterStep(body: Body, label: string, extension: Body): Body | undefined {
  const from = body.findIndex((one) => one.kind === 'label' && one.label === label);
  const isLater = (one: Statement, at: number): boolean =>
    at > from &&
    (one.kind === 'stop' ||
      one.kind === 'expect' ||
      (one.kind !== 'if' && statementsIn([one]).some(({ kind }) => kind === 'label')));
  if (from >= 0) return body.toSpliced(body.some(isLater) ? body.findIndex(isLater) : body.length, 0, ...extension);
  const at = body.findIndex((one) => bodiesOf(one).some((inner) => afterStep(inner, label, extension)));
  const outer = body[at];
  return (
    outer &&
    body.with(
      at,
      mapBodies(outer, (inner) => afterStep(inner, label, extension) ?? inner),
    )
  );
}

/** One that names no step comes last, before the end. */
export function withExtension(flow: Flow, step: string, extension: Body): Flow {
  const steps = flow.flat();
  const end = steps.findLastIndex(({ kind }) => kind !== 'stop' && kind !== 'expect') + 1;
  return (afterStep(steps, stepLabel(step), extension) ?? steps.toSpliced(end, 0, ...extension)).map((one) => [one]);
}
