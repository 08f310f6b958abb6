// A specification as guarded transitions over typed state. It is plain data: `.pspec` and Aslan lower to it, and the
// concrete evaluator, the symbolic one and the Quint export read it. Every function in it is total.
import type { Span } from '../source/span.js';
import type { Value, Violation } from './system.js';

/** `Bool`, `Int`, `Decimal`, `String`, or the name of one of the machine's `sorts`. */
export type Sort = string;

export type SortDeclaration =
  | {
      readonly kind: 'objects';
      readonly name: string;
      /** Distinct names. An enumeration has these alone. */
      readonly members: readonly string[];
      /** It has further, unnamed members: `--scope` of them when exploring, and any number in a proof. */
      readonly open: boolean;
      /** Its members are also those of this sort. Two sorts with one parent share none. */
      readonly parent?: Sort;
    }
  /** The values of `binder.sort` that meet the predicate. It limits what is chosen, and never what is assigned. */
  | {
      readonly kind: 'subset';
      readonly name: string;
      readonly binder: Binder;
      readonly predicate: Term;
      /** The numbers that stand for all the others when exploring. A proof takes no notice of them. */
      readonly samples?: readonly number[];
    };

/** A parameter, or a quantified variable. An inner one shadows an outer one of the same name. */
export interface Binder {
  readonly name: string;
  readonly sort: Sort;
}

/** A scalar has no arguments, and a relation is a function to `Bool`. */
export interface Variable {
  readonly name: string;
  readonly args: readonly Sort[];
  readonly sort: Sort;
  /** A `constant` is fixed by the initial state. `control` says where a process is, and is not observed. */
  readonly role: 'state' | 'constant' | 'control';
  /** For showing a partial function: the `control` relation that holds where it has a value. */
  readonly presence?: string;
  /** What its numbers measure, as in `kg`. */
  readonly unit?: string;
  readonly span?: Span;
}

/** A function of the state. Those to `Bool` may be recursive, with stratified negation, and mean the least solution. */
export interface Definition {
  readonly name: string;
  readonly parameters: readonly Binder[];
  readonly sort: Sort;
  readonly body: Term;
  readonly span?: Span;
}

/** `/` gives a `Decimal`. `div` and `mod` are Euclidean, as in SMT-LIB. Dividing by zero gives zero. */
export type Arithmetic = '+' | '-' | '*' | '/' | 'div' | 'mod';
export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';

export type Term = { readonly span?: Span } & (
  | { readonly kind: 'literal'; readonly value: Value; readonly sort: Sort; readonly unit?: string }
  | { readonly kind: 'bound'; readonly name: string }
  /** A variable, or a definition. With `old` it is read in the state from before the transition; its arguments need not be. */
  | { readonly kind: 'read' | 'call'; readonly name: string; readonly args: readonly Term[]; readonly old?: boolean }
  | { readonly kind: 'not'; readonly operand: Term }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Term[] }
  /** `=` on truth values is "if and only if". */
  | {
      readonly kind: 'binary';
      readonly operator: 'implies' | Comparison | Arithmetic;
      readonly left: Term;
      readonly right: Term;
    }
  | { readonly kind: 'if'; readonly condition: Term; readonly body: Term; readonly otherwise: Term }
  /** `count` is the number of bindings that make the body true. */
  | { readonly kind: 'forall' | 'exists' | 'count'; readonly binders: readonly Binder[]; readonly body: Term }
  /** Whether an object is a member of a narrower sort. */
  | { readonly kind: 'is'; readonly operand: Term; readonly sort: Sort }
);

/** Effects happen one after another: a plain `read` sees the earlier ones, and an `old` one sees none. */
export type Effect = { readonly span?: Span } & (
  | { readonly kind: 'assign'; readonly name: string; readonly args: readonly Term[]; readonly value: Term }
  | {
      readonly kind: 'if';
      readonly condition: Term;
      readonly body: readonly Effect[];
      readonly otherwise: readonly Effect[];
    }
  /** The body, once for each binding that met `where` before the first of them ran. */
  | {
      readonly kind: 'each';
      readonly binders: readonly Binder[];
      readonly where: Term;
      readonly body: readonly Effect[];
    }
  /** One outcome for each binding that meets `where`. With no such binding there is none. */
  | {
      readonly kind: 'pick';
      readonly binders: readonly Binder[];
      readonly where: Term;
      readonly body: readonly Effect[];
    }
  /**
   * One outcome for each way to give the whole of these variables new values so that the predicate is true. The concrete
   * evaluator reads it through `and`, `or`, `implies`, `if` and quantifiers: an equation with `f(x)` on one side assigns
   * it, even outside `--int-range`, and whatever else is still open is enumerated. So Aslan's `f(x) BECOMES v` is
   * `forall y: f(y) = if y = x then v else old f(y)`.
   */
  | { readonly kind: 'such-that'; readonly changes: readonly string[]; readonly predicate: Term }
  /**
   * A precondition. If it is false the outcome carries a violation, and the effects go on. With `limit`, it is a bound of
   * the lowering that was reached, and no fault of the specification. With `name`, it judges that claim, and to come
   * here at all is an occasion for the claim.
   */
  | {
      readonly kind: 'require';
      readonly condition: Term;
      readonly message: string;
      readonly limit?: boolean;
      readonly name?: string;
    }
);

/** Several may share a name, as the `ENTRY` and `EXCEPT` parts of an Aslan transition can. */
export interface Transition {
  readonly name: string;
  readonly parameters: readonly Binder[];
  readonly guard: Term;
  readonly effects: readonly Effect[];
  /** The arguments that a trace shows, where these are not the parameters. They are read before the effects. */
  readonly shown?: readonly Term[];
  /** Who does it, and to whom, for a sequence diagram. */
  readonly parties?: readonly Term[];
  /** Where a process stands at this step, whether or not the rest of the guard lets it go on. */
  readonly pending?: Term;
  /** The ids of the program's statements that it carries out. */
  readonly statements?: readonly number[];
  /** It is there for a case that the text does not expect, so it is no fault if no run takes it. */
  readonly fallback?: boolean;
  readonly span?: Span;
}

export interface Constraint {
  readonly name?: string;
  readonly predicate: Term;
  /** What it means for the predicate to be false, where the predicate would not tell a reader. */
  readonly message?: string;
  readonly span?: Span;
}

/** A rule, constraint or property of a program, with what it takes for a verdict on it to be earned. */
export interface Claim {
  readonly name: string;
  readonly kind: 'rule' | 'constraint' | 'property';
  readonly span?: Span;
  /** Why no verdict can be trusted. The machine leaves such a claim out. */
  readonly doubts: readonly Violation[];
  /** Why a pass cannot be trusted, though a failure can. */
  readonly gaps: readonly Violation[];
  /** The parts that no step can bring about. */
  readonly idle: readonly Violation[];
  /** Nothing can change any of its parts. */
  readonly isConstant: boolean;
  /** The conditions that it rests on and that were not understood, each named by its input. */
  readonly opaque: readonly Violation[];
  /** What to say if no run comes to an occasion for it. */
  readonly unused?: Violation;
  /** How it was matched with the steps, where that is not plain. */
  readonly notes: readonly string[];
  /** The world may start with it false, and no step is to blame for that. */
  readonly startsEitherWay?: boolean;
  /** The least scope at which it can be broken. */
  readonly scope: number;
  /** For a duty that the first state may owe, with no step to bring it about: true of a state that is an occasion for it. */
  readonly occasion?: Term;
  /** For a duty: what must not stay true for ever, whatever the binders stand for. */
  readonly debts?: readonly { readonly binders: readonly Binder[]; readonly owed: Term }[];
}

/** A situation that a sound text never gets into, or with `wanted`, one that it must be able to. */
export interface Situation extends Violation {
  /** The verdict that it counts towards. */
  readonly name: string;
  /** True of a state, or else the name of a claim for which there is an occasion. */
  readonly when: Term | string;
  readonly wanted?: boolean;
}

export interface Machine {
  readonly sorts: readonly SortDeclaration[];
  readonly variables: readonly Variable[];
  readonly definitions: readonly Definition[];
  /** What is assumed of the constants. `--set NAME=VALUE` is the axiom `NAME = VALUE`. */
  readonly axioms: readonly Term[];
  /**
   * First the constants take any values that meet the axioms. Then these effects run on the blank state, in which every
   * other variable is everywhere false, zero, the empty string, or the first member of its sort. An initial condition
   * is one `such-that` over all the variables.
   */
  readonly initial: readonly Effect[];
  /** Must hold in every state. */
  readonly invariants: readonly Constraint[];
  /** Must hold of every step, with `old` for the state before it. */
  readonly constraints: readonly Constraint[];
  readonly transitions: readonly Transition[];
  /** Where it may rest. Without this, every state with no step is a deadlock. */
  readonly finished?: Term;
  /** Further numbers for an open one to range over, so that both sides of a threshold are tried. */
  readonly landmarks?: readonly number[];
  /** Only a machine that was lowered from a program has these. */
  readonly claims?: readonly Claim[];
  readonly situations?: readonly Situation[];
  /** The words of its steps that bear on their logic and were not understood. */
  readonly doubts?: readonly Violation[];
  /** It measures business days against other lengths of time, so its runs depend on the calendar. */
  readonly needsCalendar?: boolean;
}

/** What makes a machine finite enough to explore. */
export interface Bounds {
  /** How many unnamed members each open sort has. */
  readonly scope: number;
  /** An open number ranges over these, both ends included, and over the machine's literals. */
  readonly integers: readonly [low: number, high: number];
}

export const DEFAULT_BOUNDS: Bounds = { scope: 2, integers: [0, 3] };
