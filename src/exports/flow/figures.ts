// How each node and way of a flow graph is drawn, and what it is called.
import { capitalised } from '../../compiler/wording.js';
import type { FlowNode, Owner, Primitive, Way } from '../../language/flow-graph.js';
import { printExpression } from '../../language/print.js';
import { printDuration } from '../../language/print-expression.js';
import { statementLines } from '../../language/print-statement.js';
import type { Duration, Expression, Statement } from '../../language/tree.js';
import { measure } from '../../language/units.js';
import type { Span } from '../../source/span.js';
import { durationWords, isUnnamed, type Labels } from './labels.js';
import type { Edge, Node, Shape } from './process.js';

/** Where ways only meet or pass. It is dropped unless several come in. */
export const JUNCTION: Node = { shape: 'exclusive', label: '' };

const FACT_VERBS = { find: 'find', assert: 'now so', delete: 'no longer so' } as const;

export const formalOf = (statement: Statement): string => statementLines({ ...statement, comments: [] })[0]?.text ?? '';

/** In ISO 8601 if it is one length of calendar time, and otherwise as the specification has it. */
function formalDuration(duration: Duration): string {
  const [least, most] = [duration.least, duration.most].map((bound) => bound && measure(bound));
  return least?.dimension === 'time' && least.value === most?.value ? `PT${least.value}S` : printDuration(duration);
}

export const timer = (duration: Duration, lead: string, span: Span): Node => ({
  shape: 'timer',
  label: `${lead} ${durationWords(duration)}`,
  formal: formalDuration(duration),
  span,
});

export class Figures {
  constructor(private readonly labels: Labels) {}

  start(owner: Owner): Node {
    const guard = 'guard' in owner ? owner.guard : undefined;
    const [trigger, other] = 'pattern' in owner ? [owner.pattern, guard] : [guard];
    if (!trigger) return { shape: 'start', label: 'Start' };
    const event = this.event('trigger', trigger, owner.span);
    if (!other) return event;
    const [label, formal] = [this.labels.condition(other), printExpression(other)];
    return { ...event, label: `${event.label}, while ${label}`, formal: `${event.formal} while ${formal}` };
  }

  event(shape: Shape, condition: Expression, span: Span): Node {
    return { shape, label: capitalised(this.labels.condition(condition)), formal: printExpression(condition), span };
  }

  node(node: FlowNode): Node {
    const gateway = (label: string, { span }: Statement): Node => ({
      shape: 'exclusive',
      label: capitalised(label),
      span,
    });
    switch (node.kind) {
      case 'act':
        return this.act(node.statement);
      case 'await': {
        const { pattern, within, span } = node.statement;
        return within ? { shape: 'race', label: 'In time?', span } : this.event('wait', pattern, span);
      }
      case 'test': {
        const { statement } = node;
        if (statement.kind === 'case') return gateway(`${this.labels.term(statement.subject)}?`, statement);
        return gateway(
          `${this.labels.condition(statement.kind === 'if' ? statement.condition : statement.until)}?`,
          statement,
        );
      }
      case 'choice': {
        const { options, actor } = node.statement;
        const label = options.some((body) => body.length === 0) ? 'optional' : 'choice';
        return { ...gateway(label, node.statement), ...this.actorOf(actor) };
      }
      case 'optional':
        return gateway(node.statement.force === 'should' ? 'advised' : 'optional', node.statement);
      case 'next':
        return gateway(`another ${this.labels.condition(node.statement.pattern)}?`, node.statement);
      case 'fork':
        return { shape: 'parallel', label: '', span: node.statement.span };
      case 'close':
        return node.opening.kind === 'fork' ? { shape: 'parallel', label: '' } : JUNCTION;
      case 'end':
        return { shape: 'end', label: 'End' };
      default:
        return JUNCTION;
    }
  }

  way(way: Way): Pick<Edge, 'label' | 'condition'> {
    const { from } = way;
    const isCase = from.kind === 'test' && from.statement.kind === 'case';
    if (way.kind === 'when')
      return {
        label: isCase ? this.labels.condition(way.condition) : 'yes',
        condition: printExpression(way.condition),
      };
    if (way.kind === 'item' && from.kind === 'next')
      return { label: 'yes', condition: printExpression(from.statement.pattern) };
    return way.kind === 'otherwise' || way.kind === 'done' ? { label: isCase ? 'otherwise' : 'no' } : {};
  }

  private actorOf(term?: Expression): Pick<Node, 'actor'> {
    return term && !isUnnamed(term) ? { actor: capitalised(this.labels.term(term)) } : {};
  }

  private act(statement: Primitive): Node {
    const [{ labels }, { span }] = [this, statement];
    const task = (label: string): Node => ({
      shape: 'task',
      label: capitalised(label),
      formal: formalOf(statement),
      span,
    });
    switch (statement.kind) {
      case 'call':
        return { ...task(labels.call(statement)), ...this.actorOf(statement.args[0]) };
      case 'create':
      case 'destroy':
        return task(`${statement.kind} ${labels.term(statement.object)}`);
      case 'set':
        return task(`set ${labels.term(statement.target)} to ${labels.term(statement.value)}`);
      case 'let':
        return task(`note ${labels.term(statement.value)}`);
      case 'wait':
        return timer(statement.duration, 'Wait', span);
      case 'unknown':
        return { shape: 'unknown', label: `Not understood: ${statement.text}`, span };
      case 'expect':
        return this.event('milestone', statement.pattern, span);
      default:
        return task(`${FACT_VERBS[statement.kind]}: ${labels.condition(statement.pattern)}`);
    }
  }
}
