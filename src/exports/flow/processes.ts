// From a program's nested statements to graphs of steps and gateways.

import { capitalised, type Names } from '../../compiler/wording.js';
import { spoken } from '../../compiler/words.js';
import { domainOf } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import { statementLines } from '../../language/print-statement.js';
import type { Body, Declaration, Expression, Program, Statement } from '../../language/tree.js';
import { isUnnamed, Labels } from './labels.js';
import type { Edge, Node, Process, Shape } from './process.js';
import { withoutIdleGateways } from './simplify.js';

/** An edge that has no target yet. */
type Exit = Omit<Edge, 'to'>;

type Branch = readonly [way: Omit<Exit, 'from'>, body: Body];

const NEVER: Node = { shape: 'trigger', label: 'Never reached', formal: 'false' };

const FACT_VERBS = { find: 'find', assert: 'now so', delete: 'no longer so' } as const;

const formalOf = (statement: Statement): string => statementLines({ ...statement, comments: [] })[0]?.text ?? '';

class Drawing {
  private readonly nodes: Node[] = [];
  private readonly edges: Edge[] = [];
  private readonly targets = new Map<string, number>();
  private readonly jumps: (readonly [label: string, exit: Exit])[] = [];
  private parallels = 0;

  constructor(private readonly labels: Labels) {}

  process(name: string, start: Node, body: Body): Process {
    this.thread(start, body);
    for (const [label, exit] of this.jumps)
      this.link([exit], this.targets.get(label) ?? this.put({ shape: 'end', label: `No ${spoken(label)}` }));
    // BPMN wants an end even of a loop that has none.
    if (!this.nodes.some(({ shape }) => shape === 'end' || shape === 'abort')) this.thread(NEVER, []);
    return withoutIdleGateways({ name, nodes: this.nodes, edges: this.edges });
  }

  event(shape: Shape, condition: Expression, { span }: Pick<Node, 'span'>): Node {
    return { shape, label: this.said(condition), formal: printExpression(condition), span };
  }

  private said(condition: Expression): string {
    return capitalised(this.labels.condition(condition));
  }

  private actorOf(term?: Expression): Pick<Node, 'actor'> {
    return term && !isUnnamed(term) ? { actor: capitalised(this.labels.term(term)) } : {};
  }

  private put(node: Node): number {
    return this.nodes.push(node) - 1;
  }

  private link(exits: readonly Exit[], to: number): number {
    for (const exit of exits) this.edges.push({ ...exit, to });
    return to;
  }

  private join(shape: Shape, exits: readonly Exit[]): Exit {
    return { from: this.link(exits, this.put({ shape, label: '' })) };
  }

  /** Several ways into a node meet at a gateway first. */
  private add(node: Node, exits: readonly Exit[]): number {
    const entry = exits.length > 1 ? [this.join('exclusive', exits)] : exits;
    return this.link(entry, this.put(node));
  }

  private thread(start: Node, body: Body): void {
    const exits = this.body(body, [{ from: this.put(start) }]);
    if (exits.length > 0) this.add({ shape: 'end', label: 'End' }, exits);
  }

  private body(body: Body, entry: readonly Exit[]): readonly Exit[] {
    return body.reduce((exits, statement) => {
      const { kind } = statement;
      const isJumpedTo = kind === 'label' && this.jumps.some(([label]) => label === statement.label);
      if (exits.length > 0 || isJumpedTo || kind === 'whenever') return this.statement(statement, exits);
      return kind === 'stop' ? [] : this.statement(statement, [{ from: this.put(NEVER) }]);
    }, entry);
  }

  private split(gateway: Node, exits: readonly Exit[], branches: readonly Branch[]): (readonly Exit[])[] {
    const from = this.add(gateway, exits);
    return branches.map(([way, body]) => this.body(body, [{ from, ...way }]));
  }

  private statement(statement: Statement, exits: readonly Exit[]): readonly Exit[] {
    const { span } = statement;
    const step = (node: Node): Exit[] => [{ from: this.add(node, exits) }];
    const task = (label: string, actor?: Expression): Exit[] =>
      step({ shape: 'task', label: capitalised(label), ...this.actorOf(actor), formal: formalOf(statement), span });
    const gateway = (label: string): Node => ({ shape: 'exclusive', label: capitalised(label), span });
    const yes = (condition: Expression): Branch[0] => ({ label: 'yes', condition: printExpression(condition) });
    switch (statement.kind) {
      case 'call':
        return task(this.labels.call(statement), statement.args[0]);
      case 'create':
      case 'destroy':
        return task(`${statement.kind} ${this.labels.term(statement.object)}`);
      case 'set':
        return task(`set ${this.labels.term(statement.target)} to ${this.labels.term(statement.value)}`);
      case 'find':
      case 'assert':
      case 'delete':
        return task(`${FACT_VERBS[statement.kind]}: ${this.labels.condition(statement.pattern)}`);
      case 'wait':
      case 'let':
        return task(formalOf(statement));
      case 'atomic':
        return statement.body.reduce((last, one) => this.statement(one, last), exits);
      case 'unknown':
        return step({ shape: 'unknown', label: `Not understood: ${statement.text}`, span });
      case 'await':
        return step(this.event('wait', statement.pattern, statement));
      case 'expect':
        return step(this.event('milestone', statement.pattern, statement));
      case 'whenever':
        this.thread(this.event('trigger', statement.pattern, statement), statement.body);
        return exits;
      case 'stop':
        this.add({ shape: this.parallels > 0 ? 'abort' : 'end', label: 'Stop', span }, exits);
        return [];
      case 'label': {
        const exit = this.join('exclusive', exits);
        this.targets.set(statement.label, exit.from);
        return [exit];
      }
      case 'resume':
        for (const exit of exits) this.jumps.push([statement.label, exit]);
        return [];
      case 'if': {
        const { condition, body, otherwise } = statement;
        return this.split(gateway(`${this.said(condition)}?`), exits, [
          [yes(condition), body],
          [{ label: 'no' }, otherwise],
        ]).flat();
      }
      case 'case': {
        const arms = statement.arms.map(
          ({ condition, body }): Branch => [{ ...yes(condition), label: this.labels.condition(condition) }, body],
        );
        const otherwise: Branch[] =
          statement.otherwise.length > 0 ? [[{ label: 'otherwise' }, statement.otherwise]] : [];
        return this.split(gateway(`${this.labels.term(statement.subject)}?`), exits, [...arms, ...otherwise]).flat();
      }
      case 'choose': {
        const choice = {
          ...gateway(statement.options.some((body) => body.length === 0) ? 'optional' : 'choice'),
          ...this.actorOf(statement.actor),
        };
        return this.split(
          choice,
          exits,
          statement.options.map((body) => [{}, body]),
        ).flat();
      }
      case 'parallel': {
        const branches = statement.branches.filter((body) => body.length > 0).map((body): Branch => [{}, body]);
        if (branches.length === 0) return exits;
        this.parallels++;
        const ends = this.split({ shape: 'parallel', label: '', span }, exits, branches).filter(
          (one) => one.length > 0,
        );
        this.parallels--;
        return ends.length > 0
          ? [
              this.join(
                'parallel',
                ends.map((one) => this.join('exclusive', one)),
              ),
            ]
          : [];
      }
      case 'repeat': {
        const top = this.join('exclusive', exits);
        const round = this.body(statement.body, [top]);
        if (round.length === 0) return [];
        const from = this.add(gateway(`${this.said(statement.until)}?`), round);
        this.link([{ from, label: 'no' }], top.from);
        return [{ from, ...yes(statement.until) }];
      }
      case 'for-all': {
        const top = this.join('exclusive', exits);
        const from = this.add(gateway(`another ${this.labels.condition(statement.pattern)}?`), [top]);
        this.link(this.body(statement.body, [{ from, ...yes(statement.pattern) }]), top.from);
        return [{ from, label: 'no' }];
      }
    }
  }
}

function processOf(declaration: Declaration, labels: Labels): Process[] {
  if (!('body' in declaration)) return [];
  const drawing = new Drawing(labels);
  const condition = 'pattern' in declaration ? declaration.pattern : 'guard' in declaration && declaration.guard;
  const start: Node = condition ? drawing.event('trigger', condition, declaration) : { shape: 'start', label: 'Start' };
  const name = 'name' in declaration ? spoken(declaration.name) : `when ${labels.condition(declaration.pattern)}`;
  return [drawing.process(capitalised(name) || 'Process', start, declaration.body)];
}

/** One for each procedure, demon and action. */
export function processesOf(program: Program, background: readonly Program[], names: Names = spoken): Process[] {
  const labels = new Labels(domainOf([...background, program]), names);
  return program.declarations.flatMap((declaration) => processOf(declaration, labels));
}
