// A run in words. The terminal, the page and the JSON all show these.
import { type Notation, printSort, printTerm, spelled } from '../../aslan/print.js';
import type { Term, Variable } from '../../machine/machine.js';
import type { Verdict } from '../../machine/verdict.js';
import { Lines } from '../../source/position.js';
import type { QuotedText } from '../../source/quotation.js';
import type { Span } from '../../source/span.js';
import { isClosed, sizeOf, symbolsIn } from '../../symbolic/algebra/identity.js';
import type { Executor } from '../../symbolic/executor.js';
import { ancestryOf, type DeadEnd, type Path, type Run } from '../../symbolic/paths.js';
import { readableConditions } from '../../symbolic/proof/readable.js';
import type { Ending } from '../../symbolic/requirement.js';
import { entriesOf, reduced } from '../../symbolic/values.js';
import { factsOf, storyOf } from '../trace/story.js';

export interface StepDescription {
  readonly title: string;
  /** Which part of the transition was taken. */
  readonly part?: string;
  readonly lines?: readonly [first: number, last: number];
  readonly conditions: readonly string[];
  /** Preconditions that some values break. */
  readonly warnings: readonly string[];
}

export interface Row {
  readonly place: string;
  readonly value: string;
  /** It stands for all the arguments that no earlier row has. */
  readonly elsewhere: boolean;
  readonly untouched: boolean;
}

export interface Example {
  readonly constants: readonly string[];
  readonly start: readonly string[];
  readonly steps: readonly { readonly action: string; readonly changes: readonly string[] }[];
}

export interface PathOutcome {
  readonly verdict: Verdict['verdict'];
  /** The part of the path on which it fails, or why it is unknown. */
  readonly detail?: string;
  readonly example?: Example;
}

const LARGEST = 2000;

export class Describer {
  private readonly lines: Lines;

  constructor(
    readonly executor: Executor,
    readonly notation: Notation,
    readonly telling: QuotedText,
    readonly run: Run,
  ) {
    this.lines = new Lines(telling.text);
  }

  term(term: Term): string {
    if (sizeOf(term) > LARGEST) return `(a term of more than ${LARGEST} parts)`;
    return printTerm(reduced(this.executor, this.run, term), this.notation);
  }

  /** As one predicate. */
  all(conditions: readonly string[]): string {
    return conditions.join(` ${spelled('and', this.notation)} `) || spelled('true', this.notation);
  }

  /** Less those that say only where a process is, which the steps tell better. */
  conditions(terms: readonly Term[]): string[] {
    const { symbols } = this.executor.evaluator;
    const shown = terms.filter(
      (term) =>
        symbolsIn(term).size === 0 || [...symbolsIn(term)].some((name) => symbols.get(name)?.role !== 'control'),
    );
    const written = (term: Term): string => {
      // After `a reduces to b`, the condition `a = b` is shown as written, since it would reduce to TRUE.
      const text =
        reduced(this.executor, this.run, term).kind === 'literal' ? printTerm(term, this.notation) : this.term(term);
      return term.kind === 'or' && shown.length > 1 ? `(${text})` : text;
    };
    return shown.map(written);
  }

  /** Aslantest's state predicate: all that is known of the symbols. */
  predicate({ conditions, typings }: Path): string[] {
    const { prover, simplifies } = this.executor;
    return this.conditions(simplifies ? readableConditions(prover, conditions, typings) : conditions);
  }

  /** What sets a path apart from its start, with any further conditions. */
  condition(path: Path, further: readonly Term[] = []): string[] {
    const [start, ...rest] = ancestryOf(path) as [Path, ...Path[]];
    const added = rest.flatMap((one) => one.added);
    const isWorthIt = this.executor.simplifies && rest.filter((one) => one.added.length > 0).length > 1;
    const own = isWorthIt
      ? readableConditions(this.executor.prover, added, [...start.typings, ...start.conditions])
      : added;
    const hasRivals = [...this.run.paths, ...this.run.setAside].some((other) => ancestryOf(other)[0] !== start);
    return this.conditions([...(hasRivals ? start.conditions : []), ...own, ...further]);
  }

  constants(constants: readonly Variable[]): string[] {
    return constants.map(({ name, sort }) => `${name}: ${printSort(sort, this.notation)}`);
  }

  moment(path: Path): StepDescription {
    const { event, added, obligations, parent } = path;
    const conditions = this.conditions(added);
    if (event.kind !== 'step') return { title: event.kind, conditions, warnings: [] };
    const { transition, args } = event;
    const index = this.executor.machine.transitions.filter(({ name }) => name === transition.name).indexOf(transition);
    const warnings = obligations
      .slice(parent?.obligations.length)
      .filter((obligation) => !obligation.limit && this.executor.canBreak(path, obligation))
      .map(({ message }) => message);
    return {
      title: this.call(transition.name, args),
      ...(this.notation === 'aslan' && { part: index === 0 ? 'ENTRY' : `EXCEPT ${index}` }),
      ...(transition.span && { lines: this.linesOf(transition.span) }),
      conditions,
      warnings: [...new Set(warnings)],
    };
  }

  deadEnd({ call, added, limit }: DeadEnd): StepDescription {
    const title = `${this.call(call.name, call.args ?? [])} ${limit ? 'is past a limit' : 'cannot run'}`;
    return { title, conditions: this.conditions(added), warnings: limit ? [limit] : [] };
  }

  rows(path: Path): Row[] {
    const entries = entriesOf(this.executor, this.run, path);
    return entries.map(({ variable, place, value, untouched }, i) => ({
      place: printTerm(place, this.notation),
      value: this.term(value),
      elsewhere: !isClosed(place) && entries[i - 1]?.variable === variable,
      untouched,
    }));
  }

  outcome(ending: Ending): PathOutcome {
    if (ending.verdict !== 'fails')
      return { verdict: ending.verdict, ...(ending.verdict === 'unknown' && { detail: ending.reason }) };
    const { where, witness } = ending;
    const part = this.conditions(where);
    const example = {
      constants: Object.entries(witness.constants).map(([name, value]) => `${name} = ${value}`),
      start: factsOf(witness.initial),
      steps: storyOf(witness, this.telling).map(({ action, changes }) => ({ action, changes })),
    };
    return { verdict: 'fails', ...(part.length > 0 && { detail: `where ${this.all(part)}` }), example };
  }

  private call(name: string, args: readonly Term[]): string {
    return args.length > 0 ? `${name}(${args.map((arg) => this.term(arg)).join(', ')})` : name;
  }

  private linesOf({ start, end }: Span): [number, number] {
    return [this.lines.positionOf(start).line, this.lines.positionOf(Math.max(start, end - 1)).line];
  }
}

/** One of the `paths` of a verdict in JSON. */
export function summaryOf(describer: Describer, ending: Ending) {
  const { path, verdict } = ending;
  const rows = describer.rows(path).filter(({ untouched }) => !untouched);
  return {
    verdict,
    condition: describer.all(describer.condition(path)),
    steps: ancestryOf(path)
      .filter(({ event }) => event.kind === 'step')
      .map((step) => describer.moment(step))
      .map(({ title, part }) => ({ action: title, part })),
    values: Object.fromEntries(rows.map(({ place, value }) => [place, value])),
    ...(ending.verdict === 'fails' && { example: ending.witness }),
  };
}
