// A demon runs when a step completes its pattern. If nothing in the text does, the environment raises it.
import { printExpression } from '../../language/print-expression.js';
import type { Demon } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import type { Binder, Effect, Term, Transition } from '../machine.js';
import {
  and,
  assign,
  bound,
  equal,
  FALSE,
  literal,
  mapOperands,
  not,
  or,
  read,
  subeffects,
  subterms,
  TRUE,
} from '../terms.js';
import { awaiting } from './conditions.js';
import { control, type Lowering, Names, type Place, placeIn, spanAt, within } from './context.js';
import { pick, when } from './facts.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { type Match, match } from './patterns.js';
import { Runs, widthOf } from './runs.js';
import type { Fact, Use } from './survey.js';

/** A term as it was before the transition. */
function before(term: Term): Term {
  const inner = mapOperands(term, before);
  return inner.kind === 'read' || inner.kind === 'call' ? { ...inner, old: true } : inner;
}

/** Its binders end up inside other declarations' effects, so they bear its name. */
class QualifiedNames extends Names {
  constructor(private readonly owner: string) {
    super();
  }

  override fresh(wanted: string): string {
    return super.fresh(`${this.owner}.new_${wanted}`);
  }
}

/** The variables that a term reads, through definitions too. */
function variablesIn({ definitions }: Lowering, term: Term): Set<string> {
  const names = (whole: Term): string[] =>
    subterms(whole).flatMap((one) => (one.kind === 'read' || one.kind === 'call' ? [one.name] : []));
  const reached = new Set(names(term));
  for (const name of reached) for (const further of names(definitions.get(name)?.body ?? TRUE)) reached.add(further);
  return reached;
}

/** Counts up to the scope in names, since a numeral would widen the range of the open numbers. */
function tally(lowering: Lowering, name: string): { isBelowScope: Term; increase: Effect } {
  const counts = Array.from({ length: lowering.scope + 1 }, (_, n) => `${name}.${n}`);
  const sort = lowering.objects.enumeration(`${name}.Times`, counts);
  const now = read(control(lowering, name, [], sort));
  const at = (n: number): Term => literal(counts[n] as string, sort);
  const after = (n: number): Term =>
    n + 1 < lowering.scope
      ? { kind: 'if', condition: equal(now, at(n)), body: at(n + 1), otherwise: after(n + 1) }
      : at(n + 1);
  return { isBelowScope: not(equal(now, at(lowering.scope))), increase: assign(name, [], after(0)) };
}

export class Watch {
  readonly runs: Runs;
  private readonly place: Place;
  private readonly trigger: Match;
  private readonly atoms: Use[] = [];
  private readonly captured: readonly Binder[];
  /** The effects that start a run or queue it. They are filled in by `finish`, once the body is lowered. */
  private readonly spawn: Effect[] = [];
  private isSpawned = false;

  /** A demon inside a body is on the watch only once it is `armed`, for the placemarkers then in `outer`. */
  constructor(
    private readonly lowering: Lowering,
    readonly name: string,
    readonly demon: Demon,
    own: boolean,
    private readonly outer?: Place,
  ) {
    const start = { ...placeIn(lowering, name, own), names: new QualifiedNames(name) };
    const seen = [...(outer?.scope ?? [])];
    const isFixed = (role: readonly Operand[]): boolean => role.length !== 1 || role[0]?.term.kind === 'literal';
    const captures = seen
      .filter(([, role]) => !isFixed(role))
      .map(([label, role]) => [label, { name: start.names.fresh(label), sort: role[0]?.sort ?? '' }] as const);
    this.captured = captures.map(([, binder]) => binder);
    const inherited = captures.map(([label, binder]) => [label, operandOf(binder)] as const);
    const fixed = { ...start, scope: new Map(seen.filter(([, role]) => isFixed(role))) };
    this.place = within(fixed, inherited);
    const written = match(
      { ...this.place, mode: 'await', intercept: (use) => void this.atoms.push(use) },
      demon.pattern,
    );
    this.trigger = {
      binders: [...this.captured, ...written.binders],
      condition: and([this.isArmed, written.condition]),
      bound: new Map([...inherited, ...written.bound]),
    };
    this.runs = new Runs(
      { ...fixed, names: new Names() },
      this.trigger.bound,
      widthOf(lowering, name, this.trigger.bound.size > 0),
    );
    lowering.repeats.push((place, added) => this.repeated(place, added));
  }

  get isNested(): boolean {
    return this.outer !== undefined;
  }

  /** The effects that put it on the watch. */
  arm(): Effect[] {
    const values = [...(this.outer?.scope.values() ?? [])].filter(
      (role) => role.length === 1 && role[0]?.term.kind !== 'literal',
    );
    return [assign(this.flag('armed', this.captured), termsOf(values.flat()), TRUE)];
  }

  /** The runs that some effects start by making the pattern true. */
  completedBy(effects: readonly Effect[], initially = false): Effect[] {
    const { binders, condition } = this.trigger;
    const reads = variablesIn(this.lowering, condition);
    reads.delete(`${this.name}.armed`);
    if (!subeffects(effects).some((effect) => effect.kind === 'assign' && reads.has(effect.name))) return [];
    return this.spawning(binders, initially ? condition : and([condition, not(before(condition))]));
  }

  /** The environment's event, if the pattern needs one. */
  raising(): Transition | undefined {
    const { binders, bound: values, guard, event, around } = awaiting(this.place, this.demon.pattern);
    if (!event) return undefined;
    const times = tally(this.lowering, `${this.name}.raised`);
    const inputs = new Map([...this.trigger.bound, ...values]);
    const { process } = this.runs;
    return {
      ...event,
      parameters: [...this.captured, ...binders],
      guard: and([times.isBelowScope, process.hasRoom, this.isArmed, guard, this.runs.isApart(inputs)]),
      effects: [times.increase, ...around(this.runs.start(inputs))],
      statements: this.place.own ? [this.demon.id] : [],
      ...spanAt(this.place, this.demon.pattern),
    };
  }

  /** Gives the transition that starts a queued run, if any step can start one. */
  finish(): Transition[] {
    if (!this.isSpawned) return [];
    const { binders, bound: values } = this.trigger;
    const { process } = this.runs;
    const args = binders.map(({ name }) => bound(name));
    const due = this.flag('due', binders);
    // A step that would queue the same run twice waits, so that no run is lost.
    this.spawn.push(
      ...when(process.hasRoom, this.runs.start(values), pick([], not(read(due, args)), [assign(due, args, TRUE)])),
    );
    return [
      {
        name: `take up ${printExpression(this.demon.pattern)}`,
        parameters: binders,
        guard: and([read(due, args), process.hasRoom]),
        effects: [assign(due, args, FALSE), ...this.runs.start(values)],
        statements: [],
        ...spanAt(this.place, this.demon.pattern),
      },
    ];
  }

  private flag(kind: string, binders: readonly Binder[]): string {
    return control(
      this.lowering,
      `${this.name}.${kind}`,
      binders.map(({ sort }) => sort),
    );
  }

  private get isArmed(): Term {
    return this.outer
      ? read(
          this.flag('armed', this.captured),
          this.captured.map(({ name }) => bound(name)),
        )
      : TRUE;
  }

  private spawning(binders: readonly Binder[], where: Term): Effect[] {
    this.isSpawned = true;
    const body = this.spawn;
    return [
      binders.length > 0
        ? { kind: 'each', binders, where, body }
        : { kind: 'if', condition: where, body, otherwise: [] },
    ];
  }

  /** Every call is a new event, even if the fact that records it held already. */
  private repeated({ site }: Place, added: readonly Fact[]): Effect[] {
    const { survey } = this.lowering;
    const { binders, condition } = this.trigger;
    const isOwn = ({ term }: Operand): boolean =>
      term.kind !== 'bound' || binders.some(({ name }) => name === term.name);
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
    const isOwnRaising = site.process === this.name && site.order === 0;
    return cases.length === 0 || isOwnRaising
      ? []
      : this.spawning(binders, and([or(cases), condition, before(condition)]));
  }
}

/** `on_handed`, after the first relation in its pattern. */
export const demonName = ({ pattern }: Demon): string =>
  `on_${subexpressions(pattern).find((one) => 'name' in one)?.name ?? 'event'}`;
