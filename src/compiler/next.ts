// Which steps can directly follow which, read off the flow graph.
import type { Domain } from '../language/domain.js';
import { type Flow, type FlowNode, flowOf, type Owner, ownersIn, waysFrom } from '../language/flow-graph.js';
import type { Program, Statement } from '../language/tree.js';
import { groupBy } from '../source/collections.js';
import { isOpenAfter, isUnreachableOtherwise, type Outcome, outcomesOf } from './outcomes.js';

/** The statement that a node carries out. That of a demon is the trigger at its start. */
function statementAt(node: FlowNode, { owner }: Flow): Statement | undefined {
  if (node.kind === 'act' || node.kind === 'await') return node.statement;
  return node.kind === 'start' && owner.kind === 'whenever' ? owner : undefined;
}

/**
 * For the id of each statement that is a step, the ids of the nearest steps after it. A call of a procedure leads
 * into that procedure, and its last steps lead back to what follows the call. Parallel arms do not follow each other.
 */
export function followersIn(
  program: Program,
  domain: Domain,
  isStep: (statement: Statement) => boolean,
): Map<number, number[]> {
  const owners = ownersIn(program);
  const flows = new Map(owners.map(flowOf).flatMap((flow) => flow.nodes.map((node) => [node, flow] as const)));
  const procedures = new Map(owners.flatMap((one) => (one.kind === 'procedure' ? [[one.name, one]] : [])));
  const calleeAt = (node: FlowNode): Owner | undefined =>
    node.kind === 'act' && node.statement.kind === 'call' ? procedures.get(node.statement.name) : undefined;
  const callers = groupBy(flows.keys(), (node) => [calleeAt(node)]);
  const startOf = (owner: Owner): FlowNode[] => flowOf(owner).nodes.slice(0, 1);

  function targets(node: FlowNode, outcome?: Outcome): FlowNode[] {
    const ways = waysFrom(flows.get(node) as Flow, node);
    return ways
      .filter((way) => !isUnreachableOtherwise(way, program, domain) && (!outcome || isOpenAfter(outcome, way, ways)))
      .map(({ to }) => to);
  }

  function onward(node: FlowNode, outcome?: Outcome): FlowNode[] {
    // There is at least one thing of each kind, so a loop over all of a kind is entered.
    if (node.kind === 'gather' && node.statement.pattern.kind === 'placemarker')
      return targets(node).flatMap((next) => targets(next).slice(0, 1));
    const callee = calleeAt(node);
    if (callee) return startOf(callee);
    if (node.kind === 'end') return (callers.get(flows.get(node)?.owner) ?? []).flatMap((call) => targets(call));
    return [...(node.kind === 'watch' ? startOf(node.statement) : []), ...targets(node, outcome)];
  }

  const steps = new Map(
    [...flows].flatMap(([node, flow]) => {
      const statement = statementAt(node, flow);
      return statement && isStep(statement) ? [[node, statement.id] as const] : [];
    }),
  );
  const outcomes = outcomesOf(program);
  return new Map(
    [...steps].map(([step, id]) => {
      const outcome = outcomes.get(id);
      const reached = new Set(onward(step, outcome));
      for (const node of reached) if (!steps.has(node)) for (const next of onward(node, outcome)) reached.add(next);
      return [id, [...reached].flatMap((node) => steps.get(node) ?? [])];
    }),
  );
}
