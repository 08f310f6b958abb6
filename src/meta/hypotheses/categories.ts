// The paper's six categories, which relate the type X that is wanted to the type Y of a thing in context.
import { type Domain, isKindOf, isPartOf } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import { type Declaration, type Expression, THING } from '../../language/tree.js';

export const CATEGORY = { equal: 0, subtype: 1, part: 2, whole: 3, path: 4, supertype: 5, unrelated: 6 } as const;

/** A way from a thing of type Y to a thing of type X. */
export interface Link {
  readonly category: number;
  readonly term: Expression;
  readonly declares: readonly Declaration[];
}

const LONGEST_PATH = 3;

const applied = (name: string, to: Expression): Expression => ({
  kind: 'apply',
  name,
  at: to.span,
  args: [to],
  span: to.span,
});

/** The category in which a thing of type Y is itself the X. */
export function categoryOf(domain: Domain, x: string, y: string): number {
  if (x === y) return CATEGORY.equal;
  if (y !== THING && isKindOf(domain, x, y)) return CATEGORY.subtype;
  return isKindOf(domain, y, x) ? CATEGORY.supertype : CATEGORY.unrelated;
}

const spaced = (type: string): string => type.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');

/** A declared part has no relation of its own, so it gets one: `chapter_of_book(novel)`. */
function component(category: number, x: string, y: string, from: Expression): Link {
  const name = safeName(`${spaced(x)} of ${spaced(y)}`);
  const relation: Declaration = { kind: 'relation', name, types: [y, x], single: true, comments: [], span: from.span };
  return { category, term: applied(name, from), declares: [relation] };
}

/**
 * Chains such as `address(owner(account))`, the shortest first. A relation declared on `Thing` would link everything,
 * and is left out.
 */
function paths(domain: Domain, x: string, y: string, from: Expression): Link[] {
  const functions = [...domain.relations.values()].filter(
    ({ single, types }) => single && types.length === 2 && types[0] !== THING,
  );
  const links: Link[] = [];
  let frontier = [{ term: from, type: y, used: [] as string[] }];
  for (let length = 0; length < LONGEST_PATH; length++) {
    const reached = frontier.flatMap(({ term, type, used }) =>
      functions
        .filter(({ name, types: [of = THING] }) => !used.includes(name) && isKindOf(domain, type, of))
        .map(({ name, types: [, to = THING] }) => ({ term: applied(name, term), type: to, used: [...used, name] })),
    );
    for (const { term, type } of reached)
      if (isKindOf(domain, type, x)) links.push({ category: CATEGORY.path, term, declares: [] });
    frontier = reached.filter(({ type }) => !isKindOf(domain, type, x));
  }
  return links;
}

/** The ways in which another thing, of type X, belongs to a thing of type Y. */
export function linksTo(domain: Domain, x: string, y: string, from: Expression): Link[] {
  if (x === THING || y === THING) return [];
  return [
    ...(isPartOf(domain, x, y) ? [component(CATEGORY.part, x, y, from)] : []),
    ...(isPartOf(domain, y, x) ? [component(CATEGORY.whole, x, y, from)] : []),
    ...paths(domain, x, y, from),
  ];
}
