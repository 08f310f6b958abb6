// What the text alone says of each rule, constraint and property: whether any verdict on it could be earned.
import { nameOf } from '../../language/print.js';
import { printExpression } from '../../language/print-expression.js';
import { invocationText } from '../../language/print-statement.js';
import {
  type Call,
  type Declaration,
  type Expression,
  type Rule,
  SOMEONE,
  type Statement,
} from '../../language/tree.js';
import { expressionsOf, isRule, statementsIn, subexpressions } from '../../language/walk.js';
import type { Claim } from '../machine.js';
import type { Violation } from '../system.js';
import { isLiteral, TRUE } from '../terms.js';
import type { Lowering } from './context.js';
import type { Measures } from './measures.js';
import { type Part, Reliance } from './reliance.js';
import type { Obligation, Subjects } from './rules.js';
import { Survey, type Use, WRITES } from './survey.js';

export type Stated = Rule | Extract<Declaration, { formula: unknown }>;

/** What lowering a rule has found. */
export type Found = { readonly subjects: Subjects } & Partial<Pick<Obligation, 'debts'>>;

const partsOf = (expressions: readonly Expression[]): Expression[] => expressions.flatMap(subexpressions);

const namesIn = (expressions: readonly Expression[]): string[] =>
  partsOf(expressions).flatMap((one) =>
    (one.kind === 'name' || one.kind === 'placemarker') && one.name !== SOMEONE ? [one.name] : [],
  );

const distinct = (all: readonly Violation[]): Violation[] => [
  ...new Map(all.map((one) => [one.message, one])).values(),
];

export class Claims {
  /** What this pass found. The survey of the pass before takes every awaited event for one that the world supplies. */
  private readonly survey: Survey;
  private readonly reliance: Reliance;
  private readonly statements: readonly Statement[];

  constructor(
    private readonly lowering: Lowering,
    private readonly declarations: readonly Declaration[],
    private readonly measures: Measures,
  ) {
    this.survey = new Survey(lowering.domain, lowering.uses);
    this.reliance = new Reliance(this.survey, declarations);
    this.statements = statementsIn({ declarations: declarations.filter((one) => lowering.origin(one) === 'program') });
  }

  of(stated: Stated, { subjects, debts }: Found = { subjects: new Set() }): Claim {
    const span = this.lowering.origin(stated) === 'program' ? stated.span : undefined;
    const parts = [...this.reliance.closure([stated, ...subjects])];
    const reads = parts.flatMap((part) => this.reliance.readBy(part));
    const about = (explain: (use: Use) => string | undefined): Violation[] =>
      distinct(reads.flatMap((use) => [explain(use) ?? []].flat().map((message) => ({ message, span }))));
    const trigger = stated.kind === 'duty' ? stated.trigger : undefined;
    const unused =
      stated.kind === 'prohibition'
        ? `\`${invocationText(stated.event)}\` never happens`
        : trigger && `its trigger \`${printExpression(trigger)}\` never comes about`;
    return {
      name: nameOf(stated),
      kind: isRule(stated) ? 'rule' : stated.kind,
      span,
      doubts: [...this.unread(stated, parts, subjects), ...about(({ relation }) => this.measures.mismatch(relation))],
      gaps: about(({ relation }) => this.measures.gap(relation)),
      idle: this.idle(stated, subjects).map((message) => ({ message, span })),
      isConstant: this.isConstant(stated),
      opaque: about(({ atom }) =>
        atom?.kind === 'opaque'
          ? `this takes "${atom.text}", which was not understood, to be true or false at will`
          : undefined,
      ),
      ...(unused && { unused: { message: unused, span } }),
      notes: [
        ...new Set(
          [...subjects].flatMap((one) =>
            'event' in stated && one.kind === 'call' && one.name !== stated.event.name
              ? [`taking \`${one.name}\` for \`${stated.event.name}\``]
              : [],
          ),
        ),
      ],
      scope: this.scopeFor(stated),
      ...(debts && { debts }),
    };
  }

  /** Whether no step and no input can make a claim's formula anything but what it is at the start. */
  private isConstant(stated: Stated): boolean {
    const reads = this.reliance.readBy(stated);
    return (
      reads.length > 0 && !reads.some((use) => this.hasSource(use)) && this.reliance.writersOf(stated).length === 0
    );
  }

  /** Words that were not understood, in the claim, in what it rests on, or about the things that it speaks of. */
  private unread(stated: Stated, parts: readonly Part[], subjects: Subjects): Violation[] {
    const isOwn = (part: Part): boolean =>
      this.lowering.origin(part as Declaration) === 'program' || this.statements.includes(part as Statement);
    const at = (part: Part, message: string): Violation => ({ message, ...(isOwn(part) && { span: part.span }) });
    const direct = [...subjects, ...this.reliance.writersOf(stated)];
    const things = namesIn([
      ...expressionsOf(stated),
      ...direct.flatMap((one) => (one.kind === 'call' ? one.args.slice(1) : [])),
    ]);
    return [
      ...(stated.kind === 'unknown-rule' ? [at(stated, 'this rule was not understood')] : []),
      ...parts.flatMap((part) =>
        ('unread' in part ? (part.unread ?? []) : []).map((words) =>
          at(part, `it rests on "${words}", which was not understood`),
        ),
      ),
      ...this.statements.flatMap((one) => {
        const thing = one.kind === 'unknown' && namesIn(one.mentions).find((name) => things.includes(name));
        return thing ? [at(one, `this passage about \`${thing}\` was not understood`)] : [];
      }),
    ];
  }

  /** Whether a step, the first state or the world can make a fact true. */
  private hasSource(read: Use): boolean {
    const isSource = (use: Use): boolean =>
      WRITES.includes(use.mode)
        ? use.mode !== 'remove' && (use.relation.value !== undefined || !isLiteral(use.value ?? TRUE, false))
        : this.lowering.survey.isOpen(use);
    return read.relation.input !== undefined || this.survey.of(read).some(isSource);
  }

  private idle(stated: Stated, subjects: Subjects): string[] {
    const nearest = (verb: string | undefined, args: readonly Expression[]): string => {
      const call = this.nearest(verb, args);
      return call ? `; the nearest step is \`${invocationText(call)}\`` : '';
    };
    if ('event' in stated && subjects.size === 0)
      return [`no step does \`${invocationText(stated.event)}\`${nearest(stated.event.name, expressionsOf(stated))}`];
    const reads = this.reliance.readBy(stated);
    const atoms = new Map(
      reads.flatMap(({ atom }) => (atom && 'name' in atom ? [[printExpression(atom), atom] as const] : [])),
    );
    return [...atoms].flatMap(([words, atom]) =>
      reads.some((use) => use.atom && printExpression(use.atom) === words && this.hasSource(use))
        ? []
        : [`no step brings about \`${words}\`${nearest(this.lowering.relations.verbOf(atom.name), [atom])}`],
    );
  }

  /** The call with the same verb, or else the last one about the same things. */
  private nearest(verb: string | undefined, args: readonly Expression[]): Call | undefined {
    const { verbs } = this.lowering.domain;
    const names = namesIn(args);
    const likeness = (call: Call): number =>
      (call.name === verb ? 4 : verb && verbs.get(call.name) === verbs.get(verb) ? 2 : 0) +
      namesIn(expressionsOf(call)).filter((name) => names.includes(name)).length;
    const calls = this.statements.filter((one): one is Call => one.kind === 'call' && likeness(one) > 0);
    return calls.sort((a, b) => likeness(a) - likeness(b)).at(-1);
  }

  /** One more than any number that a count is compared with. */
  private scopeFor(stated: Stated): number {
    const isCount = (one: Expression): boolean =>
      one.kind === 'count' || (one.kind === 'unary' && one.operator === 'times');
    const numberIn = (one: Expression | undefined): number => {
      if (one?.kind === 'literal') return Number(one.value);
      const constant =
        one?.kind === 'name' &&
        this.declarations.findLast((other) => other.kind === 'constant' && other.name === one.name);
      return constant && constant.kind === 'constant' && constant.value?.kind === 'literal'
        ? numberIn(constant.value)
        : 0;
    };
    const named = partsOf(expressionsOf(stated)).flatMap((one) =>
      one.kind === 'binary' && (isCount(one.left) || isCount(one.right))
        ? [numberIn(one.left), numberIn(one.right)]
        : [],
    );
    return Math.floor(Math.max(0, ...named)) + 1;
  }
}
