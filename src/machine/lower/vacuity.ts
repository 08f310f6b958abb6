// The parts of a claim that no step can bring about, each with the nearest thing that the steps do.
import { printExpression } from '../../language/print-expression.js';
import { invocationText } from '../../language/print-statement.js';
import { type Call, type Expression, type Invocation, SOMEONE, type Statement } from '../../language/tree.js';
import { expressionsOf, participantsOf, subexpressions } from '../../language/walk.js';
import { isLiteral, TRUE } from '../terms.js';
import type { Lowering } from './context.js';
import { type Survey, type Use, WRITES } from './survey.js';

export const namesIn = (expressions: readonly Expression[]): string[] =>
  expressions
    .flatMap(subexpressions)
    .flatMap((one) => ((one.kind === 'name' || one.kind === 'placemarker') && one.name !== SOMEONE ? [one.name] : []));

export class Vacuity {
  /** `survey` is of this pass, and `statements` are the program's own. */
  constructor(
    private readonly lowering: Lowering,
    private readonly survey: Survey,
    private readonly statements: readonly Statement[],
  ) {}

  /** Whether a step, the first state or the world can make a fact true, or give a function this value. */
  hasSource(read: Use, value?: string): boolean {
    const gives = ({ mode, relation, value: written = TRUE }: Use): boolean => {
      if (mode === 'remove') return false;
      if (!relation.value) return !isLiteral(written, false);
      return value === undefined || written.kind !== 'literal' || written.value === value;
    };
    const isGiven = this.survey.of(read, 'initial').some((given) => this.survey.subsumes(given, read));
    if (read.relation.input && (!isGiven || this.survey.isChanging(read))) return true;
    return this.survey
      .of(read)
      .some((use) => (WRITES.includes(use.mode) ? gives(use) : this.lowering.survey.isOpen(use)));
  }

  ofEvent(event: Invocation): string {
    return `no step does \`${invocationText(event)}\`${this.nearest(event.name, participantsOf(event))}`;
  }

  /** `reads` are the uses of facts by these expressions. A rule reads each of its facts once for every call that it judges. */
  ofCondition(expressions: readonly Expression[], reads: readonly Use[]): string[] {
    const { relations, domain } = this.lowering;
    const atoms = new Map(
      reads.flatMap(({ atom }) => (atom && 'name' in atom ? [[printExpression(atom), atom] as const] : [])),
    );
    const facts = [...atoms]
      .filter(([words]) => !reads.some((use) => use.atom && printExpression(use.atom) === words && this.hasSource(use)))
      .map(([words, atom]) => `no step brings about \`${words}\`${this.nearest(relations.verbOf(atom.name), [atom])}`);
    const states = [...new Set(namesIn(expressions))].filter((name) => {
      const holders = reads.filter(({ relation }) => domain.enumerations.get(relation.value ?? '')?.includes(name));
      return holders.length > 0 && !holders.some((use) => this.hasSource(use, name));
    });
    return [...facts, ...states.map((name) => `no step brings about the state \`${name}\``)];
  }

  /** A limit on how many of a type are so, where the steps only ever make one named thing so. */
  ofCounts(expressions: readonly Expression[], reads: readonly Use[]): string[] {
    return expressions.flatMap(subexpressions).flatMap((count) => {
      const pattern = count.kind === 'count' && count.pattern.kind === 'apply' ? count.pattern : undefined;
      const kinds = pattern?.args.map(({ kind }) => kind) ?? [];
      const isOfAnything =
        kinds.indexOf('anything') === kinds.lastIndexOf('anything') && !kinds.includes('placemarker');
      const place = kinds.indexOf(isOfAnything ? 'anything' : 'placemarker');
      // The atoms of a corrected sentence can share one span.
      const read = reads.find(
        ({ atom }) => atom?.kind === 'apply' && atom.span.start === pattern?.span.start && atom.name === pattern.name,
      );
      if (!read || place < 0 || read.relation.input || this.lowering.survey.isOpen(read)) return [];
      const things = new Set(
        this.survey.of(read, 'add', 'initial', 'supply').map(({ args }) => {
          const { term } = args[place] ?? {};
          return term?.kind === 'literal' ? term.value : undefined;
        }),
      );
      const [only] = things;
      return things.size === 1 && only !== undefined
        ? [`\`${printExpression(count)}\` can only ever count \`${only}\``]
        : [];
    });
  }

  /** The call with the same verb, or else the last one about the same things. */
  private nearest(verb: string | undefined, args: readonly Expression[]): string {
    const { verbs } = this.lowering.domain;
    const names = namesIn(args);
    const likeness = (call: Call): number =>
      (call.name === verb ? 4 : verb && verbs.get(call.name) === verbs.get(verb) ? 2 : 0) +
      namesIn(expressionsOf(call)).filter((name) => names.includes(name)).length;
    const calls = this.statements.filter((one): one is Call => one.kind === 'call' && likeness(one) > 0);
    const call = calls.sort((a, b) => likeness(a) - likeness(b)).at(-1);
    return call ? `; the nearest step is \`${invocationText(call)}\`` : '';
  }
}
