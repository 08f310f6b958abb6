// The predicates and sequences that a user writes about a machine, with the constants that they bring in.
import { Checker, type ExpressionContext } from '../aslan/check.js';
import { parseAssertion, parsePredicate, parseSequence } from '../aslan/parse.js';
import type { Notation } from '../aslan/print.js';
import { NameTable, scopeOf } from '../aslan/scope.js';
import type { Application, Expression } from '../aslan/tree.js';
import type { Machine, Sort, Term, Transition, Variable } from '../machine/machine.js';
import type { Span } from '../source/span.js';
import { isTest } from './executor.js';
import type { Call } from './paths.js';

/** Part of a text, so that an error can name its line. */
export interface Passage {
  readonly text: string;
  readonly span?: Span;
}

export class PredicateReader {
  /** The constants that were new in what it has read. */
  readonly declared: Variable[] = [];
  private readonly scope;

  constructor(
    private readonly machine: Machine,
    private readonly notation: Notation,
    /** Further names: earlier constants, and symbols such as `x$0`. */
    known: readonly Variable[] = [],
  ) {
    this.scope = scopeOf(machine);
    for (const symbol of known) this.scope.names.set(symbol.name, { kind: 'read', ...symbol, role: 'constant' });
  }

  start({ text, span }: Passage): Term {
    return this.readDeclaringConstants(
      text,
      { place: 'a start predicate', states: 1 },
      parsePredicate(text, span),
      (checker, one) => checker.predicate(one),
    );
  }

  /** Unless it `declares`, a new name is taken for a slip, since nothing would then be known of it. */
  result({ text, span }: Passage, declares = false): Term {
    const [setting, predicate] = [{ place: 'a result', states: 2 } as const, parsePredicate(text, span)];
    if (!declares)
      return new Checker(text, this.scope, { ...setting, aslan: this.notation === 'aslan' }).predicate(predicate);
    return this.readDeclaringConstants(text, setting, predicate, (checker, one) => checker.predicate(one));
  }

  /** A predicate, or the two sides of `a reduces to b`. */
  assertion({ text, span }: Passage): readonly [Term, reducesTo?: Term] {
    const [left, right] = parseAssertion(text, span);
    const whole: Expression = right ? { kind: 'binary', operator: '=', left, right, span: left.span } : left;
    return this.readDeclaringConstants(text, { place: 'a predicate', states: 2 }, whole, (checker, one) => {
      const term = checker.predicate(one);
      return right ? [checker.check(left).term, checker.check(right).term] : [term];
    });
  }

  /** A test is named as a trace shows it. */
  sequence({ text, span = { start: 0, end: text.length } }: Passage): Call[] {
    const squeezed = (words: string): string => words.replace(/\s/g, '').toLowerCase();
    const tests = new Map(this.machine.transitions.filter(isTest).map(({ name }) => [squeezed(name), name]));
    const calls: Call[] = [];
    let start = span.start;
    const readTo = (end: number) =>
      calls.push(...parseSequence(text, { start, end }).map((call) => this.call(text, call)));
    for (const { 0: part, index } of text.slice(span.start, span.end).matchAll(/[^;\r\n]+/g)) {
      const name = tests.get(squeezed(part));
      if (name === undefined) continue;
      readTo(span.start + index);
      calls.push({ name });
      start = span.start + index + part.length;
    }
    readTo(span.end);
    return calls;
  }

  private call(text: string, call: Application): Call {
    const { transitions } = this.machine;
    const names = new NameTable(transitions.map(({ name }) => [name, name]));
    const name = names.get(call.name.text);
    if (name === undefined)
      throw names.unknown(text, call.name, 'transition', `the transitions are ${names.names().join(', ')}.`);
    if (call.args.length === 0 && this.notation !== 'aslan') return { name };
    const signatures = transitions.filter((one) => one.name === name).map((one) => this.signatureOf(one));
    const fitting = signatures.filter(({ length }) => length === call.args.length);
    // Steps of one name may work on things of several sorts.
    const sorts = (fitting[0] ?? (signatures[0] as Sort[])).map(
      (sort, i) =>
        this.scope.sorts
          .ancestry(sort)
          .find((wide) => fitting.every((one) => this.scope.sorts.within(one[i] as Sort, wide))) ?? sort,
    );
    return { name, args: this.checker(text, { place: 'an argument', states: 1 }).arguments(call, sorts) };
  }

  /** A step of a text shows the things that it works on, and not its parameters. */
  private signatureOf({ parameters, shown }: Transition): Sort[] {
    const sortOf = (term: Term): Sort | undefined =>
      term.kind === 'literal'
        ? term.sort
        : (term.kind === 'bound' ? parameters : this.machine.variables).find(
            ({ name }) => 'name' in term && name === term.name,
          )?.sort;
    return shown?.map((term) => sortOf(term) ?? 'Decimal') ?? parameters.map(({ sort }) => sort);
  }

  private checker(text: string, setting: Pick<ExpressionContext, 'place' | 'states' | 'lenient'>): Checker {
    const declare = (constant: Variable): void => {
      this.declared.push(constant);
      this.scope.names.set(constant.name, { kind: 'read', ...constant });
    };
    return new Checker(text, this.scope, { ...setting, aslan: this.notation === 'aslan', declare });
  }

  /** In `a = b & f(b)`, the type of `a` is known only at a second reading. */
  private readDeclaringConstants<Result>(
    text: string,
    setting: Pick<ExpressionContext, 'place' | 'states'>,
    predicate: Expression,
    read: (checker: Checker, predicate: Expression) => Result,
  ): Result {
    for (let known = -1; known < this.declared.length; ) {
      known = this.declared.length;
      this.checker(text, { ...setting, lenient: true }).predicate(predicate);
    }
    return read(this.checker(text, setting), predicate);
  }
}
