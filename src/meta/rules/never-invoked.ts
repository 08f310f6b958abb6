// General rule 3: each procedure and demon must be invoked somewhere, or why describe it?
import { excerpt } from '../../source/span.js';
import { spoken } from '../words.js';
import type { Inquest, Rule, Violation } from './rule.js';

/** A procedure is no statement, and has no id. */
const NO_STATEMENT = -1;

const uncalled = ({ program, run }: Inquest): Violation[] =>
  program.declarations.flatMap((one) => {
    if (one.kind !== 'procedure' || !one.onCall || run.invoked.has(one)) return [];
    const tell = () => ({
      message: `no step calls for "${spoken(one.name)}", so nobody will ever carry it out`,
      span: one.span,
      label: 'this is described, but never used',
      hint: 'say in which step it is to be followed, or leave it out.',
    });
    return [{ statement: NO_STATEMENT, aspect: one.name, gravity: 'warning', basis: [], tell }];
  });

/** The outside world may raise any trigger, so one that no step raises only makes a reading less likely. */
const unraised = ({ problem, run }: Inquest): Violation[] =>
  [...run.demons].flatMap(([demon, basis]) => {
    if (run.invoked.has(demon)) return [];
    const { span } = demon.pattern;
    const tell = () => ({ message: `no step would bring about "${excerpt(problem.text, span)}"`, span });
    return [{ statement: demon.id, gravity: 'idle', basis, tell }];
  });

export const neverInvoked: Rule = {
  code: 'never-invoked',
  check: (inquest) => [...uncalled(inquest), ...unraised(inquest)],
};
