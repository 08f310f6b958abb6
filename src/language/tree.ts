// One syntax tree serves domains, specifications and partial programs. Only the last has holes.
import type { Span } from '../source/span.js';

interface Located {
  /** In the text the node came from: an English document, or a `.pspec` file. */
  readonly span: Span;
}

/** `book`: a bound placemarker, a named object, a constant, a listed value, or a relation without arguments. */
export interface Name extends Located {
  readonly kind: 'name';
  readonly name: string;
}

/** `book: Book` binds a new placemarker. */
export interface Placemarker extends Located {
  readonly kind: 'placemarker';
  readonly name: string;
  readonly type: string;
}

/** `holds(clerk, form)` is a relation; `owner(account)`, a single-valued one less its last argument, is a function. */
export interface Application extends Located {
  readonly kind: 'apply';
  readonly name: string;
  /** The word that names it. */
  readonly at: Span;
  readonly args: readonly Expression[];
}

/** An informal reference. A hole may stand in several places; those with one `id` are one decision. */
export interface Hole extends Located {
  readonly kind: 'hole';
  readonly id: number;
  /** An omitted argument has the span of its verb. */
  readonly form: 'pronoun' | 'typed' | 'description' | 'omitted';
  /** What its words say that it is, or `Thing`. */
  readonly type: string;
  /** What a careful reader could take it to mean, the most salient first. */
  readonly candidates: readonly Candidate[];
  /** Nearby mentions that it cannot mean, kept to explain why. */
  readonly implausible: readonly { readonly term: Expression; readonly reason: string }[];
  /** For a description: what must hold of the name `self`, as in `rejected(self)`. */
  readonly description?: Expression;
  /** What it stands for when no candidate does: `someone`, or a named object that is an input. */
  readonly fallback: string;
}

export interface Candidate {
  /** A name, a group, or an earlier hole; its span is that of the mention. */
  readonly term: Expression;
  /** How much less salient it is than the first. Below 1, a reader could hesitate. */
  readonly distance: number;
}

/** `5000 USD`, `2.5 kg`, `3 business_days`. `units.ts` says which units convert. */
export interface Quantity {
  readonly value: number;
  readonly unit: string;
}

/** `10 minutes` has both bounds, `up to 2 days` and `at least 1 hour` have one, and `some time` has none. */
export interface Duration {
  readonly least?: Quantity;
  readonly most?: Quantity;
}

/**
 * These speak of the run so far. `ever p`: p has held in some state. `being wiped(disk)`: a call that will record that
 * fact has started and not finished. `times sent(_, reminder)`: how many calls have recorded it.
 * `elapsed sent(_, reminder)`: the time since a call last recorded it, which is none until one has.
 */
export type HistoryOperator = 'ever' | 'being' | 'times' | 'elapsed';
export type UnaryOperator = 'not' | '-' | 'always' | 'eventually' | 'next' | HistoryOperator;
export type Comparison = '=' | '!=' | '<' | '<=' | '>' | '>=';
type Connective = 'and' | 'or' | 'implies' | 'iff' | 'until' | 'unless';
/** `edited(c) since approved(c)`: a call has recorded the first fact, and none has recorded the second after it. */
export type BinaryOperator = Connective | 'since' | Comparison | '+' | '-' | '*' | '/';

/** Terms, patterns and temporal formulas. */
export type Expression =
  | Name
  | Placemarker
  | Application
  | Hole
  | (Located &
      (
        | { readonly kind: 'anything' } // _
        | { readonly kind: 'literal'; readonly value: number | string | boolean; readonly unit?: string }
        /** `unknown "the weather holds"`: a condition that was not understood. It is an input, named by its words. */
        | { readonly kind: 'opaque'; readonly text: string }
        /** `every r: Reviewer (approved(r, release))`. The placemarker is bound inside the brackets only. */
        | { readonly kind: 'every' | 'some'; readonly binder: Placemarker; readonly body: Expression }
        | { readonly kind: 'group'; readonly members: readonly Expression[] } // [form, receipt]
        | { readonly kind: 'is'; readonly subject: Expression; readonly type: string } // actor is Buyer
        | { readonly kind: 'count'; readonly pattern: Expression }
        | { readonly kind: 'unary'; readonly operator: UnaryOperator; readonly operand: Expression }
        | {
            readonly kind: 'binary';
            readonly operator: BinaryOperator;
            readonly left: Expression;
            readonly right: Expression;
          }
      ));

interface Commented extends Located {
  /** The `#` lines above it. */
  readonly comments: readonly string[];
}

interface Doubted {
  /** `@ unread "unless urgent"`: words that bear on its logic and were not understood. No verdict may rest on it. */
  readonly unread?: readonly string[];
}

export interface StatementBase extends Commented, Doubted {
  /** Unique in its program. Later knowledge is kept in tables under it. */
  readonly id: number;
  /** `@ "by hand"`: words of manner, which are kept and not checked. */
  readonly annotations: readonly string[];
  /** A run may skip a statement that is only permitted or advised. */
  readonly force?: 'may' | 'should';
}

export type Body = readonly Statement[];

/** `check(clerk, invoice, against order)`: what a call does, or the calls that a rule speaks of. */
export interface Invocation {
  /** A procedure, or any of a routine's words with `_` for its spaces. */
  readonly name: string;
  /** The verb alone. */
  readonly at: Span;
  /** In the order of the parameters. An optional role is left off the end, or skipped with `_`. */
  readonly args: readonly Expression[];
  /** Things that take part under a word for which the routine has no role. */
  readonly extras: readonly { readonly word: string; readonly value: Expression }[];
}

export interface Call extends StatementBase, Invocation {
  readonly kind: 'call';
  /** The call restores or repeats an earlier state, which must have held. */
  readonly again: boolean;
  /** It is an activity: it starts, runs for so long, and has its effects when it finishes. */
  readonly takes?: Duration;
}

export interface Arm {
  readonly comments: readonly string[];
  readonly condition: Expression;
  readonly body: Body;
}

export interface Demon extends StatementBase {
  readonly kind: 'whenever';
  readonly pattern: Expression;
  readonly body: Body;
  /** `on pattern while guard do`: its trigger can come again and again, and it finishes before the next event. */
  readonly reaction?: true;
  /** Only a reaction has one. It is tested at the moment of the trigger. */
  readonly guard?: Expression;
}

/** With `within`, the wait ends when the time is up, and then `otherwise` runs. */
export interface Await extends StatementBase {
  readonly kind: 'await';
  readonly pattern: Expression;
  readonly within?: Quantity;
  readonly otherwise?: Body;
}

export type Statement =
  | Call
  | Demon
  | Await
  | (StatementBase &
      (
        | {
            readonly kind: 'if';
            readonly condition: Expression;
            readonly body: Body;
            readonly otherwise: Body;
            /** Where a document states the other case in words of its own: "If it is not signed, …". */
            readonly otherwiseAt?: Span;
          }
        | {
            readonly kind: 'case';
            readonly subject: Expression;
            readonly arms: readonly Arm[];
            readonly otherwise: Body;
          }
        | { readonly kind: 'choose'; readonly actor?: Expression; readonly options: readonly Body[] }
        | { readonly kind: 'parallel'; readonly branches: readonly Body[] }
        | { readonly kind: 'for-all'; readonly pattern: Expression; readonly body: Body; readonly parallel?: true }
        | { readonly kind: 'atomic'; readonly body: Body }
        | { readonly kind: 'wait'; readonly duration: Duration }
        /** `let seen = balance(account)` remembers a value, or whether a pattern held, for the rest of the body. */
        | { readonly kind: 'let'; readonly name: string; readonly value: Expression }
        | { readonly kind: 'repeat'; readonly body: Body; readonly until: Expression }
        | { readonly kind: 'find' | 'expect' | 'assert' | 'delete'; readonly pattern: Expression }
        | { readonly kind: 'create'; readonly object: Placemarker }
        | { readonly kind: 'destroy'; readonly object: Expression }
        | { readonly kind: 'set'; readonly target: Name | Application; readonly value: Expression }
        | { readonly kind: 'label' | 'resume'; readonly label: string } // `step_3:` and `resume at step_3`
        | { readonly kind: 'stop' }
        | { readonly kind: 'unknown'; readonly text: string; readonly mentions: readonly Expression[] }
      ));

/** `recipient: Agent`, or `place?: Thing` for a role that a call may leave out. */
export interface Parameter extends Located {
  readonly name: string;
  readonly type: string;
  readonly optional: boolean;
}

/**
 * A verb, summarised by its conditions. Besides, a call records two facts under its word's past participle:
 * the event, with every argument, and the state of its first argument after the actor.
 */
export interface Routine extends Commented {
  readonly kind: 'routine';
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** The verbs that mean it, besides its name: `give`, `hand over`. */
  readonly words: readonly string[];
  readonly requires?: Expression;
  /** What usually holds beforehand. It makes one reading likelier than another, and is never an error. */
  readonly presumes?: Expression;
  readonly ensures?: Expression;
  /** What usually holds afterwards. A contradiction of it steers the search, and is only a note. */
  readonly suggests?: Expression;
  /** The parameters that it brings into being, and those that it does away with. */
  readonly creates: readonly string[];
  readonly destroys: readonly string[];
  /** Doing it twice over is not redundant. */
  readonly repeatable: boolean;
}

export interface Procedure extends Commented {
  readonly kind: 'procedure';
  readonly name: string;
  readonly parameters: readonly Parameter[];
  /** `on call`: it is there to be called, and so is no entry point. */
  readonly onCall: boolean;
  readonly body: Body;
}

/** `type Member, Guest is Person`, `type Chapter part of Book`. With no parent, the parent is `Thing`. */
export interface TypeDeclaration extends Commented {
  readonly kind: 'type';
  readonly names: readonly string[];
  readonly parent?: string;
  readonly whole?: string;
  /** The nouns that mean something of this type. */
  readonly words: readonly string[];
}

interface RuleBase extends Commented, Doubted {
  readonly name?: string;
}

/** `rule: never pay(_, i: Invoice) when amount(i) > 5000 USD`. The condition is tested just before a matching call. */
export interface Prohibition extends RuleBase {
  readonly kind: 'prohibition';
  readonly event: Invocation;
  readonly condition?: Expression;
}

/** `rule: after received(_, c: Complaint) must answer(_, c) within 5 days`. With no trigger, it counts from the start. */
export interface Duty extends RuleBase {
  readonly kind: 'duty';
  readonly force: 'must' | 'should';
  readonly trigger?: Expression;
  readonly event: Invocation;
  readonly within?: Quantity;
}

/** `rule: unknown "…"`: the text states a rule, and it was not understood. */
export interface UnknownRule extends RuleBase {
  readonly kind: 'unknown-rule';
  readonly text: string;
}

export type Rule = Prohibition | Duty | UnknownRule;

export type Declaration =
  | Rule
  | TypeDeclaration
  | Routine
  | Procedure
  | Demon
  | (Commented &
      (
        | { readonly kind: 'enumeration'; readonly name: string; readonly values: readonly string[] }
        /** With `only`, the type has no other members. */
        | { readonly kind: 'object'; readonly names: readonly string[]; readonly type: string; readonly only?: true }
        | { readonly kind: 'constant'; readonly name: string; readonly type: string; readonly value?: Expression }
        | {
            readonly kind: 'relation';
            readonly name: string;
            readonly types: readonly string[];
            readonly single: boolean;
            /** The world sets it. A `fixed` input is chosen once, and a `changing` one may change while time passes. */
            readonly input?: 'changing' | 'fixed';
          }
        | { readonly kind: 'derive'; readonly head: Application; readonly condition: Expression }
        | (Doubted & { readonly kind: 'constraint' | 'property'; readonly name?: string; readonly formula: Expression })
        | { readonly kind: 'initially'; readonly pattern: Expression }
        /** A state that matches may have no way out, and is no deadlock. */
        | { readonly kind: 'final'; readonly pattern: Expression }
        | {
            readonly kind: 'action';
            readonly name: string;
            readonly parameters: readonly Parameter[];
            readonly guard?: Expression;
            readonly body: Body;
          }
      ));

export interface Program {
  readonly declarations: readonly Declaration[];
}

/** The type of every object, and the actor of a step that nobody is said to do. */
export const THING = 'Thing';
export const SOMEONE = 'someone';
