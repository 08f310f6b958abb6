// What the text alone says of each rule, constraint and property: whether any verdict on it could be earned.
import { nameOf } from '../../language/print.js';
import { printExpression } from '../../language/print-expression.js';
import { invocationText } from '../../language/print-statement.js';
import type { Declaration, Rule, Statement } from '../../language/tree.js';
import { expressionsOf, isRule, statementsIn } from '../../language/walk.js';
import { uniqueBy } from '../../source/collections.js';
import type { Claim, Term } from '../machine.js';
import type { Violation } from '../system.js';
import { ADVICE_NOTE } from './advice.js';
import type { Lowering } from './context.js';
import { scopeFor } from './counts.js';
import type { Measures } from './measures.js';
import { type Part, Reliance } from './reliance.js';
import type { Obligation, Subjects } from './rules.js';
import { Survey, type Use } from './survey.js';
import { namesIn, Vacuity } from './vacuity.js';

export type Stated = Rule | Extract<Declaration, { formula: unknown }>;

/** What lowering a rule has found. */
export type Found = { readonly subjects: Subjects } & Partial<Pick<Obligation, 'debts' | 'occasion'>>;

const distinct = (all: readonly Violation[]): Violation[] => [
  ...new Map(all.map((one) => [one.message, one])).values(),
];

export class Claims {
  private readonly vacuity: Vacuity;
  private readonly reliance: Reliance;
  private readonly statements: readonly Statement[];

  constructor(
    private readonly lowering: Lowering,
    private readonly declarations: readonly Declaration[],
    private readonly measures: Measures,
    private readonly hasCases: boolean,
  ) {
    // The survey of the pass before takes every awaited event for one that the world supplies, so this pass has its own.
    const survey = new Survey(lowering.domain, lowering.uses);
    this.reliance = new Reliance(survey, declarations);
    this.statements = statementsIn({ declarations: declarations.filter((one) => lowering.origin(one) === 'program') });
    this.vacuity = new Vacuity(lowering, survey, this.statements);
  }

  get doubts(): Violation[] {
    return this.statements.flatMap(({ unread = [], span }) =>
      unread.map((words) => ({ message: `"${words}" was not understood`, span })),
    );
  }

  /** `atoms` are the lowered parts of a property, which the machine does not hold. */
  of(
    stated: Stated,
    { subjects, debts, occasion }: Found = { subjects: new Set() },
    atoms: readonly Term[] = [],
  ): Claim {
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
    const startsEitherWay = this.startsEitherWay(stated);
    const isUpToTheWorld = startsEitherWay && this.reliance.writersOf(stated).length === 0;
    const idle = isUpToTheWorld ? ['no step can change what it tests'] : this.idle(stated, subjects);
    return {
      name: nameOf(stated),
      kind: isRule(stated) ? 'rule' : stated.kind,
      span,
      doubts: [...this.unread(stated, parts, subjects), ...about(({ relation }) => this.measures.mismatch(relation))],
      gaps: about(({ relation }) => this.measures.gap(relation)),
      idle: idle.map((message) => ({ message, span })),
      isConstant: isUpToTheWorld || this.isConstant(stated),
      startsEitherWay,
      opaque: about(({ atom }) =>
        atom?.kind === 'opaque'
          ? `this takes "${atom.text}", which was not understood, to be true or false at will`
          : undefined,
      ),
      ...(unused && { unused: { message: unused, span } }),
      notes: [...this.notes(stated, subjects), ...(startsEitherWay ? ['from the starts in which it is true'] : [])],
      scope: scopeFor(stated, this.declarations, this.measures.machine, this.lowering.scope, atoms),
      ...(debts && { debts }),
      ...(occasion && { occasion }),
    };
  }

  private idle(stated: Stated, subjects: Subjects): string[] {
    if ('event' in stated && subjects.size === 0) return [this.vacuity.ofEvent(stated.event)];
    const about = [expressionsOf(stated), this.reliance.readBy(stated)] as const;
    // A rule that needs two signatures is rightly broken if only one person ever signs.
    const parts = [...this.vacuity.ofCondition(...about), ...(isRule(stated) ? [] : this.vacuity.ofCounts(...about))];
    const hasSteps = this.declarations.some((one) => 'body' in one && (one.body.length > 0 || one.kind === 'action'));
    return parts.length > 0 || hasSteps ? parts : ['there is no step to check'];
  }

  private notes(stated: Stated, subjects: Subjects): string[] {
    const words = [...subjects].flatMap((one) => (one.kind === 'call' ? [one.name] : []));
    const verb = 'event' in stated ? stated.event.name : undefined;
    return [
      ...[...new Set(words)].filter((word) => word !== verb).map((word) => `taking \`${word}\` for \`${verb}\``),
      ...(stated.kind === 'duty' && stated.force === 'should' ? [ADVICE_NOTE] : []),
      ...(this.hasCases ? ['each outside trigger comes once for each thing'] : []),
    ];
  }

  /** Whether a constraint reads only inputs whose first values the text leaves to the world. */
  private startsEitherWay(stated: Stated): boolean {
    const reads = stated.kind === 'constraint' ? this.reliance.readBy(stated) : [];
    const isFree = (use: Use): boolean =>
      use.relation.input !== undefined && this.lowering.survey.of(use, 'initial').length === 0;
    return reads.length > 0 && reads.every(isFree);
  }

  /** Whether no step and no input can make a claim's formula anything but what it is at the start. */
  private isConstant(stated: Stated): boolean {
    const reads = this.reliance.readBy(stated);
    return (
      reads.length > 0 &&
      !reads.some((use) => this.vacuity.hasSource(use)) &&
      this.reliance.writersOf(stated).length === 0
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
      ...uniqueBy(
        parts.flatMap((part) =>
          ('unread' in part ? (part.unread ?? []) : []).map((words) =>
            at(part, `it rests on "${words}", which was not understood`),
          ),
        ),
        ({ message }) => message,
      ),
      ...this.statements.flatMap((one) => {
        const thing = one.kind === 'unknown' && namesIn(one.mentions).find((name) => things.includes(name));
        return thing ? [at(one, `this passage about \`${thing}\` was not understood`)] : [];
      }),
    ];
  }
}
