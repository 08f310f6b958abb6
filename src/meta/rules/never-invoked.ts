// General rule 3: each procedure and demon must be invoked somewhere, or why describe it?
import type { Rule, Simulation, Violation } from './rule.js';

/** A procedure is no statement, and has no id. */
const NO_STATEMENT = -1;

const uncalled = ({ program, run }: Simulation): Violation[] =>
  program.declarations.flatMap((one) => {
    if (one.kind !== 'procedure' || !one.onCall || run.invoked.has(one)) return [];
    const fault = { kind: 'never-called', span: one.span, procedure: one.name } as const;
    return [{ statement: NO_STATEMENT, aspect: one.name, grade: 'warning', basis: [], fault }];
  });

/** The outside world may raise any trigger, so one that no step raises only makes a reading less likely. */
const unraised = ({ run }: Simulation): Violation[] =>
  [...run.demons].flatMap(([demon, basis]) => {
    if (run.invoked.has(demon)) return [];
    const fault = { kind: 'never-raised', span: demon.pattern.span } as const;
    return [{ statement: demon.id, grade: 'idle', basis, fault }];
  });

export const neverInvoked: Rule = {
  code: 'never-invoked',
  check: (simulation) => [...uncalled(simulation), ...unraised(simulation)],
};
