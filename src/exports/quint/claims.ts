// Rules and constraints as invariants, and what the export cannot promise of them.
import type { Machine } from '../../machine/machine.js';
import { and, effectsIn, isLiteral } from '../../machine/terms.js';
import { inert } from '../../source/inert.js';
import { quoted } from './identifiers.js';
import type { Translator } from './terms.js';

export interface Invariant {
  readonly identifier: string;
  code(): string;
}

/** One for each name. A prohibition is false from the step that broke it on. */
export function invariantsOf(quint: Translator, machine: Machine): Invariant[] {
  const { invariants } = machine;
  const prohibited = new Set(
    effectsIn(machine).flatMap((one) =>
      one.kind === 'require' && one.name && !isLiteral(one.condition, true) ? [one.name] : [],
    ),
  );
  const firsts = invariants.filter(
    ({ name }, i) => !name || invariants.findIndex((other) => other.name === name) === i,
  );
  return [
    ...firsts.map((first) => {
      const parts = first.name ? invariants.filter(({ name }) => name === first.name) : [first];
      const code = (): string => quint.term(and(parts.map(({ predicate }) => predicate)), quint.context('state'));
      return { identifier: quint.names.fresh(first.name ?? 'constraint'), code };
    }),
    ...[...prohibited].map((name) => ({
      identifier: quint.names.fresh(name),
      code: () => `not(state.broken.contains(${quoted(name)}))`,
    })),
  ];
}

/** A temporal formula for each duty, and a warning comment for each claim on which Quint's verdict would mislead. */
export function remarksOn(quint: Translator, { claims = [], needsCalendar }: Machine): string[] {
  const remarks = claims.flatMap(({ name, doubts, idle, gaps, debts = [] }) => {
    const [obstacle, gap] = [doubts[0] ?? idle[0], gaps[0]];
    if (obstacle) return [`// No verdict on ${inert(name)} means anything, as ${inert(obstacle.message)}.`];
    const met = debts.map(({ binders, owed }) => {
      const { inner, codes } = quint.bind(binders, quint.context('state'));
      return binders.reduceRight(
        (body, { sort }, i) => `${quint.range(sort, inner)}.forall(${codes[i]} => ${body})`,
        `always(eventually(not(${quint.term(owed, inner)})))`,
      );
    });
    return [
      ...(gap ? [`// A pass of ${inert(name)} proves nothing, as ${inert(gap.message)}.`] : []),
      ...(met.length > 0 ? [`temporal ${quint.names.fresh(`${name} is met`)} = ${met.join(' and ')}`] : []),
    ];
  });
  return [
    ...remarks,
    ...(needsCalendar ? ['// A business day is taken for a day, as if no weekend came between.'] : []),
  ];
}
