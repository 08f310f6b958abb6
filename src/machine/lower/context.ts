// What the parts of the lowering share.
import type { Domain } from '../../language/domain.js';
import type { Declaration, Expression, Procedure, Program, Routine } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import type { Binder, Definition, Effect, Sort, Term, Variable } from '../machine.js';
import { call, FALSE, read } from '../terms.js';
import type { Calendar, Clock } from './clock.js';
import type { Objects } from './objects.js';
import type { Operand } from './operand.js';
import type { Quantities } from './quantities.js';
import type { Relations } from './relations.js';
import type { Fact, Mode, Site, Survey, Use } from './survey.js';

/** A program, and the files before it: the library, then domains. Only the program's spans reach the machine. */
export interface Source {
  readonly text: string;
  readonly program: Program;
  readonly background: readonly Program[];
  /** `initially` lines, which come last and so have the last word. */
  readonly facts?: Program;
  /** How business days are measured against other lengths of time. */
  readonly calendar?: Calendar;
  /** Those of another program, whose numbers will be compared with this one's. */
  readonly units?: readonly string[];
  /** What is asked of it is about one case at a time, as a rule is. */
  readonly isAskedOfCases?: boolean;
}

/** What each placemarker stands for. A group has several operands, and a role that a call left out has none. */
export type Scope = ReadonlyMap<string, readonly Operand[]>;

/** Gives out names that are not yet taken: `book`, then `book_2`. */
export class Names {
  /** Each name given out, with the last number that was put after it. */
  private readonly taken = new Map<string, number>();

  fresh(wanted: string): string {
    let name = wanted;
    for (let n = this.taken.get(wanted) ?? 1; this.taken.has(name); name = `${wanted}_${n}`)
      this.taken.set(wanted, ++n);
    this.taken.set(name, 1);
    return name;
  }
}

/** A call, with its arguments read. */
export interface Invocation {
  readonly verb: string;
  readonly meaning: Routine | Procedure;
  /** For each parameter, the members of its argument. */
  readonly roles: readonly (readonly Operand[])[];
  readonly extras: readonly { readonly word: string; readonly value: Operand }[];
}

/** What rules, triggers and the memory of the past add to the steps. */
export interface Listener {
  starts?(place: Place, invocation: Invocation): Effect[];
  finishes?(place: Place, invocation: Invocation): Effect[];
  /** A call has recorded these facts, whether or not they held already. */
  records?(place: Place, facts: readonly Fact[]): Effect[];
  /** To follow all the effects of a transition. */
  follows?(effects: readonly Effect[]): Effect[];
}

/** The operators that speak of the run so far. */
export interface Past {
  /** What it notes of the first state. */
  readonly initial: readonly Effect[];
  /** Nothing if the expression is about the present. */
  recall(reading: Reading, expression: Expression): Operand | undefined;
  /** Whether `being` speaks of this verb, so that its calls start and finish in separate steps. */
  isWatched(verb: string): boolean;
  /** Notes that a call which will record these facts is under way where `isRunning` holds for some `indices`. */
  runs(facts: readonly Fact[], indices: readonly Binder[], isRunning: Term): void;
}

/** One pass over a program. The names that it makes up have a dot in them, so that none is a user's. */
export interface Lowering {
  readonly text: string;
  readonly domain: Domain;
  readonly scope: number;
  readonly isAskedOfCases: boolean;
  readonly objects: Objects;
  readonly relations: Relations;
  /** The type of each placemarker and parameter of the steps. */
  readonly placemarkers: ReadonlyMap<string, string>;
  /** What the pass before found. */
  readonly survey: Survey;
  readonly uses: Use[];
  readonly variables: Map<string, Variable>;
  readonly definitions: Map<string, Definition>;
  readonly landmarks: Set<number>;
  readonly quantities: Quantities;
  readonly clock: Clock;
  readonly past: Past;
  readonly listeners: Listener[];
  /** Lowers a derived relation when it is first used. */
  define(name: string, arity: number): { readonly name: string; readonly sorts: readonly Sort[] };
  origin(declaration: Declaration): 'library' | 'domain' | 'program';
}

/** A place in the program. */
export interface Place {
  readonly lowering: Lowering;
  readonly scope: Scope;
  readonly site: Site;
  /** For binders, which are distinct within a declaration so that none captures another. */
  readonly names: Names;
  /** Whether spans here point into the user's text. */
  readonly own: boolean;
}

/** A place, and the way in which facts are read there. */
export interface Reading extends Place {
  readonly mode: Mode;
  /** Sees each use of a fact, and may give what stands for its value. */
  readonly intercept?: (use: Use) => Term | undefined;
  /** In a rule, a participle also means those of its verb's synonyms. */
  readonly isRule?: boolean;
}

export const placeIn = (lowering: Lowering, process: string, own: boolean, owner?: Site['owner']): Place => ({
  lowering,
  scope: new Map(),
  site: { process, order: 0, arms: [], owner },
  names: new Names(),
  own,
});

export const within = <P extends Place>(place: P, bindings: Iterable<readonly [string, Operand]>): P => ({
  ...place,
  scope: new Map([...place.scope, ...[...bindings].map(([name, operand]) => [name, [operand]] as const)]),
});

export const spanAt = ({ own }: Place, { span }: { readonly span: Span }): { span?: Span } => (own ? { span } : {});

/** Declares a variable of the lowering's own, and gives its name. */
export function control({ variables }: Lowering, name: string, args: readonly Sort[], sort: Sort = 'Bool'): string {
  if (!variables.has(name)) variables.set(name, { name, args, sort, role: 'control' });
  return name;
}

/** A forward reference to a condition. It is false unless its definition is given later. */
export function declareLater({ definitions }: Lowering, name: string): Term {
  if (!definitions.has(name)) definitions.set(name, { name, parameters: [], sort: 'Bool', body: FALSE });
  return call(name);
}

export function defineLater({ definitions }: Lowering, name: string, body: Term): void {
  if (definitions.has(name)) definitions.set(name, { name, parameters: [], sort: 'Bool', body });
}

/** The value that a variable of some sort has in the blank state. An open sort has no literal for it. */
export const blankOf = (lowering: Lowering, sort: Sort): Term => read(control(lowering, `${sort}.blank`, [], sort));
