// Z3's C interface. It is 35 MB of WebAssembly, so it is loaded on first use.
import type { Z3_context, Z3_lbool, Z3_solver, Z3LowLevel } from 'z3-solver';

export type Z3 = Z3LowLevel['Z3'] & {
  /** The package's own `solver_check` runs on a worker, which loads Z3 again and keeps the process alive. */
  check(context: Z3_context, solver: Z3_solver): Z3_lbool;
};

let loading: Promise<Z3> | undefined;

export function loadZ3(): Promise<Z3> {
  loading ??= import('z3-solver')
    .then(({ init }) => init())
    .then(({ Z3, em }) => ({ ...Z3, check: em._Z3_solver_check }));
  return loading;
}
