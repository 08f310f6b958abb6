import type { Expression } from '../language/tree.js';
import { checkMachine } from '../machine/check.js';
import { tuples } from '../machine/concrete/layout.js';
import { type MachineSystem, type State, systemOf } from '../machine/evaluate.js';
import { formulaOver } from '../machine/formula.js';
import type { Lowered, Universal } from '../machine/lower.js';
import type { Machine } from '../machine/machine.js';
import type { Limits } from '../machine/search/explore.js';
import type { Proposition } from '../machine/spec.js';
import { LimitReached, type System } from '../machine/system.js';
import type { Verdict } from '../machine/verdict.js';
import { InputError } from '../source/finding.js';
import { type Instance, ModelChecker } from '../temporal/checking/checker.js';
import type { Fairness } from '../temporal/checking/cycles.js';
import { formulaOf, printProperty } from '../temporal/expressions.js';
import { atomsOf } from '../temporal/formula.js';
import { boundsInWords, caveatOf } from './basis.js';
import { blame, FileError } from './failure.js';
import { monitor } from './monitor.js';
import { actionsOf, declaredProperties, FLAG, givenProperty, type Stated, withoutActions } from './properties.js';
import { blameSpec, type OpenSpec, openSpec } from './spec.js';
import type { SpecOptions } from './spec-options.js';
import { printVerdicts, tellingOf, type VerdictOptions } from './verdicts.js';

interface CheckOptions extends SpecOptions, VerdictOptions {
  readonly property?: readonly string[];
  readonly fairness: Fairness;
  readonly states: number;
  readonly memory: number;
}

/** A system, and what each property's atoms mean in it. */
interface Subject<S> {
  readonly system: System<S>;
  readonly instances: readonly (readonly Instance<S, Expression>[])[];
  verdicts(limits: Limits): readonly Verdict[];
}

function instancesOf(
  system: MachineSystem,
  { binders, lower }: Universal,
  actions: ReadonlySet<string>,
): Instance<State, Expression>[] {
  return [...tuples(binders.map(({ sort }) => system.range(sort)))].map((values) => {
    const bindings = new Map(binders.map(({ name }, i) => [name, values[i] ?? '']));
    const meaning = (atom: Expression): Proposition<State> => {
      if (atom.kind === 'name' && actions.has(atom.name)) return (_, action) => action?.name === atom.name;
      const evaluate = system.evaluator(lower(atom), 'Bool', bindings);
      return (state) => evaluate(state) === true;
    };
    return { label: [...bindings].map(([name, value]) => `${name} = ${value}`).join(', ') || undefined, meaning };
  });
}

function foreign(machine: Machine, formulas: readonly Expression[], properties: readonly Stated[]): Lowered {
  try {
    const parts = formulas.map((formula) => atomsOf(formulaOf(formula)));
    const over = parts.map((atoms, i) => formulaOver(machine, atoms, properties[i]?.text ?? ''));
    return {
      machine,
      formulas: over,
      watched: over.flatMap(({ binders, lower }, i) =>
        (parts[i] ?? []).map((atom) => ({ kind: 'count' as const, binders, body: lower(atom) })),
      ),
    };
  } catch (error) {
    throw blame(FLAG, error);
  }
}

function machineSubject(spec: OpenSpec, plain: Machine, properties: readonly Stated[], reach: string): Subject<State> {
  const actions = actionsOf(spec);
  const stated = properties.map(({ formula }) => withoutActions(formula, actions));
  const { machine, formulas, watched } =
    (properties.length > 0 && spec.lowerWith?.(stated)) || foreign(plain, stated, properties);
  const system = systemOf(machine, spec.bounds, { watched });
  return {
    system,
    instances: formulas.map((formula) => instancesOf(system, formula, actions)),
    verdicts: (limits) => spec.verdicts?.() ?? checkMachine(machine, system, reach, limits),
  };
}

function otherSubject(spec: OpenSpec, properties: readonly Stated[]): Subject<unknown> {
  const instanceOf = ({ text = '' }: Stated): Instance<unknown, Expression> => ({
    meaning(atom) {
      if (atom.kind === 'literal') return () => atom.value === true;
      const proposition = atom.kind === 'name' && spec.proposition?.(atom.name);
      if (proposition) return proposition;
      throw new FileError(FLAG, new InputError(`${spec.file} has no such proposition`, { text, span: atom.span }));
    },
  });
  return {
    system: spec.system(),
    instances: properties.map((one) => [instanceOf(one)]),
    verdicts: () => spec.verdicts?.() ?? [],
  };
}

function judge<S>(subject: Subject<S>, properties: readonly Stated[], basis: string, options: CheckOptions): Verdict[] {
  const { progress, done } = monitor(options.memory);
  const limits = { states: options.states, progress };
  try {
    const own = subject.verdicts(limits);
    const checker = new ModelChecker(subject.system, { ...limits, basis, fairness: options.fairness });
    const temporal = properties.map(({ name, formula, span }, i) =>
      checker.check({
        name,
        formula: formulaOf(formula),
        instances: subject.instances[i] ?? [],
        show: printProperty,
        span,
      }),
    );
    return [...own, ...temporal];
  } finally {
    done();
  }
}

function verdictsOf(spec: OpenSpec, properties: readonly Stated[], options: CheckOptions): Verdict[] {
  const reach = `exhaustive${boundsInWords(spec)}`;
  try {
    return spec.machine
      ? judge(machineSubject(spec, spec.machine, properties, reach), properties, reach, options)
      : judge(otherSubject(spec, properties), properties, reach, options);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const constraints = [...(spec.machine?.invariants ?? []), ...(spec.machine?.constraints ?? [])].flatMap(
      ({ name }) => name ?? [],
    );
    const names = [
      ...constraints,
      'constraints',
      'deadlock-free',
      'steps-reachable',
      ...properties.map(({ name }) => name),
    ];
    return names.map((name) => ({ name, verdict: 'unknown', basis: error.message }));
  }
}

async function checkSpec(path: string, options: CheckOptions): Promise<number> {
  const spec = await openSpec(path, options);
  const properties = declaredProperties(spec);
  for (const text of options.property ?? []) properties.push(await givenProperty(spec, text));
  const caveat = caveatOf(spec);
  const verdicts = verdictsOf(spec, properties, options).map((one) => ({ ...one, basis: one.basis + caveat }));
  return printVerdicts(verdicts, tellingOf(spec), options);
}

export const checkCommand = (path: string, options: CheckOptions): Promise<number> =>
  checkSpec(path, options).catch((error) => Promise.reject(blameSpec(path, error)));
