// The simulator goes through every branch in turn. The replay says which branch each statement stands in, so that
// branches which exclude each other are not taken for one run.
import type { Labels } from '../../exports/flow/labels.js';
import { type Arm, type Flow, type FlowNode, flowOf, ownersIn, waysFrom } from '../../language/flow-graph.js';
import type { Program } from '../../language/tree.js';
import type { Moment } from '../../meta/evaluation.js';

export interface ReplayStep extends Moment {
  /** Its process, and then the branches that it stands in, the outermost first. */
  readonly within: readonly string[];
  /** How many of those the step before it stood in too. The others begin here. */
  readonly shared: number;
  /** It ends the process, so what follows it in the replay lies on another path. */
  readonly stops?: true;
}

interface Part {
  /** Two branches may have the same words. */
  readonly key: string | Flow | Arm;
  readonly title: string;
}

/** Nothing for an arm that excludes no other, such as the body of a loop. */
function branchTitle(flow: Flow, { opening, index }: Arm, labels: Labels): string | undefined {
  const ways = waysFrom(flow, opening);
  const way = ways[index];
  if (way?.kind === 'when') return `${index === 0 ? 'If' : 'Or else, if'} ${labels.condition(way.condition)}`;
  if (way?.kind === 'otherwise') return 'Otherwise';
  if (way?.kind === 'timeout') return 'If the time runs out';
  if (opening.kind === 'optional') return 'If it is done at all';
  return opening.kind === 'choice' ? `${index === 0 ? 'Either' : 'Or'} (${index + 1} of ${ways.length})` : undefined;
}

interface Place {
  readonly flow: Flow;
  readonly node?: Extract<FlowNode, { statement: unknown }>;
}

/** By the id of each statement. */
function placesIn(program: Program): Map<number, Place> {
  const places = new Map<number, Place>();
  for (const flow of ownersIn(program).map(flowOf)) {
    for (const node of flow.nodes) if ('statement' in node) places.set(node.statement.id, { flow, node });
    // The simulator visits a demon when it is raised, and that step belongs with the demon's body.
    if ('id' in flow.owner) places.set(flow.owner.id, { flow });
  }
  return places;
}

export function replaySteps(moments: readonly Moment[], program: Program, labels: Labels): ReplayStep[] {
  const places = placesIn(program);
  // A procedure's steps follow its call, and stand in the same branches as that.
  const calls = new Map<string, readonly Part[]>();
  let before: readonly Part[] = [];
  return moments.map((moment) => {
    const place = places.get(moment.statement);
    if (!place) return { ...moment, within: before.map(({ title }) => title), shared: before.length };
    const { flow, node } = place;
    const parts: Part[] = [
      ...(('name' in flow.owner && calls.get(flow.owner.name)) || []),
      { key: 'name' in flow.owner ? flow.owner.name : flow, title: labels.process(flow.owner) },
      ...(node?.arms ?? []).flatMap((arm) => {
        const title = branchTitle(flow, arm, labels);
        return title ? { key: arm, title } : [];
      }),
    ];
    const called = node?.statement.kind === 'call' && node.statement.name;
    // A procedure that calls itself stays where it is.
    if (called && !parts.some(({ key }) => key === called)) calls.set(called, parts);
    const parting = parts.findIndex(({ key }, i) => key !== before[i]?.key);
    before = parts;
    return {
      ...moment,
      within: parts.map(({ title }) => title),
      shared: parting < 0 ? parts.length : parting,
      ...(node?.kind === 'stop' && { stops: true }),
    };
  });
}
