// "Connect the scanner… Disconnect before leaving." A verb that undoes a state may go without its object, as in "the
// client disconnects", so the text has no hole there. It gets one if the same actor has put something in that state.
import type { Domain } from '../../language/domain.js';
import { printExpression } from '../../language/print.js';
import { type Call, type Expression, type Hole, type Routine, THING } from '../../language/tree.js';
import { conjuncts, statementsIn } from '../../language/walk.js';
import { likeliestName } from '../hypotheses/setting.js';
import { rewriteStatements } from '../rewrite.js';
import { participleOf } from '../simulator/step.js';
import type { Rule } from './rule.js';

/** The states that a condition of a routine affirms of its object. */
function statesIn(routine: Routine | undefined, which: 'presumes' | 'ensures'): string[] {
  const [condition, object] = [routine?.[which], routine?.parameters[1]?.name];
  return (condition ? conjuncts(condition) : []).flatMap((one) =>
    one.kind === 'apply' && one.args.map(printExpression).join() === object ? one.name : [],
  );
}

/** The states that a routine takes its object out of. */
const statesUndoneBy = (routine: Routine | undefined): string[] =>
  (routine?.ensures ? conjuncts(routine.ensures) : []).flatMap((one) =>
    one.kind === 'unary' && one.operand.kind === 'apply' ? one.operand.name : [],
  );

const nameAt = ({ args }: Call, place: number): string | undefined => args[place] && likeliestName(args[place]);

/** "Restart", and "start again", bring back what was stopped. */
const isBringingBack = ({ name, again }: Call): boolean => again || name.startsWith('re');

/** What the call's actor has earlier put in the state that it presumes and not yet taken out of it, the latest first. */
function objectsFor(call: Call, earlier: readonly Call[], domain: Domain): Expression[] {
  const routine = domain.verbs.get(call.name);
  const presumed = [...statesIn(routine, 'presumes'), ...(isBringingBack(call) ? statesUndoneBy(routine) : [])];
  if (call.args.length !== 1 || call.extras.length > 0 || presumed.length === 0) return [];
  const objects = new Map<string | undefined, Expression>();
  for (const other of earlier) {
    const [own, object] = [domain.verbs.get(other.name), other.args[1]];
    const states = [participleOf(domain, other.name), ...statesIn(own, 'ensures')];
    if (own === routine) objects.delete(nameAt(other, 1));
    else if (
      object &&
      nameAt(other, 1) &&
      nameAt(other, 0) === nameAt(call, 0) &&
      states.some((one) => presumed.includes(one))
    )
      objects.set(nameAt(other, 1), object);
  }
  return [...objects.values()].reverse();
}

/** How many calls back an undoing step may reach. */
const REACH = 20;

export const objectSupplied: Rule = {
  code: 'object-supplied',
  prepare({ program, domain }, freshId) {
    const holes = new Map<number, Hole>();
    for (const declaration of program.declarations) {
      const calls = statementsIn({ declarations: [declaration] }).filter((one) => one.kind === 'call');
      for (const [i, call] of calls.entries()) {
        const objects = objectsFor(call, calls.slice(Math.max(0, i - REACH), i), domain);
        const fallback = objects[0] && likeliestName(objects[0]);
        if (fallback === undefined) continue;
        const candidates = objects.map((object, distance) => ({
          term: { kind: 'name', name: likeliestName(object) ?? fallback, span: object.span } as const,
          distance,
        }));
        holes.set(call.id, {
          kind: 'hole',
          id: freshId(),
          form: 'omitted',
          type: THING,
          candidates,
          implausible: [],
          fallback,
          span: call.at,
        });
      }
    }
    return {
      program: rewriteStatements(program, (one) => {
        const hole = holes.get(one.id);
        return [hole && one.kind === 'call' ? { ...one, args: [...one.args, hole] } : one];
      }),
      remarks: [],
    };
  },
};
