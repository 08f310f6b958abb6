// What to pass to the user's constructor.
import { tuples } from '../../../machine/concrete/layout.js';
import type { Observation, Value } from '../../../machine/system.js';
import { pickVariables } from '../../../refinement/data.js';
import { namesake, normaliseName } from '../../../refinement/names.js';
import { type Side, take } from '../../../refinement/side.js';
import { InputError } from '../../../source/finding.js';
import { distinct, numbersFrom } from './calls.js';
import type { Answers, Parameter, Start } from './protocol.js';

const MOST_STARTS = 1000;

/** The values that the abstract constants can have. Those that break a constraint are no business of the code's. */
function constantsOf({ machine, system, constants }: Side): readonly Observation[] {
  if (constants) return constants;
  const names = machine?.variables.filter(({ role }) => role === 'constant').map(({ name }) => name) ?? [];
  if (names.length === 0) return [{}];
  const states = take(system.initial(), MOST_STARTS);
  const sound = states.filter((state) => !system.broken?.(state).length);
  return distinct((sound.length > 0 ? sound : states).map((state) => pickVariables(system.observe(state), names)));
}

export interface Constructor extends Pick<Answers['load'], 'name' | 'parameters'> {
  /** The module's text. */
  readonly source: string;
  readonly set: Readonly<Record<string, Value>>;
}

/** `id` or `orderId`, in a class `Order`. */
const isIdentity = (parameter: string, { name }: Constructor): boolean =>
  ['id', normaliseName(name), `${normaliseName(name)}id`].includes(normaliseName(parameter));

/** The source calls a method of it, as in `this.gateway.charge(…)`, and does not say that it is a plain value. */
function isCollaborator(parameter: string, { source }: Constructor): boolean {
  const name = parameter.replaceAll('$', '\\$');
  return (
    new RegExp(`\\b${name}\\??\\.[\\w$.?]+\\(`).test(source) &&
    !new RegExp(`\\b${name}\\s*:\\s*(string|number|boolean)\\b`).test(source)
  );
}

/**
 * A parameter takes its `--set` value, or the constant of its name. One with a default keeps that, unless `--set` says
 * otherwise. Any other may name the object's thing, or be a collaborator.
 */
function startOf(maker: Constructor, constants: Observation, hasThings: boolean): Start {
  const { parameters, set } = maker;
  const taken = parameters.map(({ name }) => namesake(name, Object.keys(set)));
  const fields = Object.fromEntries(Object.entries(set).filter(([name]) => !taken.includes(name)));
  const standIns: number[] = [];
  let identity: number | undefined;
  const args = parameters.map(({ name, optional }, i) => {
    if (name === '{') return optional ? set : { ...constants, ...set };
    if (taken[i] !== undefined) return set[taken[i]];
    const constant = namesake(name, Object.keys(constants));
    if (optional || constant !== undefined) return optional ? undefined : constants[constant as string];
    if (hasThings && identity === undefined && isIdentity(name, maker)) identity = i;
    else if (isCollaborator(name, maker)) standIns.push(i);
    else
      throw new InputError(
        `the constructor needs \`${name}\`, which is no constant of the abstract side`,
        undefined,
        `give it with --set ${name}=VALUE, or export a function that builds the object.`,
      );
    return null;
  });
  return { args: args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1), fields, standIns, identity };
}

/** `hasThings`: some abstract action is about a thing that this class could stand for. */
export const startsOf = (maker: Constructor, abstract: Side, hasThings: boolean): Start[] =>
  distinct(constantsOf(abstract).map((constants) => startOf(maker, constants, hasThings)));

/** A class on the abstract side has no constants to go by, so a parameter that nothing sets takes each of some numbers. */
export function openStartsOf(
  maker: Constructor,
  integers: readonly [number, number],
): { constants: Observation; start: Start }[] {
  const isOpen = ({ name, optional }: Parameter): boolean =>
    !optional && name !== '{' && namesake(name, Object.keys(maker.set)) === undefined && !isCollaborator(name, maker);
  const open = maker.parameters.filter(isOpen);
  return take(tuples(open.map(() => numbersFrom(integers))), MOST_STARTS).map((values) => {
    const constants = Object.fromEntries(open.map(({ name }, i) => [name, values[i] as number]));
    return { constants, start: startOf(maker, constants, false) };
  });
}
