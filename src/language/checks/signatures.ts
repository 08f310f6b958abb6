// The ways in which a name can be used as a relation: declared, derived, or recorded by calls.
import { participle } from '../../english/participle.js';
import type { Domain } from '../domain.js';
import type { Parameter } from '../tree.js';
import { ANY } from './types.js';

/** The types of a relation's arguments. */
export type Signature = readonly string[];

/** The state of the first role after the actor, then the event with any trailing arguments left off. */
function recorded(parameters: readonly Parameter[]): Signature[] {
  const types = parameters.map(({ type }) => type);
  const state = types.length > 1 ? types.slice(1, 2) : types;
  return [state, ...types.slice(1).map((_, i) => types.slice(0, i + 2))];
}

/** A relation's signatures. Of two with one arity, the first counts. */
export interface Signatures {
  get(name: string): readonly Signature[] | undefined;
  keys(): string[];
}

export function signaturesOf({ relations, derivations, procedures, participles, verbs }: Domain): Signatures {
  const own = new Map<string, Signature[]>();
  const add = (name: string, signatures: Signature[]) => own.set(name, [...(own.get(name) ?? []), ...signatures]);
  for (const { name, types } of relations.values()) add(name, [types]);
  for (const { head } of derivations) add(head.name, [head.args.map(() => ANY)]);
  for (const [name, { parameters }] of procedures) add(participle(name), recorded(parameters));
  return {
    get(name) {
      const routine = verbs.get(participles.get(name) ?? '');
      return routine ? [...(own.get(name) ?? []), ...recorded(routine.parameters)] : own.get(name);
    },
    keys: () => [...own.keys(), ...participles.keys()],
  };
}
