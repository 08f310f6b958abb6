// When a pattern comes about: a step makes it true, or a call records once more a fact that is part of it.
import type { Expression } from '../../language/tree.js';
import type { Binder, Effect, Term } from '../machine.js';
import { and, assignsAny, equal, exists, mapOperands, not, or, TRUE, variablesIn } from '../terms.js';
import { type Listener, Names, type Place, within } from './context.js';
import { type Operand, operandOf } from './operand.js';
import { type Match, match, matchWithin } from './patterns.js';
import type { Fact, Use } from './survey.js';

/** A term as it was before the transition. */
function before(term: Term): Term {
  const inner = mapOperands(term, before);
  return inner.kind === 'read' || inner.kind === 'call' ? { ...inner, old: true } : inner;
}

/** A trigger's binders end up inside other declarations' effects, so they bear its name. */
export class QualifiedNames extends Names {
  constructor(private readonly owner: string) {
    super();
  }

  override fresh(wanted: string): string {
    return super.fresh(`${this.owner}.new_${wanted}`);
  }
}

export interface Circumstances {
  /** Placemarkers of the surrounding body, and whether it is on the watch for their values. */
  readonly captured?: ReadonlyMap<string, Binder>;
  readonly isArmed?: Term;
  /** It fires only if this holds: just before an event, or just as a condition becomes true. */
  readonly guard?: Expression;
}

export class Trigger implements Listener {
  readonly binders: readonly Binder[];
  readonly bound: Match['bound'];
  readonly atoms: Use[] = [];
  /** What it does, for the values of the binders. Its owner fills this in later. */
  readonly body: Effect[] = [];
  /** Whether any step can fire it. */
  isFired = false;
  private readonly condition: Term;
  private readonly isArmed: Term;
  private readonly guard: Term;
  /** It is about calls alone. The facts that they record then need not tell states apart. */
  private readonly isEvent: boolean;
  private readonly isDemon: boolean;

  constructor(
    private readonly place: Place,
    pattern: Expression,
    { captured = new Map(), isArmed = TRUE, guard }: Circumstances = {},
  ) {
    const { owner } = place.site;
    const inherited = [...captured].map(([label, binder]) => [label, operandOf(binder)] as const);
    const outer = within(place, inherited);
    const intercept = (use: Use): undefined => void this.atoms.push(use);
    const written = match({ ...outer, mode: 'await', isRule: owner?.kind === 'duty', intercept }, pattern);
    const guarding = guard && matchWithin({ ...within(outer, written.bound), mode: 'read' }, guard);
    this.isDemon = owner?.kind === 'whenever' && !owner.reaction;
    this.isEvent =
      !this.isDemon &&
      pattern.kind === 'apply' &&
      this.atoms.length > 0 &&
      this.atoms.every(({ relation }) => relation.verb);
    this.binders = [...captured.values(), ...written.binders, ...(guarding?.binders ?? [])];
    this.bound = new Map([...inherited, ...written.bound, ...(guarding?.bound ?? [])]);
    this.condition = written.condition;
    this.isArmed = isArmed;
    this.guard = guarding?.condition ?? TRUE;
    place.lowering.listeners.push(this);
  }

  /** Every call is a new event, even if the fact that records it held already. */
  readonly records = ({ site }: Place, added: readonly Fact[]): Effect[] => {
    const { survey } = this.place.lowering;
    const isOwn = ({ term }: Operand): boolean =>
      term.kind !== 'bound' || this.binders.some(({ name }) => name === term.name);
    const cases = added.flatMap(({ relation, args }) =>
      this.atoms
        .filter(
          (atom) =>
            atom.relation.key === relation.key &&
            atom.args.every((arg, i) => survey.mayBeEqual(arg, args[i] as Operand)),
        )
        .map((atom) =>
          and(atom.args.flatMap((arg, i) => (isOwn(arg) ? [equal(arg.term, (args[i] as Operand).term)] : []))),
        ),
    );
    // A demon that the environment raises starts its own run.
    const isOwnRaising = this.isDemon && site.process === this.place.site.process && site.order === 0;
    if (cases.length === 0 || isOwnRaising) return [];
    const isRepeated = this.isEvent ? TRUE : and([this.condition, before(this.condition)]);
    return this.fire(and([or(cases), isRepeated, before(this.guard)]));
  };

  /** Fires it if some effects have made the pattern true. */
  completedBy(effects: readonly Effect[]): Effect[] {
    if (this.isEvent || !this.isChangedBy(effects)) return [];
    return this.fire(and([this.condition, not(before(this.condition)), this.guard]));
  }

  /** Whether it is a duty's, and a state. Such a duty is owed from the start if the state holds then. */
  get mayHoldAtStart(): boolean {
    return this.place.site.owner?.kind === 'duty' && !this.isEvent;
  }

  /** Any other trigger fires only for the `stated` facts of the first state, and for inputs that can never become true later. */
  atStart(stated: readonly Effect[]): Effect[] {
    const inputs = this.atoms.flatMap(({ relation }) => relation.input ?? []);
    const isSettled = inputs.length > 0 && inputs.every((input) => input === 'fixed');
    const mayFire = this.mayHoldAtStart || isSettled || this.isChangedBy(stated);
    return mayFire ? this.fire(and([this.condition, this.guard])) : [];
  }

  /** Whether an outside event with these values would fire it. */
  accepts(values: Match['bound']): Term {
    return exists(this.binders, and([this.isArmed, this.standsFor(values), this.guard]));
  }

  raisedWith(values: Match['bound']): Effect[] {
    return this.fire(and([this.standsFor(values), before(this.guard)]));
  }

  private standsFor(values: Match['bound']): Term {
    const own = [...this.bound].filter(([, { term }]) => term.kind === 'bound');
    return and(
      own.flatMap(([label, { term }]) => (values.has(label) ? [equal(term, (values.get(label) as Operand).term)] : [])),
    );
  }

  private isChangedBy(effects: readonly Effect[]): boolean {
    return assignsAny(effects, variablesIn(this.place.lowering.definitions, this.condition));
  }

  private fire(condition: Term): Effect[] {
    const { binders, body } = this;
    const where = and([this.isArmed, condition]);
    this.isFired = true;
    return [
      binders.length > 0
        ? { kind: 'each', binders, where, body }
        : { kind: 'if', condition: where, body, otherwise: [] },
    ];
  }
}
