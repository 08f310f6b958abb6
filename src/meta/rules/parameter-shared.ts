// Specific rule 1, by name. In "for each receipt, follow the Disposal procedure", the "receipt" of that procedure is the
// caller's, and not a named object of its own.
import { REMEMBERED, type Scope, scopedStatements } from '../../language/scope.js';
import {
  type Declaration,
  type Expression,
  type Parameter,
  type Procedure,
  type Program,
  type Statement,
  THING,
} from '../../language/tree.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';
import { groupBy, uniqueBy } from '../../source/collections.js';
import { likeliestName } from '../hypotheses/setting.js';
import { rewriteStatements } from '../rewrite.js';
import type { Remark, Revision, Rule } from './rule.js';

/** The names that a procedure uses without binding them, and that some caller, at any remove, has as a placemarker. */
function sharedWith(callers: readonly Scope[], procedure: Procedure): Parameter[] {
  const shared = scopedStatements(procedure).flatMap(({ statement, scope }) =>
    expressionsOf(statement)
      .flatMap(subexpressions)
      .flatMap((part) => {
        const name = likeliestName(part);
        if (name === undefined || scope.has(name)) return [];
        const [type, ...others] = new Set(callers.map((caller) => caller.get(name)).filter((one) => one !== undefined));
        if (type === undefined || type === REMEMBERED) return [];
        return { name, type: others.length > 0 ? THING : type, span: part.span, optional: false };
      }),
  );
  return uniqueBy(shared, ({ name }) => name);
}

/** A caller may itself be called, and then needs the parameter too, so this goes on until nothing is added. */
function passDown(program: Program): Revision {
  const sites = program.declarations.flatMap((owner) => scopedStatements(owner).map((one) => ({ owner, ...one })));
  const calls = groupBy(sites, ({ statement }) => (statement.kind === 'call' ? [statement.name] : []));
  function scopesAbove({ name }: Procedure): Scope[] {
    const above = new Set(calls.get(name));
    for (const { owner } of above)
      if (owner.kind === 'procedure') for (const site of calls.get(owner.name) ?? []) above.add(site);
    return [...above].map(({ scope }) => scope);
  }
  const repairs = new Map(
    program.declarations.flatMap((procedure) => {
      if (procedure.kind !== 'procedure' || !calls.has(procedure.name)) return [];
      const added = sharedWith(scopesAbove(procedure), procedure);
      return added.length > 0 ? [[procedure.name, { procedure, added }] as const] : [];
    }),
  );
  if (repairs.size === 0) return { program, remarks: [] };

  /** It now needs its caller's things, so it is no entry point. */
  function widen(one: Declaration): Declaration {
    const repair = one.kind === 'procedure' && repairs.get(one.name);
    return repair ? { ...one, onCall: true, parameters: [...one.parameters, ...repair.added] } : one;
  }
  /** A caller with no such placemarker passes the named object, which is what the procedure meant before. */
  function pass(call: Statement): Statement {
    const repair = call.kind === 'call' && repairs.get(call.name);
    if (!repair) return call;
    const own = repair.procedure.parameters.map(
      (_, i): Expression => call.args[i] ?? { kind: 'anything', span: call.at },
    );
    return {
      ...call,
      args: [...own, ...repair.added.map(({ name }) => ({ kind: 'name', name, span: call.at }) as const)],
    };
  }
  const remarks = [...repairs].flatMap(([procedure, { added }]) =>
    added.map(({ span }): Remark => ({ kind: 'parameter-added', span, procedure })),
  );
  const widened = rewriteStatements({ declarations: program.declarations.map(widen) }, (one) => [pass(one)]);
  // A parameter that is only passed on to another procedure gets no note, since no words of the text name it.
  return { program: passDown(widened).program, remarks };
}

export const parameterShared: Rule = { code: 'parameter-added', prepare: ({ program }) => passDown(program) };
