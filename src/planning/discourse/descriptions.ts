// What a phrase says must be true of its thing: "the signed copy", "the valve that is open". Simulation finds the one that it fits.
import type { Atom, Mention } from '../../english/frames/frame.js';
import { mainAtoms, mentionAs } from '../../english/frames/walk.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import { subexpressions } from '../../language/walk.js';

export interface Description {
  /** The relation that holds of the thing, or does not. */
  readonly state: string;
  readonly holds: boolean;
  /** The word before the noun that says so, if it is one. */
  readonly word?: string;
}

/** The states that a clause's verb brings about or undoes: `opened`, `open` and `closed` for "opens". */
export function statesSetBy(atom: Atom | undefined, { verbs }: Domain): string[] {
  if (atom?.kind !== 'event' || atom.negated) return [];
  const verb = safeName(atom.verb);
  const ensures = verbs.get(verb)?.ensures;
  const effects = ensures ? subexpressions(ensures) : [];
  return [
    participle(verb),
    ...effects.flatMap((one) => (one.kind === 'apply' && one.args.length === 1 ? one.name : [])),
  ];
}

/** "Unsigned" denies what a step has settled, where "unlocked" is settled itself. */
function describedAs(word: string, holds: boolean, settled: ReadonlySet<string>): Description {
  const state = safeName(word);
  const stem = settled.has(state) ? undefined : deniedBy(state).find((one) => settled.has(one));
  return stem === undefined ? { state, holds } : { state: stem, holds: !holds };
}

function saidOfHead(atom: Atom, head: Mention): string | undefined {
  const isHead = (one: Mention | undefined): boolean => one?.antecedent?.start === head.at.start;
  if (atom.modal) return undefined;
  if (atom.kind === 'event') return isHead(mentionAs(atom, 'object')) ? participle(safeName(atom.verb)) : undefined;
  return atom.kind === 'state' && !atom.value && isHead(mentionAs(atom, 'subject')) ? atom.predicate : undefined;
}

/** `settled` are the states that earlier steps bear on. No other description could tell two things apart. */
export function descriptionsIn(mention: Mention, settled: ReadonlySet<string>): Description[] {
  const before = mention.modifiers.map(({ word }) => ({ word, ...describedAs(word, true, settled) }));
  const after = mention.restrictions.flatMap(mainAtoms).flatMap((atom) => {
    const word = saidOfHead(atom, mention);
    return word ? [describedAs(word, !atom.negated, settled)] : [];
  });
  return [...before, ...after].filter(({ state }) => settled.has(state));
}
