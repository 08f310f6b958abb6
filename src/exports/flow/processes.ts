// The processes that a diagram of a program shows, and which of them calls which.
import { isUnreachableOtherwise } from '../../compiler/outcomes.js';
import type { Names } from '../../compiler/wording.js';
import { spoken } from '../../compiler/words.js';
import { domainOf } from '../../language/domain.js';
import {
  crossingOf,
  type Flow,
  type FlowNode,
  flowOf,
  ownersIn,
  type Way,
  waysFrom,
} from '../../language/flow-graph.js';
import type { Program } from '../../language/tree.js';
import { uniqueBy } from '../../source/collections.js';
import { type Delegation, Drawing, type Region } from './drawing.js';
import { Figures, formalOf } from './figures.js';
import { Labels } from './labels.js';
import type { Process } from './process.js';
import { simplifyProcess } from './simplify.js';

const inside = ({ nodes }: Flow, fork: FlowNode): FlowNode[] =>
  nodes.filter(({ arms }) => arms.some(({ opening }) => opening === fork));

/** One for each label that is jumped to. */
function jumpsOutOf(flow: Flow, fork: FlowNode): Way[] {
  const ways = inside(flow, fork).flatMap((node) => waysFrom(flow, node));
  return uniqueBy(
    ways.filter((way) => crossingOf(way).leaves.some(({ opening }) => opening === fork)),
    ({ to }) => to,
  );
}

/** A name that comes again is numbered: "When door open (2)". */
function numberDuplicates(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** One for each procedure, demon and action, and after them one for each fork that cannot be drawn in its place. */
export function processesOf(program: Program, background: readonly Program[], names: Names = spoken): Process[] {
  const domain = domainOf([...background, program]);
  const labels = new Labels(domain, names);
  const figures = new Figures(labels);
  const flows = ownersIn(program).map(flowOf);
  const procedures = new Map(
    flows.flatMap((flow) => (flow.owner.kind === 'procedure' ? [[flow.owner.name, flow]] : [])),
  );
  const calleeAt = (node: FlowNode): Flow | undefined =>
    node.kind === 'act' && node.statement.kind === 'call' ? procedures.get(node.statement.name) : undefined;
  const called = new Set(flows.flatMap(({ nodes }) => nodes.map(calleeAt)));

  function canStop(nodes: readonly FlowNode[]): boolean {
    const reached = new Set(nodes);
    for (const node of reached) for (const inner of calleeAt(node)?.nodes ?? []) reached.add(inner);
    return [...reached].some(({ kind }) => kind === 'stop');
  }

  const regions = flows.map((flow): [string, Region] => [
    labels.process(flow.owner),
    { flow, isCalled: called.has(flow) },
  ]);
  const delegations = new Map<FlowNode, Delegation>();
  for (const flow of flows)
    for (const node of flow.nodes) {
      const callee = calleeAt(node);
      if (callee) {
        const figure = {
          ...figures.node(node),
          shape: 'call',
          callee: { process: flows.indexOf(callee), forEach: false },
        } as const;
        delegations.set(node, { figure, canStop: canStop([node]), jumps: [] });
      }
      if (node.kind !== 'fork') continue;
      const { statement } = node;
      const jumps = jumpsOutOf(flow, node);
      if (statement.kind === 'parallel' && jumps.length === 0) continue;
      const forEach = statement.kind === 'for-all';
      const label = forEach ? `For each ${labels.condition(statement.pattern)}` : 'Steps side by side';
      const process =
        regions.push([`${labels.process(flow.owner)}: ${label}`, { flow, fork: node, isCalled: true }]) - 1;
      const figure = {
        shape: 'call',
        label,
        formal: formalOf(statement),
        span: statement.span,
        callee: { process, forEach },
      } as const;
      delegations.set(node, { figure, canStop: canStop(inside(flow, node)), jumps });
    }

  const around = { figures, delegations, isOpen: (way: Way) => !isUnreachableOtherwise(way, program, domain) };
  const titles = numberDuplicates(regions.map(([name]) => name));
  return regions.map(([, region], i) => simplifyProcess(new Drawing(region, around).process(titles[i] as string)));
}
