// What the parts of the lowering share.
import type { Domain } from '../../language/domain.js';
import type { Declaration, Program } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import type { Definition, Effect, Sort, Term, Variable } from '../machine.js';
import { read } from '../terms.js';
import type { Objects } from './objects.js';
import type { Operand } from './operand.js';
import type { Relations } from './relations.js';
import type { Fact, Site, Survey, Use } from './survey.js';

/** A program, and the files before it: the library, then domains. Only the program's spans reach the machine. */
export interface Source {
  readonly text: string;
  readonly program: Program;
  readonly background: readonly Program[];
  /** `initially` lines, which come last and so have the last word. */
  readonly facts?: Program;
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

/** One pass over a program. The names that it makes up have a dot in them, so that none is a user's. */
export interface Lowering {
  readonly text: string;
  readonly domain: Domain;
  readonly scope: number;
  readonly objects: Objects;
  readonly relations: Relations;
  /** What the pass before found. */
  readonly survey: Survey;
  readonly uses: Use[];
  readonly variables: Map<string, Variable>;
  readonly definitions: Map<string, Definition>;
  readonly landmarks: Set<number>;
  /** For each demon, the runs that a call starts by recording a fact that already held. */
  readonly repeats: ((place: Place, added: readonly Fact[]) => Effect[])[];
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

export const placeIn = (lowering: Lowering, process: string, own: boolean): Place => ({
  lowering,
  scope: new Map(),
  site: { process, order: 0, arms: [] },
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

/** The value that a variable of some sort has in the blank state. An open sort has no literal for it. */
export const blankOf = (lowering: Lowering, sort: Sort): Term => read(control(lowering, `${sort}.blank`, [], sort));
