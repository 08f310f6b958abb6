// Specific rule 1: a typed reference that its procedure cannot resolve becomes a parameter, if every caller can.
import { type Domain, isKindOf } from '../../language/domain.js';
import type { Call, Declaration, Expression, Hole, Procedure, Program } from '../../language/tree.js';
import { mapExpression, rewriteExpressions } from '../../language/walk.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { type Contextual, contextsIn, holesIn } from '../hypotheses/setting.js';
import { typed } from '../hypotheses/typed.js';
import { rewriteStatements } from '../rewrite.js';
import type { Rule } from './rule.js';

interface Caller {
  readonly call: Call;
  readonly context: readonly Contextual[];
}

const callersIn = ({ declarations }: Program, domain: Domain): Caller[] =>
  declarations
    .flatMap((one) => [...contextsIn(one, domain)])
    .flatMap(([call, context]) => (call.kind === 'call' ? [{ call, context }] : []));

const suppliesOf = ({ context }: Caller, { type }: Hole, domain: Domain): Contextual[] =>
  context.filter((thing) => isKindOf(domain, thing.type, type));

function unresolvedIn(procedure: Procedure, callers: readonly Caller[], domain: Domain): Hole[] {
  const holes = holesIn(procedure, domain)
    .filter(([hole, setting]) => hole.form === 'typed' && typed(hole, setting, domain).length === 0)
    .map(([hole]) => hole)
    .filter((hole) => procedure.parameters.every(({ name }) => name !== hole.fallback))
    .filter((hole) => callers.every((caller) => suppliesOf(caller, hole, domain).length > 0));
  return uniqueBy(holes, ({ fallback }) => fallback);
}

/** The parameter takes the name that the reference falls back on, so later mentions of it need no change. */
function withParameters(procedure: Procedure, holes: readonly Hole[]): Procedure {
  const resolved = (part: Expression): Expression =>
    part.kind === 'hole' && holes.includes(part)
      ? { ...part, candidates: [{ term: { kind: 'name', name: part.fallback, span: part.span }, distance: 0 }] }
      : part;
  const added = holes.map(({ fallback: name, type, span }) => ({ name, type, span, optional: false }));
  const rewritten = rewriteExpressions(procedure, (whole) => mapExpression(whole, resolved));
  return { ...rewritten, parameters: [...procedure.parameters, ...added] };
}

function omittedAt(caller: Caller, hole: Hole, id: number, domain: Domain): Hole {
  const span = caller.call.at;
  const candidates = suppliesOf(caller, hole, domain).map(({ name }, distance) => ({
    term: { kind: 'name', name, span } as const,
    distance,
  }));
  return { ...hole, id, form: 'omitted', span, candidates, implausible: [] };
}

export const parameterAdded: Rule = {
  code: 'parameter-added',
  prepare({ program, domain }, freshId) {
    const called = program.declarations.filter((one): one is Procedure => one.kind === 'procedure' && one.onCall);
    const callers = groupBy(called.length > 0 ? callersIn(program, domain) : [], ({ call }) => [call.name]);
    const repairs = called.flatMap((procedure) => {
      const own = callers.get(procedure.name) ?? [];
      return own.length > 0 ? [{ procedure, callers: own, holes: unresolvedIn(procedure, own, domain) }] : [];
    });
    const extra = new Map(
      repairs.flatMap(({ procedure, callers, holes }) =>
        callers.map((caller) => {
          const { id, args, at: span } = caller.call;
          const skipped = holes.length === 0 ? [] : procedure.parameters.slice(args.length);
          const omitted = holes.map((hole) => omittedAt(caller, hole, freshId(), domain));
          return [id, [...skipped.map((): Expression => ({ kind: 'anything', span })), ...omitted]] as const;
        }),
      ),
    );
    const widened = new Map<Declaration, Procedure>(
      repairs.map(({ procedure, holes }) => [procedure, withParameters(procedure, holes)]),
    );
    return {
      program: rewriteStatements(
        { declarations: program.declarations.map((one) => widened.get(one) ?? one) },
        (one) => [one.kind === 'call' ? { ...one, args: [...one.args, ...(extra.get(one.id) ?? [])] } : one],
      ),
      remarks: repairs.flatMap(({ procedure, holes }) =>
        holes.map(({ span }) => ({ kind: 'parameter-added' as const, span, procedure: procedure.name })),
      ),
    };
  },
};
