// What passes between the checker and the thread in which the user's code runs.
import type { MessagePort } from 'node:worker_threads';
import type { Observation, Value } from '../../../machine/system.js';

export interface Setting {
  /** The bundled module. */
  readonly file: string;
  readonly port: MessagePort;
  /** Shared with the checker, at the indices below. */
  readonly signals: Int32Array;
}

/** Becomes 1 when a reply has been sent. */
export const REPLIED = 0;
/** How many calls of the present request have returned. While it grows, nothing hangs. */
export const RETURNED = 1;

export interface Call {
  readonly name: string;
  readonly args: readonly unknown[];
  /** Where each argument stands among those of the abstract action. */
  readonly positions: readonly number[];
  /** It is being made again, and it threw the first time. */
  readonly throws?: boolean;
}

export interface Parameter {
  /** `{` for one that takes an object apart, and `...` for the rest. */
  readonly name: string;
  readonly optional: boolean;
}

export type Methods = Readonly<Record<string, readonly Parameter[]>>;

export interface Start {
  readonly args: readonly unknown[];
  /** Constants that are set once it is built, if it has such fields. */
  readonly fields: Readonly<Record<string, Value>>;
  /** The places of the arguments for which a stand-in is passed. */
  readonly standIns?: readonly number[];
  /** If there is one object for each thing: the place of the argument that names it. Every call then names one first. */
  readonly identity?: number;
}

export type Request =
  | { readonly kind: 'load' }
  | { readonly kind: 'methods' }
  /** Builds a new instance and makes the calls. */
  | { readonly kind: 'replay'; readonly start: Start; readonly calls: readonly Call[] }
  | { readonly kind: 'call'; readonly call: Call };

export interface Snapshot {
  readonly fields: Observation;
  readonly returned: Observation[string];
  /** The names of the module's invariants that are false. */
  readonly broken: readonly string[];
}

export interface Answers {
  readonly load: {
    /** That of the class. */
    readonly name: string;
    readonly parameters: readonly Parameter[];
    /** The module's `calls`: for a method, the lists of arguments to try. */
    readonly calls: Readonly<Record<string, readonly (readonly unknown[])[]>>;
  };
  readonly methods: { readonly methods: Methods; readonly fields: readonly string[] };
  readonly replay: Snapshot;
  readonly call: Snapshot;
}

export interface CallFailure {
  readonly kind: 'threw' | 'hung' | 'exited' | 'unusable';
  readonly message: string;
  readonly stack?: string;
  /** The state that a throw left. */
  readonly after?: Snapshot;
}

export type Reply<Answer> = { readonly answer: Answer } | { readonly trouble: CallFailure };
