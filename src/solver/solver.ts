// The one door to Z3. A problem is written in a machine's terms, over the variables of a theory:
//
//   const solver = await openSolver();
//   solver.check({ variables: [{ name: 'n', args: [], sort: 'Int' }] }, [binary('<', read('n'), read('n'))]); // unsat
import type { Z3_solver, Z3_tactic } from 'z3-solver';
import type { Term } from '../machine/machine.js';
import { LimitReached } from '../machine/system.js';
import { Encoder } from './encode.js';
import { Model } from './model.js';
import { type Context, type Theory, Vocabulary } from './vocabulary.js';
import { loadZ3 } from './z3.js';

export type { Model, Theory };

export type Answer<Example = undefined> =
  | { readonly status: 'sat'; readonly example: Example }
  | { readonly status: 'unsat' }
  | { readonly status: 'unknown'; readonly reason: string };

/** In Z3's own steps and not in seconds, so that one that is reached is reached on every machine. */
const DEFAULT_EFFORT = 2_000_000;

export class Solver {
  constructor(
    private readonly context: Context,
    /** What one question may cost. */
    readonly effort: number,
  ) {}

  /** Whether the assertions can all be true. */
  check(theory: Theory, assertions: readonly Term[], effort = this.effort): Answer {
    return this.solve(theory, assertions, undefined, effort);
  }

  /** As `check`, with what `read` takes from a model. The model is gone once it returns. */
  solve<Example>(
    theory: Theory,
    assertions: readonly Term[],
    read: ((model: Model) => Example) | undefined,
    effort = this.effort,
  ): Answer<Example> {
    const { z3, pointer } = this.context;
    // The plain solver, since Z3's default tactics choose their method by the clock.
    return this.ask(z3.mk_simple_solver(pointer), theory, assertions, read, effort);
  }

  /** As `check`, for "every number" and "some number" inside one another, which are eliminated first. */
  checkAlternating(theory: Theory, assertions: readonly Term[], effort = this.effort): Answer {
    const { z3, pointer: c } = this.context;
    const [eliminate, decide] = ['qe', 'smt'].map((name) => {
      const tactic = z3.mk_tactic(c, name);
      z3.tactic_inc_ref(c, tactic);
      return tactic;
    }) as [Z3_tactic, Z3_tactic];
    const both = z3.tactic_and_then(c, eliminate, decide);
    z3.tactic_inc_ref(c, both);
    const answer = this.ask<undefined>(z3.mk_solver_from_tactic(c, both), theory, assertions, undefined, effort);
    for (const tactic of [eliminate, decide, both]) z3.tactic_dec_ref(c, tactic);
    return answer.status === 'unknown' ? this.check(theory, assertions, effort) : answer;
  }

  private ask<Example>(
    solver: Z3_solver,
    theory: Theory,
    assertions: readonly Term[],
    read: ((model: Model) => Example) | undefined,
    effort: number,
  ): Answer<Example> {
    const { z3, pointer: c } = this.context;
    z3.solver_inc_ref(c, solver);
    try {
      const limits = z3.mk_params(c);
      z3.params_inc_ref(c, limits);
      z3.params_set_uint(c, limits, z3.mk_string_symbol(c, 'rlimit'), effort);
      z3.solver_set_params(c, solver, limits);
      z3.params_dec_ref(c, limits);

      const vocabulary = new Vocabulary(this.context, theory);
      const encoder = new Encoder(vocabulary);
      const asts = assertions.map((assertion) => encoder.term(assertion));
      for (const ast of [...asts, ...encoder.background()]) {
        z3.solver_assert(c, solver, ast);
        if (z3.get_error_code(c) !== 0) throw new Error('an assertion is not a truth value');
      }
      const answer = z3.check(c, solver);
      if (answer === -1) return { status: 'unsat' };
      if (answer === 0) {
        const beyond = /incomplete/.test(z3.solver_get_reason_unknown(c, solver));
        const reason = beyond ? 'the solver has no method for it' : `the solver reached its limit of ${effort} steps`;
        return { status: 'unknown', reason };
      }
      if (!read) return { status: 'sat', example: undefined as Example };
      const model = z3.solver_get_model(c, solver);
      z3.model_inc_ref(c, model);
      const example = read(new Model(vocabulary, model));
      z3.model_dec_ref(c, model);
      return { status: 'sat', example };
    } catch (error) {
      if (error instanceof LimitReached) return { status: 'unknown', reason: error.message };
      throw error;
    } finally {
      z3.solver_dec_ref(c, solver);
    }
  }
}

/** The same questions, put to a new solver in the same order, get the same answers. */
export async function openSolver(effort = DEFAULT_EFFORT): Promise<Solver> {
  const z3 = await loadZ3();
  const config = z3.mk_config();
  const pointer = z3.mk_context(config);
  z3.del_config(config);
  return new Solver({ z3, pointer, enumerations: new Map() }, effort);
}
