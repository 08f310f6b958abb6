// Effects in Quint: a chain of values of the state record, each made from the one before.

import type { Binder, Effect, Sort, Term, Variable } from '../../machine/machine.js';
import { and, isLiteral, subterms } from '../../machine/terms.js';
import { block } from './block.js';
import { conjunctsOf, forcedBy, isWhollyAssigned, newValuesIn } from './forced.js';
import { quoted } from './identifiers.js';
import { type Context, type Translator, tuple } from './terms.js';

/** The body of an action, where Quint allows a choice and a condition. */
export interface ActionBody {
  readonly lines: string[];
  readonly conditions: string[];
}

/** Which of the fields that are not variables the state record needs. */
export interface StatusFields {
  /** False when a choice inside a branch or a loop has led nowhere. */
  possible: boolean;
  /** True just after a step whose precondition was false. */
  violated: boolean;
  /** The names of the prohibitions that a step has broken. */
  broken: boolean;
}

export class EffectChain {
  /** Changes that can be written as one record, since none reads another. */
  private readonly waiting = new Map<string, string>();

  /** `loops` are the binders of the `each` effects around it. A choice inside them is made for all of them beforehand. */
  constructor(
    private readonly quint: Translator,
    private readonly marks: StatusFields,
    private readonly top: ActionBody,
    private context: Context,
    private readonly lines: string[] = top.lines,
    private readonly loops: readonly { readonly code: string; readonly sort: Sort }[] = [],
  ) {}

  /** Gives the expression for the state after the effects. */
  run(effects: readonly Effect[]): string {
    for (const effect of effects) this.effect(effect);
    return this.state;
  }

  change(field: string, code: string): void {
    this.waiting.set(field, code);
  }

  private get state(): string {
    const changes = [...this.waiting].map(([field, code]) => `${field}: ${code}`);
    if (changes.length === 0) return this.context.now;
    const parts = [`...${this.context.now}`, ...changes];
    return parts.join().length < 90
      ? `{ ${parts.join(', ')} }`
      : block(
          '',
          parts.map((part) => `${part},`),
        );
  }

  /** Names the state so far, so that what follows can read it. */
  private bindState(code = this.state): Context {
    if (code === this.context.now) return this.context;
    const now = this.context.names.fresh('s');
    this.lines.push(`val ${now} = ${code}`);
    this.waiting.clear();
    this.context = { ...this.context, now };
    return this.context;
  }

  /** A context in which these terms can be read. */
  private contextFor(...terms: readonly Term[]): Context {
    const isStale = (term: Term): boolean =>
      (term.kind === 'call' || (term.kind === 'read' && this.waiting.has(this.quint.field(term.name)))) && !term.old;
    return terms.flatMap(subterms).some(isStale) ? this.bindState() : this.context;
  }

  private nested(
    effects: readonly Effect[],
    context: Context,
    loops = this.loops,
    first: readonly string[] = [],
  ): string {
    const lines = [...first];
    const result = new EffectChain(this.quint, this.marks, this.top, context, lines, loops).run(effects);
    return lines.length > 0 ? block('', [...lines, result]) : result;
  }

  private effect(effect: Effect): void {
    if (effect.kind === 'assign') this.assign(effect);
    else if (effect.kind === 'if') this.branch(effect);
    else if (effect.kind === 'each') this.loop(effect);
    else if (effect.kind === 'pick') this.pick(effect.binders, effect.where, effect.body);
    else if (effect.kind === 'such-that') this.solve(effect.changes, effect.predicate);
    else if (effect.limit) this.assume(effect.condition);
    else if (!isLiteral(effect.condition, true)) this.require(effect);
  }

  private require({ condition, name }: Extract<Effect, { kind: 'require' }>): void {
    const code = this.quint.term(condition, this.contextFor(condition));
    this.mark(
      name ? 'broken' : 'violated',
      name ? `.union(if (${code}) Set() else Set(${quoted(name)}))` : ` or not(${code})`,
    );
  }

  private branch({ condition, body, otherwise }: Extract<Effect, { kind: 'if' }>): void {
    const context = this.bindState();
    this.bindState(
      `if (${this.quint.term(condition, context)}) ${this.nested(body, context)} else ${this.nested(otherwise, context)}`,
    );
  }

  private loop({ binders, where, body }: Extract<Effect, { kind: 'each' }>): void {
    const context = this.bindState();
    const matches = this.quint.filtered(binders, where, context);
    const { inner, codes } = this.quint.bind(binders, context);
    const [now, item] = [context.names.fresh('s'), codes.length > 1 ? context.names.fresh('each') : tuple(codes)];
    const parts = codes.length > 1 ? codes.map((code, i) => `val ${code} = ${item}._${i + 1}`) : [];
    const loops = [...this.loops, ...binders.map(({ sort }, i) => ({ code: codes[i] as string, sort }))];
    this.bindState(
      `${matches}.fold(${context.now}, (${now}, ${item}) => ${this.nested(body, { ...inner, now }, loops, parts)})`,
    );
  }

  private assign({ name, args, value }: Extract<Effect, { kind: 'assign' }>): void {
    const { quint } = this;
    const context = this.contextFor(...args, value);
    const variable = quint.variables.get(name) as Variable;
    const field = quint.field(name);
    const whole = this.waiting.get(field) ?? `${context.now}.${field}`;
    const code = quint.as(variable.sort, value, context);
    const key = args.length > 0 ? quint.key(variable.args, args, context) : '';
    const [gained, lost] = [`${whole}.union(Set(${key}))`, `${whole}.exclude(Set(${key}))`];
    if (args.length === 0) this.change(field, code);
    else if (variable.sort !== 'Bool') this.change(field, `${whole}.put(${key}, ${code})`);
    else
      this.change(
        field,
        value.kind === 'literal' ? (value.value ? gained : lost) : `(if (${code}) ${gained} else ${lost})`,
      );
  }

  private mark(field: keyof StatusFields, code: string): void {
    this.marks[field] = true;
    this.change(field, `${this.waiting.get(field) ?? `${this.context.now}.${field}`}${code}`);
  }

  private assume(condition: Term): void {
    if (condition.kind === 'literal' && condition.value) return;
    const code = this.quint.term(condition, this.contextFor(condition));
    if (this.lines === this.top.lines) this.top.conditions.push(code);
    else this.mark('possible', ` and (${code})`);
  }

  /** The name of any member of a set. Inside loops there is one for each time round. */
  private oneOf(name: string, set: string): string {
    const { quint, loops, context } = this;
    const choice = context.names.fresh(name);
    if (loops.length === 0) {
      this.top.lines.push(`nondet ${choice} = ${set}.oneOf()`);
      return choice;
    }
    this.top.lines.push(
      `nondet ${choice} = ${quint.domain(
        loops.map(({ sort }) => sort),
        this.outermost,
      )}.setOfMaps(${set}).oneOf()`,
    );
    return `${choice}.get(${tuple(loops.map(({ code }) => code))})`;
  }

  /** A range depends on constants alone, so the state before the step will do. */
  private get outermost(): Context {
    return { ...this.context, now: this.context.old };
  }

  private pick(binders: readonly Binder[], where: Term, body: readonly Effect[]): void {
    const { bound } = this.context;
    // At the top, Quint can choose among the matches. Elsewhere it guesses, and the guess is checked.
    const isFiltered = this.lines === this.top.lines && binders.length === 1;
    const chosen = binders.map((binder) => {
      const set = isFiltered
        ? this.quint.filtered([binder], where, this.contextFor(where))
        : this.quint.range(binder.sort, this.outermost);
      return [
        binder.name,
        { code: this.oneOf(binder.name.replace(/^.*\.(?=\D)/, ''), set), sort: binder.sort },
      ] as const;
    });
    this.context = { ...this.context, bound: new Map([...bound, ...chosen]) };
    if (!isFiltered) this.assume(where);
    this.run(body);
    this.context = { ...this.context, bound };
  }

  /** Guesses what the predicate does not force, assigns what it does, and then checks it. */
  private solve(changes: readonly string[], predicate: Term): void {
    const { quint } = this;
    const forced = forcedBy(predicate, changes);
    for (const name of changes.filter((one) => !isWhollyAssigned(one, forced))) {
      const { args, sort } = quint.variables.get(name) as Variable;
      const context = this.bindState();
      const values = quint.range(sort, this.outermost);
      const domain = quint.domain(args, this.outermost);
      const all =
        args.length === 0 ? values : sort === 'Bool' ? `${domain}.powerset()` : `${domain}.setOfMaps(${values})`;
      const own = conjunctsOf(predicate).filter(
        (part) => newValuesIn(part, changes).join() === name && forcedBy(part, changes).length === 0,
      );
      const [guess, field] = [context.names.fresh('guess'), quint.field(name)];
      const isNarrowed = own.length > 0 && this.lines === this.top.lines;
      const set = isNarrowed
        ? `${all}.filter(${guess} => ${quint.term(and(own), { ...context, now: `{ ...${context.now}, ${field}: ${guess} }` })})`
        : all;
      this.change(field, this.oneOf(`new_${name}`, set));
    }
    this.run(forced);
    this.assume(predicate);
  }
}
