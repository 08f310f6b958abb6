// Conditions that the environment may have a say in: those that are tested, and those that are waited for.
import { type Expression, SOMEONE, THING } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import type { Binder, Effect, Term } from '../machine.js';
import { showTerm } from '../show.js';
import { and, assign, bound, subterms, TRUE } from '../terms.js';
import { judge, partiesOf, perform } from './calls.js';
import { applyChange, type Binding, type Change, changesOf } from './changes.js';
import { type Place, type Reading, within } from './context.js';
import { each, exists, pick, sortOfAnswers, variableOf } from './facts.js';
import { ask } from './open.js';
import { type Operand, operandOf, termsOf } from './operand.js';
import { condition, type Match, match, matched, operand, operands } from './patterns.js';
import { exposed } from './placemarkers.js';
import type { Use } from './survey.js';

/** The questions that reading some patterns puts to the environment. */
class Questions {
  private readonly asks = new Map<string, Effect[]>();
  private readonly answers = new Map<string, { binder: Binder; record: Effect }>();
  private readonly outer: ReadonlySet<string>;
  readonly uses: Use[] = [];

  constructor(
    private readonly place: Place,
    private readonly afresh: boolean,
  ) {
    const terms = [...place.scope.values()].flatMap(termsOf).flatMap(subterms);
    this.outer = new Set(terms.flatMap((term) => (term.kind === 'bound' ? [term.name] : [])));
  }

  readonly intercept = (use: Use): Term | undefined => {
    const { place } = this;
    const { lowering, names } = place;
    if (!lowering.survey.isAsked(use)) return undefined;
    this.uses.push(use);
    const { relation } = use;
    const isInner = ({ term }: Use['args'][number]): boolean => term.kind === 'bound' && !this.outer.has(term.name);
    // An argument that nothing else reads becomes `someone`, so that the environment need not choose who approved.
    const args = use.args.map((arg) =>
      isInner(arg) && arg.sort === THING && !relation.declared ? lowering.objects.named(SOMEONE) : arg,
    );
    const binders = args.filter(isInner).map(({ term, sort }) => ({ name: showTerm(term), sort }));
    const key = JSON.stringify([relation.key, termsOf(args).map((term) => showTerm(term))]);
    const isSimple = use.args.every(
      (arg) => !isInner(arg) && subterms(arg.term).every((one) => one.kind !== 'bound' || this.outer.has(one.name)),
    );
    if (!isSimple || !lowering.survey.isLone(use)) {
      for (const { sort } of binders) lowering.objects.sort(sort, 'brought');
      const present = and(binders.map((binder) => exists(place, operandOf(binder))));
      if (!this.asks.has(key)) this.asks.set(key, each(binders, present, ask(place, { relation, args }, this.afresh)));
      return undefined;
    }
    // Nothing reads the fact itself then, so runs that differ only in this answer meet again.
    if (!this.answers.has(key)) {
      const binder = { name: names.fresh('answer.'), sort: sortOfAnswers(lowering, relation) };
      this.answers.set(key, {
        binder,
        record: assign(variableOf(lowering, relation), termsOf(args), bound(binder.name)),
      });
    }
    return bound(this.answers.get(key)?.binder.name ?? '');
  };

  around(effects: readonly Effect[]): Effect[] {
    const answers = [...this.answers.values()];
    const asked = [...answers.map(({ record }) => record), ...[...this.asks.values()].flat()];
    return pick(
      answers.map(({ binder }) => binder),
      TRUE,
      [...asked, ...effects],
    );
  }
}

export interface Examination {
  readonly matches: readonly Match[];
  /** The facts that the environment decides. With none, the conditions can stand in a guard. */
  readonly open: readonly Use[];
  /** The matches are to be read inside this. */
  around(effects: readonly Effect[]): Effect[];
}

export function examine(
  place: Place,
  patterns: readonly Expression[],
  afresh = false,
  mode: 'test' | 'guard' = 'test',
): Examination {
  const questions = new Questions(place, afresh);
  const matches = patterns.map((pattern) => match({ ...place, mode, intercept: questions.intercept }, pattern));
  return { matches, open: questions.uses, around: (effects) => questions.around(effects) };
}

/** What `let` remembers: a value, or whether a pattern has a match. */
export function evaluate(place: Place, value: Expression): { operand: Operand; around: Examination['around'] } {
  const questions = new Questions(place, false);
  const reading: Reading = { ...place, mode: 'test', intercept: questions.intercept };
  return {
    operand:
      exposed(value).length > 0 ? { term: matched(match(reading, value)), sort: 'Bool' } : operand(reading, value),
    around: (effects) => questions.around(effects),
  };
}

interface Event {
  readonly name: string;
  readonly shown: readonly Term[];
  readonly parties?: readonly Term[];
}

/** The environment makes a fact true. If a verb records it, that verb is done. */
function bringAbout(place: Place, change: Change, isJudged: boolean): Event & { effects: Effect[] } {
  const { relation, args } = change;
  const reading: Reading = { ...place, mode: 'read' };
  const effects = applyChange(place, change, 'supply');
  if (!relation.verb || !change.truth)
    return {
      effects,
      name: `${change.truth ? '' : 'not '}${relation.key}`,
      shown: termsOf(args.flatMap((arg) => operands(reading, arg))),
    };
  const { name, meaning } = relation.verb;
  const given = args.map((arg) => operands(reading, arg));
  const known = args.length === 1 && meaning.parameters.length > 1 ? [[], ...given] : given;
  const roles = meaning.parameters.map((_, i) => known[i] ?? []);
  const named = roles.map((role, i) => (i === 0 && role.length === 0 ? [place.lowering.objects.named(SOMEONE)] : role));
  const shown = termsOf(named.flat());
  const invocation = { verb: name, meaning, roles, extras: [] };
  return {
    effects: [
      ...(isJudged ? judge(place, { ...invocation, roles: named }) : []),
      ...perform(place, invocation, 'supply'),
    ],
    name,
    shown,
    parties: partiesOf({ ...invocation, roles: named }),
  };
}

export interface Wait extends Binding {
  readonly binders: readonly Binder[];
  /** What must hold of the binders already. */
  readonly guard: Term;
  /** The event, if the environment brings one about. */
  readonly event?: Event;
  /** The inputs that the guard reads. */
  readonly inputs: readonly Use[];
}

/**
 * Waiting for a pattern. The environment supplies the parts of it that nothing in the text does.
 * `isJudged`: the text says when the event may come, so the prohibitions apply to it.
 */
export function awaiting(place: Place, pattern: Expression, isJudged = false): Wait {
  const { survey, objects } = place.lowering;
  const whole = match({ ...place, mode: 'await' }, pattern);
  const inner = within(place, whole.bound);
  const questions = new Questions(inner, true);
  const [guards, hopes, events] = [[] as Term[], [] as Term[], [] as ReturnType<typeof bringAbout>[]];
  const inputs: Use[] = [];
  for (const part of conjuncts(pattern)) {
    const [change, ...others] = changesOf(inner, part).changes;
    const uses: Use[] = [];
    const closed = condition({ ...inner, mode: 'await', intercept: (use) => void uses.push(use) }, part);
    inputs.push(...uses.filter(({ relation }) => relation.input));
    if (change && others.length === 0 && !change.value && !change.relation.input) {
      const own = uses.filter(({ relation }) => relation.key === change.relation.key);
      const supplied = own.filter((use) => (change.truth ? survey.isOpen(use) : survey.of(use, 'remove').length === 0));
      // The first pass cannot tell yet, and notes what would be written.
      const event = supplied.length > 0 || survey.all.length === 0 ? bringAbout(inner, change, isJudged) : undefined;
      if (event && supplied.length > 0) events.push(event);
      else guards.push(closed);
    } else if (uses.some((use) => survey.isAsked(use)))
      hopes.push(condition({ ...inner, mode: 'await', intercept: questions.intercept }, part));
    else guards.push(closed);
  }
  const isSupplied = events.length + hopes.length > 0;
  if (isSupplied) for (const { sort } of whole.binders) objects.sort(sort, 'brought');
  const present = isSupplied ? whole.binders.map((binder) => exists(place, operandOf(binder))) : [];
  const event =
    events[0] ?? (isSupplied ? { name: 'event', shown: whole.binders.map(({ name }) => bound(name)) } : undefined);
  return {
    binders: whole.binders,
    bound: whole.bound,
    inputs,
    guard: and([...guards, ...present]),
    ...(event && { event: { name: event.name, shown: event.shown, parties: events[0]?.parties } }),
    around: (effects) => [...events.flatMap((one) => one.effects), ...questions.around(pick([], and(hopes), effects))],
  };
}
