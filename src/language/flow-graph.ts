// Which statement can run directly after which.
import { DirectedGraph } from 'graphology';
import type { Body, Declaration, Program, Statement } from './tree.js';
import { bodiesOf, statementsIn } from './walk.js';

/**
 * A node for each statement, under its id. An edge lists the bodies, by position, that lead along it.
 * The arms of a `parallel` do not follow one another.
 */
export type FlowGraph = DirectedGraph<{ statement: Statement }, { ways: number[] }>;

function connect(graph: FlowGraph, top: Body): void {
  const all = statementsIn(top);
  const labels = new Map(all.flatMap((one) => (one.kind === 'label' ? [[one.label, one] as const] : [])));
  for (const statement of all) graph.mergeNode(statement.id, { statement });

  /** Links a body up, and gives the statements at which it is entered. */
  const enter = (body: Body, after: Body): Body =>
    body.reduceRight<Body>((next, statement) => {
      for (const [way, targets] of successors(statement, next).entries())
        for (const { id } of targets) graph.updateEdge(statement.id, id, ({ ways = [] }) => ({ ways: [...ways, way] }));
      return [statement];
    }, after);

  function successors(statement: Statement, next: Body): Body[] {
    switch (statement.kind) {
      case 'stop':
        return [];
      case 'resume':
        return [[labels.get(statement.label) ?? []].flat()];
      case 'repeat':
        return [enter(statement.body, [statement, ...next])];
      case 'whenever':
        return [[...enter(statement.body, []), ...next]];
      case 'case':
        return bodiesOf(statement).map((body) =>
          body === statement.otherwise && body.length === 0 ? [] : enter(body, next),
        );
      default:
        return bodiesOf(statement).length === 0 ? [next] : bodiesOf(statement).map((body) => enter(body, next));
    }
  }
  enter(top, []);
}

const topOf = (declaration: Declaration): Body =>
  declaration.kind === 'whenever' ? [declaration] : bodiesOf(declaration).flat();

export function flowGraph({ declarations }: Program): FlowGraph {
  const graph: FlowGraph = new DirectedGraph();
  for (const declaration of declarations) connect(graph, topOf(declaration));
  return graph;
}
