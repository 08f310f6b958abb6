// A rule shows what a verb is done to. Where the text says "never destroy a specimen", "destroys it" means the specimen.

import type { Candidate, Declaration, Expression, Hole } from '../../language/tree.js';
import { expressionsOf, mapExpression, statementsIn, subexpressions } from '../../language/walk.js';
import { namesIn } from '../expressions.js';
import type { TextContext } from '../setting/text-context.js';
import { thingNamed } from '../setting/text-index.js';

/** By the id of each pronoun or omitted object, the hole as the rules narrow it. */
export type NarrowedHoles = ReadonlyMap<number, Hole>;

/** Each verb or fact, with the term for what it is said of. */
function subjectsOf(nodes: readonly Parameters<typeof expressionsOf>[0][]): (readonly [string, Expression])[] {
  const calls = nodes.flatMap((one) => (one.kind === 'call' ? [one] : 'event' in one ? [one.event] : []));
  const facts = nodes
    .filter(({ kind }) => kind !== 'call')
    .flatMap(expressionsOf)
    .flatMap(subexpressions);
  return [
    ...calls.flatMap(({ name, args: [, object] }) => (object ? [[name, object] as const] : [])),
    ...facts.flatMap((one) =>
      one.kind === 'apply' && one.args[0] && !one.args[1] ? [[one.name, one.args[0]] as const] : [],
    ),
  ];
}

/** The candidates of a hole, with each earlier pronoun among them replaced by its own candidates. */
const candidatesOf = ({ candidates }: Hole): Candidate[] =>
  candidates.flatMap((one) =>
    one.term.kind === 'hole' && one.term.form === 'pronoun' ? candidatesOf(one.term) : [one],
  );

export function holesNarrowedByRules(declarations: readonly Declaration[], { discourse }: TextContext): NarrowedHoles {
  // An outright ban hints the other way: a text is unlikely to order just what it forbids.
  const rules = declarations.filter((one) => (one.kind === 'prohibition' && one.condition) || one.kind === 'duty');
  const ruled = subjectsOf(rules);
  const nounOf = (term: Expression): string | undefined => thingNamed(discourse.things, namesIn(term)[0])?.noun;
  const told = rules.length > 0 ? subjectsOf(statementsIn({ declarations })) : [];
  return new Map(
    told.flatMap(([word, hole]) => {
      if (hole.kind !== 'hole' || (hole.form !== 'pronoun' && hole.form !== 'omitted')) return [];
      const nouns = ruled.flatMap(([other, term]) => (other === word ? (nounOf(term) ?? []) : []));
      const fits = candidatesOf(hole).filter(({ term }) => nouns.includes(nounOf(term) ?? ''));
      const [first] = fits;
      if (!first || fits.length === candidatesOf(hole).length) return [];
      // A text that does it to other things too gives no hint.
      const isShared = told.some(
        ([other, term]) =>
          other === word &&
          term.kind !== 'anything' &&
          !(term.kind === 'hole' && term.form !== 'typed') &&
          !nouns.includes(nounOf(term) ?? ''),
      );
      if (isShared) return [];
      const reason = `the rule about "${word.replaceAll('_', ' ')}" speaks of the ${nouns[0]}`;
      const rivals = candidatesOf(hole)
        .filter(({ term }) => !nouns.includes(nounOf(term) ?? ''))
        .map(({ term }) => ({ term, reason }));
      const candidates = fits.map(({ term, distance }) => ({ term, distance: distance - first.distance }));
      return [[hole.id, { ...hole, candidates, implausible: [...hole.implausible, ...rivals] }] as const];
    }),
  );
}

export const withNarrowedHoles = (whole: Expression, narrowedHoles: NarrowedHoles): Expression =>
  narrowedHoles.size === 0
    ? whole
    : mapExpression(whole, (part) =>
        part.kind === 'hole' ? { ...(narrowedHoles.get(part.id) ?? part), span: part.span } : part,
      );
