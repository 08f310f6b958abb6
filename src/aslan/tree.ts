// An Aslan specification as it is written.
import type { Arithmetic, Comparison } from '../machine/machine.js';
import type { Value } from '../machine/system.js';
import type { Span } from '../source/span.js';

export interface Name {
  readonly text: string;
  readonly span: Span;
}

export interface Typed {
  readonly name: Name;
  readonly type: Name;
}

export interface Application {
  readonly kind: 'application';
  readonly name: Name;
  readonly primed: boolean;
  readonly args: readonly Expression[];
  readonly span: Span;
}

export type Operator = 'implies' | 'iff' | Comparison | Arithmetic;

export type Expression =
  | Application
  | ({ readonly span: Span } & (
      | { readonly kind: 'literal'; readonly value: Value }
      | { readonly kind: 'not' | 'minus'; readonly operand: Expression }
      | { readonly kind: 'and' | 'or'; readonly operands: readonly Expression[] }
      | { readonly kind: 'binary'; readonly operator: Operator; readonly left: Expression; readonly right: Expression }
      | { readonly kind: 'is'; readonly operand: Expression; readonly type: Name }
      | {
          readonly kind: 'if';
          readonly condition: Expression;
          readonly body: Expression;
          readonly otherwise?: Expression;
        }
      | { readonly kind: 'forall' | 'exists' | 'count'; readonly binders: readonly Typed[]; readonly body: Expression }
      | { readonly kind: 'becomes'; readonly target: Application; readonly value: Expression }
      /** With no targets it speaks of every variable. */
      | { readonly kind: 'nochange'; readonly targets: readonly Application[] }
    ));

export type TypeDeclaration = { readonly name: Name } & (
  | { readonly kind: 'unspecified' }
  | { readonly kind: 'enumeration'; readonly members: readonly Name[] }
  | { readonly kind: 'alias'; readonly type: Name }
  | { readonly kind: 'typedef'; readonly binder: Typed; readonly predicate: Expression }
);

export interface VariableDeclaration extends Typed {
  readonly args: readonly Name[];
  readonly role: 'constant' | 'state';
}

/** An `ENTRY` or an `EXCEPT`, with its `EXIT`. */
export interface Case {
  readonly entry?: Expression;
  readonly exit?: Expression;
  readonly span: Span;
}

export interface TransitionDeclaration {
  readonly name: Name;
  readonly parameters: readonly Typed[];
  readonly cases: readonly Case[];
}

export interface Specification {
  readonly types: readonly TypeDeclaration[];
  readonly variables: readonly VariableDeclaration[];
  readonly axioms: readonly Expression[];
  readonly initial: readonly Expression[];
  readonly invariants: readonly Expression[];
  readonly constraints: readonly Expression[];
  readonly transitions: readonly TransitionDeclaration[];
}
