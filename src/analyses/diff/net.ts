// A section as a net of places, read off its flow graph with the procedures that it calls written out. An edge may
// have a step that an observer sees, and a test that must be met. Everything else about the text is gone.
import {
  closeOf,
  crossingOf,
  type FlowNode,
  flowOf,
  leadsBack,
  type Owner,
  type Way,
  waysFrom,
} from '../../language/flow-graph.js';
import { printDuration, printExpression } from '../../language/print-expression.js';
import { statementLines } from '../../language/print-statement.js';
import type { Call, Duration, Expression, Procedure, Statement } from '../../language/tree.js';
import { expressionsOf, mapExpressions, statementsIn } from '../../language/walk.js';
import { spend } from '../../machine/budget.js';
import type { Span } from '../../source/span.js';
import {
  type Bindings,
  bindingsIn,
  canonical,
  canonicalText,
  eventText,
  inBaseUnits,
  type Version,
} from './canonical.js';
import { and, not, type Test, testOf } from './tests.js';

/** A step or a condition. */
export interface Piece {
  /** The same in both versions if it means the same. */
  readonly key: string;
  /** As the specification has it. */
  readonly text: string;
  readonly span: Span;
  /** It comes with another piece, as a time-out does with its wait, so it is no change of its own. */
  readonly isImplied?: boolean;
}

/** The places from the first up to but not including the second. */
export type Range = readonly [from: number, to: number];

export interface Edge {
  /** Several after a fork, and none at the end. */
  readonly to: readonly number[];
  readonly step?: Piece;
  /** The world may move on during its step. */
  readonly waits?: boolean;
  readonly test?: Test;
  readonly condition?: Piece;
  /** It ends every thread that stands there. */
  readonly clears?: readonly Range[];
  /** It waits until no other thread stands there. */
  readonly joins?: Range;
  readonly isBackwards?: boolean;
}

export interface Place {
  readonly edges: Edge[];
  /** Which arm it stands in, of each branching around it. */
  readonly arms: string;
}

/** A run starts at the first place. The places are in the order of the text. */
export type Net = readonly Place[];

const EVERYWHERE: Range = [0, Number.POSITIVE_INFINITY];

function durationText({ least, most }: Duration): string {
  return printDuration({ least: least && inBaseUnits(least), most: most && inBaseUnits(most) });
}

/** The first line of a statement, without its comments, manner and force. */
const headOf = (statement: Statement): string =>
  statementLines({ ...statement, comments: [], annotations: [], unread: [], force: undefined })[0]?.text.replace(
    / (do|else)$/,
    '',
  ) ?? '';

function pieceOf(version: Version, statement: Statement, bindings: Bindings): Piece {
  const [text, { span }] = [headOf(statement), statement];
  if (statement.kind === 'call') {
    const key = [
      eventText(version, statement, bindings),
      statement.again,
      statement.takes && durationText(statement.takes),
    ];
    return { key: key.filter(Boolean).join(' '), text, span };
  }
  if (statement.kind === 'wait') return { key: `wait ${durationText(statement.duration)}`, text, span };
  const plain = mapExpressions(statement, (expression) => canonical(version, expression, bindings));
  return {
    key: headOf(plain.kind === 'await' && plain.within ? { ...plain, within: inBaseUnits(plain.within) } : plain),
    text,
    span,
  };
}

const prefixed = (word: string, { key, text, span }: Piece): Piece => ({
  key: `${word} ${key}`,
  text: `${word} ${text}`,
  span,
  isImplied: true,
});

/** One copy of a flow: that of the section, or that of a procedure at one of its calls. */
interface Copy {
  readonly owner: Owner;
  readonly bindings: Bindings;
  readonly callers: readonly Owner[];
  readonly arms: string;
}

const expressionsIn = (owner: Owner): Expression[] => [owner, ...statementsIn(owner.body)].flatMap(expressionsOf);

class Builder {
  readonly places: Place[] = [];

  constructor(private readonly version: Version) {}

  place(arms: string): number {
    spend(50);
    return this.places.push({ edges: [], arms }) - 1;
  }

  link(from: number, edge: Edge): void {
    this.places[from]?.edges.push(edge);
  }

  condition(pattern: Expression, bindings: Bindings): Required<Pick<Edge, 'test' | 'condition'>> {
    const { version } = this;
    const condition = {
      key: canonicalText(version, pattern, bindings),
      text: printExpression(pattern),
      span: pattern.span,
    };
    return { test: testOf(version, pattern, bindings), condition };
  }

  /** Adds a flow, and gives its last place. Its first is the next one. */
  flow(copy: Copy): number {
    const flow = flowOf(copy.owner);
    const [entries, exits]: [number[], number[]] = [[], []];
    for (const node of flow.nodes) {
      const arms =
        copy.arms +
        node.arms
          .map(
            ({ opening, index }) => `/${opening.kind === 'optional' ? opening.statement.force : opening.kind}${index}`,
          )
          .join('');
      const entry = this.place(arms);
      const callee = this.calleeAt(node, { ...copy, arms });
      if (callee) this.link(entry, { to: [entry + 1] });
      entries.push(entry);
      exits.push(callee ? this.flow(callee) : entry);
    }
    const at = ({ key }: FlowNode): number => entries[key] as number;
    const inside = (fork: FlowNode): Range => [at(fork), at(closeOf(flow, fork) as FlowNode)];
    for (const node of flow.nodes) {
      const [from, ways] = [exits[node.key] as number, waysFrom(flow, node)];
      if (node.kind === 'stop') this.link(from, { to: [], clears: [EVERYWHERE] });
      for (const way of node.kind === 'fork' ? ways.slice(0, 1) : ways)
        this.link(from, {
          to: (node.kind === 'fork' ? ways : [way]).map(({ to }) => at(to)),
          clears: crossingOf(way).leaves.map(({ opening }) => [inside(opening)[0], inside(opening)[1] + 1]),
          ...(node.kind === 'close' && node.opening.kind === 'fork' && { joins: inside(node.opening) }),
          isBackwards: leadsBack(way),
          ...(from === at(node) && this.meaningOf(way, ways, copy.bindings)),
        });
    }
    return exits.at(-1) as number;
  }

  /** A recursive call, or one that takes time, stays a step. */
  private calleeAt(node: FlowNode, { owner, bindings, callers, arms }: Copy): Copy | undefined {
    const call =
      node.kind === 'act' && node.statement.kind === 'call' && !node.statement.takes ? node.statement : undefined;
    const procedure = call && this.version.domain.procedures.get(call.name);
    if (!procedure || [...callers, owner].includes(procedure)) return undefined;
    return { owner: procedure, bindings: this.passed(call, procedure, bindings), callers: [...callers, owner], arms };
  }

  private passed({ args }: Call, procedure: Procedure, outer: Bindings): Bindings {
    const given = procedure.parameters.flatMap(({ name }, i) =>
      args[i] ? [[name, canonical(this.version, args[i], outer)] as const] : [],
    );
    return bindingsIn(procedure.parameters, expressionsIn(procedure), new Map(given));
  }

  private meaningOf(way: Way, ways: readonly Way[], bindings: Bindings): Partial<Edge> {
    const { from: node } = way;
    const stepOf = (statement: Statement): Piece => pieceOf(this.version, statement, bindings);
    switch (node.kind) {
      case 'act':
        if (node.statement.kind === 'expect' || node.statement.kind === 'unknown') return {};
        return { step: stepOf(node.statement), waits: node.statement.kind === 'wait' || 'takes' in node.statement };
      case 'await':
        return {
          step: way.kind === 'timeout' ? prefixed('time runs out for', stepOf(node.statement)) : stepOf(node.statement),
          waits: true,
        };
      case 'watch':
      case 'gather':
      case 'atomic':
        return { step: stepOf(node.statement) };
      case 'fork':
        return node.statement.kind === 'for-all' ? { step: stepOf(node.statement) } : {};
      case 'next':
        return way.kind === 'done' ? { step: prefixed('no more', stepOf(node.statement)) } : {};
      case 'close':
        return node.opening.kind === 'atomic' ? { step: prefixed('end of', stepOf(node.opening.statement)) } : {};
      // To skip advice is a choice that a trace shows.
      case 'optional':
        return way.kind === 'skip' && node.statement.force === 'should'
          ? { step: prefixed('skip', stepOf(node.statement)) }
          : {};
      case 'test': {
        const isEarlier = (other: Way): boolean => way.kind !== 'when' || other.index < way.index;
        const rivals = ways.flatMap((one) =>
          one.kind === 'when' && isEarlier(one) ? [not(this.condition(one.condition, bindings).test)] : [],
        );
        const own = way.kind === 'when' ? this.condition(way.condition, bindings) : undefined;
        return { ...own, test: and([...rivals, ...(own ? [own.test] : [])]) };
      }
      default:
        return {};
    }
  }
}

/** What sets a section off, unless it runs from the start. */
function openingOf(version: Version, owner: Owner, bindings: Bindings): Piece | undefined {
  if (owner.kind === 'procedure') return undefined;
  if (owner.kind === 'action') {
    const key = `${owner.name}(${owner.parameters.map(({ type }) => type).join(', ')})`;
    return { key, text: owner.name, span: owner.span };
  }
  const { pattern, reaction } = owner;
  const key = `${reaction ? 'on' : 'whenever'} ${canonicalText(version, pattern, bindings)}`;
  return { key, text: printExpression(pattern), span: pattern.span };
}

/** `outer` are the placemarkers of the section around it. */
export function netOf(version: Version, owner: Owner, outer?: Bindings): { net: Net; bindings: Bindings } {
  const builder = new Builder(version);
  const bindings = bindingsIn('parameters' in owner ? owner.parameters : [], expressionsIn(owner), outer);
  const guard = 'guard' in owner && owner.guard && builder.condition(owner.guard, bindings);
  builder.link(builder.place(''), { to: [1], step: openingOf(version, owner, bindings), waits: true, ...guard });
  builder.link(builder.flow({ owner, bindings, callers: [], arms: '' }), { to: [] });
  return { net: builder.places, bindings };
}
