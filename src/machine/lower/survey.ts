// Who reads and who writes each fact. A first pass lists the uses, and the second asks here what the text leaves open.
import { type Domain, isKindOf, NUMBER_TYPES } from '../../language/domain.js';
import type { Declaration, Expression, Statement } from '../../language/tree.js';
import type { Term } from '../machine.js';
import type { Operand } from './operand.js';
import type { Relation } from './relations.js';

export interface Site {
  readonly process: string;
  /** Counts the statements of the process in text order, with each call of a procedure written out. */
  readonly order: number;
  /** The arms that it lies in, each of the branching statement at `order`. */
  readonly arms: readonly { readonly order: number; readonly arm: number; readonly parallel: boolean }[];
  /** The statement or declaration whose words these are. A rule's condition is read at a call, and is the rule's. */
  readonly owner?: Statement | Declaration;
  /** It lies in a `for all … in parallel`, so another thread may be anywhere in that body. The number is the loop's `order`. */
  readonly team?: number;
}

export type Mode =
  /** By `if`, `case`, `until` or `for all`. */
  | 'test'
  /** By a trigger, `await` or `find`. */
  | 'await'
  /** By the guard of an action. */
  | 'guard'
  /** By a derivation or a value, where the environment cannot be asked. */
  | 'read'
  /** By a constraint or a property. */
  | 'watch'
  /** By `times` or the like, which need the calls that record it and not the fact. */
  | 'recall'
  | 'require'
  /** Asked whether a `single` relation has a value at all. */
  | 'probe'
  | 'initial'
  | 'add'
  | 'remove'
  /** Added or removed by the environment, if what is awaited turns out to be open. */
  | 'supply';

export const WRITES: readonly Mode[] = ['initial', 'add', 'remove', 'supply'];

export interface Fact {
  readonly relation: Relation;
  readonly args: readonly Operand[];
}

export interface Use extends Fact {
  readonly mode: Mode;
  readonly site: Site;
  /** The words that read it. */
  readonly atom?: Expression;
  /** What is written. */
  readonly value?: Term;
}

/** Whether a statement can run before another, or beside it. A way round by a loop does not count. */
function mayPrecede(first: Site, second: Site): boolean {
  if (first.process !== second.process || (first.team !== undefined && first.team === second.team)) return true;
  const parting = first.arms.find(({ order, arm }) =>
    second.arms.some((other) => other.order === order && other.arm !== arm),
  );
  return parting ? parting.parallel : first.order < second.order;
}

export class Survey {
  private readonly byRelation = new Map<string, Use[]>();
  private readonly byFact = new Map<string, readonly Use[]>();
  private allRemembered?: readonly Use[];

  /** Without uses, this is the first pass. */
  constructor(
    private readonly domain: Domain,
    readonly all: readonly Use[] = [],
  ) {
    for (const use of all) {
      const { key } = use.relation;
      if (!this.byRelation.get(key)?.push(use)) this.byRelation.set(key, [use]);
    }
  }

  /** Whether all that `narrow` can stand for, `wide` can. */
  covers(wide: Operand, narrow: Operand): boolean {
    if (wide.term.kind === 'literal') return narrow.term.kind === 'literal' && narrow.term.value === wide.term.value;
    return NUMBER_TYPES.includes(wide.sort) || isKindOf(this.domain, narrow.sort, wide.sort);
  }

  subsumes(wide: Fact, narrow: Fact): boolean {
    return (
      wide.relation.key === narrow.relation.key &&
      wide.args.every((arg, i) => this.covers(arg, narrow.args[i] as Operand))
    );
  }

  /** Those of the uses that no other one covers. */
  widest(uses: readonly Use[]): Use[] {
    return uses.reduce<Use[]>(
      (kept, use) =>
        kept.some((one) => this.subsumes(one, use)) ? kept : [...kept.filter((one) => !this.subsumes(use, one)), use],
      [],
    );
  }

  mayBeEqual(a: Operand, b: Operand): boolean {
    return this.covers(a, b) || this.covers(b, a);
  }

  ofRelation({ key }: Relation, ...modes: Mode[]): Use[] {
    return (this.byRelation.get(key) ?? []).filter(({ mode }) => modes.length === 0 || modes.includes(mode));
  }

  inProcess(process: string): Use[] {
    return this.all.filter(({ site }) => site.process === process);
  }

  /** The uses that may be of this same fact. */
  of({ relation, args }: Fact, ...modes: Mode[]): readonly Use[] {
    const key = JSON.stringify([
      relation.key,
      args.map(({ term, sort }) => (term.kind === 'literal' ? [term.value] : sort)),
    ]);
    const uses =
      this.byFact.get(key) ??
      this.ofRelation(relation).filter((use) => use.args.every((arg, i) => this.mayBeEqual(arg, args[i] as Operand)));
    this.byFact.set(key, uses);
    return modes.length === 0 ? uses : uses.filter(({ mode }) => modes.includes(mode));
  }

  /** Whether a `single` relation can be without a value. One that nothing sets has a value that nobody said. */
  isPartial(relation: Relation): boolean {
    if (relation.input || relation.value === undefined) return false;
    if (this.ofRelation(relation, 'add', 'initial').length === 0) return false;
    if (this.ofRelation(relation, 'remove').length > 0) return true;
    const whole = {
      relation,
      args: relation.args.map((sort) => ({ sort, term: { kind: 'bound', name: '' } as const })),
    };
    if (this.ofRelation(relation, 'initial').some((use) => this.subsumes(use, whole))) return false;
    return this.ofRelation(relation, 'probe').length > 0 || ![...NUMBER_TYPES, 'Bool'].includes(relation.value);
  }

  /** Whether the text says nothing of a fact before this use of it, so that the environment decides. Inputs have rules of their own. */
  isOpen(use: Use): boolean {
    const { relation, mode, site } = use;
    if (this.all.length === 0 || relation.input) return false;
    const writers = this.of(use, 'add');
    if (relation.value !== undefined) {
      if (this.isPartial(relation) || this.of(use, 'initial').some((given) => this.subsumes(given, use))) return false;
      if (relation.value === 'Bool' && writers.length > 0) return false;
      return !writers.some((writer) => writer.site.process === site.process && mayPrecede(writer.site, site));
    }
    if ((relation.declared ? this.ofRelation(relation, 'initial') : this.of(use, 'initial')).length > 0) return false;
    if (mode === 'watch' || mode === 'recall') return false;
    if (mode === 'read' || mode === 'guard') return relation.declared && writers.length === 0;
    return !writers.some((writer) => mayPrecede(writer.site, site));
  }

  isEverOpen(key: string): boolean {
    return (this.byRelation.get(key) ?? []).some((use) => !WRITES.includes(use.mode) && this.isOpen(use));
  }

  /** Whether an open fact is chosen in the initial state, since something needs it that cannot ask for it. */
  isChosenAtStart(fact: Fact): boolean {
    const needed = !this.isSensed(fact) && this.of(fact, 'read', 'guard', 'watch').some((use) => this.isOpen(use));
    return needed || (fact.relation.value !== undefined && this.of(fact, 'add', 'initial').length > 0);
  }

  /** Whether a test is put to the environment. A value that the program also sets is chosen once, at the start. */
  isAsked(use: Use): boolean {
    if (use.mode === 'guard' && !this.isSensed(use)) return false;
    return this.isOpen(use) && (use.relation.value === undefined || this.of(use, 'add', 'initial').length === 0);
  }

  /** Whether an input may change while a run goes on. One that some step sets is changed by steps alone. */
  isChanging(fact: Fact): boolean {
    const writers = this.of(fact, 'add', 'remove');
    return fact.relation.input === 'changing' && !writers.some((writer) => this.subsumes(writer, fact));
  }

  /** Whether only guards read a fact. If it is open it is then a reading of the world, such as a temperature, and may change. */
  private isSensed(fact: Fact): boolean {
    return this.of(fact).every(({ mode }) => mode === 'guard');
  }

  /** Whether one statement alone cares about a fact, so that its answer need not be remembered. */
  isLone(use: Use): boolean {
    return (
      this.isSensed(use) ||
      this.of(use).every(({ site }) => site.process === use.site.process && site.order === use.site.order)
    );
  }

  get everyRemembered(): readonly Use[] {
    this.allRemembered ??= this.remembered(this.all);
    return this.allRemembered;
  }

  /** The tests whose answers are remembered. */
  remembered(uses: readonly Use[]): Use[] {
    return uses.filter((use) => use.mode === 'test' && this.isAsked(use) && !this.isLone(use));
  }
}
