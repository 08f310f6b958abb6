// A demon runs when a step completes its pattern. If nothing in the text does, the environment raises it.
import { printExpression } from '../../language/print-expression.js';
import type { Demon, Routine } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import type { Binder, Effect, Term, Transition } from '../machine.js';
import { and, assign, bound, equal, exists, FALSE, literal, not, read, TRUE } from '../terms.js';
import { awaiting } from './conditions.js';
import { control, type Lowering, Names, type Place, placeIn, spanAt, within } from './context.js';
import { pick, when } from './facts.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { Runs, widthOf } from './runs.js';
import { QualifiedNames, Trigger } from './trigger.js';

/** How often an outside event may come: while `isAllowed`, and `note` counts it. */
interface Allowance {
  readonly isAllowed: Term;
  readonly note: Effect;
}

/**
 * Counts how often an event has come. The counts are an enumeration, since integer literals would widen the range of
 * open numbers.
 */
function tally(lowering: Lowering, name: string): Allowance {
  const counts = Array.from({ length: lowering.scope + 1 }, (_, n) => `${name}.${n}`);
  const sort = lowering.objects.enumeration(`${name}.Times`, counts);
  const now = read(control(lowering, name, [], sort));
  const at = (n: number): Term => literal(counts[n] as string, sort);
  const after = (n: number): Term =>
    n + 1 < lowering.scope
      ? { kind: 'if', condition: equal(now, at(n)), body: at(n + 1), otherwise: after(n + 1) }
      : at(n + 1);
  return { isAllowed: not(equal(now, at(lowering.scope))), note: assign(name, [], after(0)) };
}

/** "Places an order", "files a claim". */
const putsSomewhere = ({ presumes, parameters }: Routine): boolean =>
  presumes !== undefined && parameters.some(({ name }) => name === 'place');

export class Watch {
  readonly runs: Runs;
  readonly trigger: Trigger;
  /** Where its pattern is read. */
  readonly place: Place;
  readonly captured: readonly Binder[];

  /** A demon inside a body is on the watch only once it is `armed`, for the placemarkers then in `outer`. */
  constructor(
    private readonly lowering: Lowering,
    readonly name: string,
    readonly demon: Demon,
    own: boolean,
    private readonly outer?: Place,
  ) {
    const start = { ...placeIn(lowering, name, own, demon), names: new QualifiedNames(name) };
    const seen = [...(outer?.scope ?? [])];
    const isFixed = (role: readonly Operand[]): boolean => role.length !== 1 || role[0]?.term.kind === 'literal';
    const captured = new Map(
      seen
        .filter(([, role]) => !isFixed(role))
        .map(([label, role]) => [label, { name: start.names.fresh(label), sort: role[0]?.sort ?? '' }]),
    );
    this.captured = [...captured.values()];
    const fixed = { ...start, scope: new Map(seen.filter(([, role]) => isFixed(role))) };
    this.place = within(
      fixed,
      [...captured].map(([label, binder]) => [label, operandOf(binder)]),
    );
    this.trigger = new Trigger(fixed, demon.pattern, { captured, isArmed: this.isArmed, guard: demon.guard });
    const width = demon.reaction ? 1 : widthOf(lowering, name, this.trigger.bound.size > 0);
    this.runs = new Runs({ ...fixed, names: new Names() }, this.trigger.bound, width);
  }

  /** Watches with one key are raised by one outside event. */
  get key(): string {
    return this.outer ? this.name : printExpression(this.demon.pattern);
  }

  /** Whether a run is waiting for its turn. */
  get isDue(): Term {
    return this.trigger.isFired ? exists(this.trigger.binders, this.flag('due', this.trigger.binders).holds) : FALSE;
  }

  /** The effects that put it on the watch. */
  arm(): Effect[] {
    const values = [...(this.outer?.scope.values() ?? [])].filter(
      (role) => role.length === 1 && role[0]?.term.kind !== 'literal',
    );
    return [assign(this.flag('armed', this.captured).name, termsOf(values.flat()), TRUE)];
  }

  /** The environment's event, if the pattern needs one. With `isCase`, it comes once for each thing that it is about. */
  raising(isCase: boolean): Transition | undefined {
    const { binders, bound: values, guard, event, around } = awaiting(this.place, this.demon.pattern);
    if (!event) return undefined;
    const allowances = [tally(this.lowering, `${this.name}.raised`), ...(isCase ? [this.once(binders, values)] : [])];
    const inputs = new Map([...this.trigger.bound, ...values]);
    const isAllowed = and(allowances.map((one) => one.isAllowed));
    return {
      ...event,
      parameters: [...this.captured, ...binders],
      guard: and([isAllowed, this.runs.process.hasRoom, this.isArmed, guard, this.runs.isApart(inputs)]),
      effects: [...allowances.map(({ note }) => note), ...around(this.runs.start(inputs))],
      ...this.source,
    };
  }

  /** Whether its body tests a fact that it sets only afterwards, which shows that the text expects it to run again. */
  get remembers(): boolean {
    const { survey } = this.lowering;
    const orders = (uses: readonly { site: Place['site'] }[]): number[] =>
      uses.filter(({ site }) => site.process === this.name).map(({ site }) => site.order);
    return survey.inProcess(this.name).some((use) => {
      const writes = use.mode === 'test' ? orders(survey.of(use, 'add')) : [];
      return writes.length > 0 && Math.min(...writes) > use.site.order;
    });
  }

  get source(): Pick<Transition, 'statements' | 'span'> {
    return { statements: this.place.own ? [this.demon.id] : [], ...spanAt(this.place, this.demon.pattern) };
  }

  /** Gives the transition that starts a queued run when it `isTurn`, if any step can queue one. */
  finish(isTurn: Term): Transition[] {
    const { binders, bound: values, body, isFired } = this.trigger;
    if (!isFired) return [];
    const due = this.flag('due', binders);
    const queue = pick([], not(due.holds), [due.set(TRUE)]);
    // A step that would queue the same run of a demon twice waits, so that no run is lost.
    body.push(
      ...(this.demon.reaction ? [due.set(TRUE)] : when(this.runs.process.hasRoom, this.runs.start(values), queue)),
    );
    return [
      {
        name: `${this.demon.reaction ? 'react to' : 'take up'} ${printExpression(this.demon.pattern)}`,
        parameters: binders,
        guard: and([due.holds, isTurn]),
        effects: [due.set(FALSE), ...this.runs.start(values)],
        ...this.source,
        statements: [],
      },
    ];
  }

  /**
   * Lets an outside event come once for each thing. If the event hands a thing in, that thing alone tells the cases
   * apart, whoever brings it.
   */
  private once(binders: readonly Binder[], values: ReadonlyMap<string, Operand>): Allowance {
    const { pattern } = this.demon;
    const { meaning } = this.trigger.atoms[0]?.relation.verb ?? {};
    const isHandedIn =
      meaning?.kind === 'routine' && (meaning.requires || meaning.creates.length > 0 || putsSomewhere(meaning));
    const object = isHandedIn && pattern.kind === 'apply' ? pattern.args[1] : undefined;
    const thing = object?.kind === 'placemarker' ? values.get(object.name)?.term : undefined;
    const about = thing?.kind === 'bound' ? binders.filter(({ name }) => name === thing.name) : binders;
    const seen = this.flag('seen', [...this.captured, ...about]);
    return { isAllowed: not(seen.holds), note: seen.set(TRUE) };
  }

  private flag(kind: string, binders: readonly Binder[]) {
    const name = control(
      this.lowering,
      `${this.name}.${kind}`,
      binders.map(({ sort }) => sort),
    );
    const args = binders.map((binder) => bound(binder.name));
    return { name, holds: read(name, args), set: (value: Term): Effect => assign(name, args, value) };
  }

  private get isArmed(): Term {
    return this.outer ? this.flag('armed', this.captured).holds : TRUE;
  }
}

/** `on_handed`, after the first relation in its pattern. */
export const demonName = ({ pattern }: Demon): string =>
  `on_${subexpressions(pattern).find((one) => 'name' in one)?.name ?? 'event'}`;

/** The watches that share each outside event, in the order of the text. */
export function byEvent(watches: readonly Watch[]): [Watch, ...Watch[]][] {
  const groups = new Map<string, [Watch, ...Watch[]]>();
  for (const watch of watches) if (!groups.get(watch.key)?.push(watch)) groups.set(watch.key, [watch]);
  return [...groups.values()];
}
