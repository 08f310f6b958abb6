// The rules and the other declarations of two versions, compared by what they mean and in any order.
import { printLines } from '../../language/print.js';
import { printExpression, printQuantity } from '../../language/print-expression.js';
import type { Declaration } from '../../language/tree.js';
import { conjuncts, expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { isStatable, type Statable } from '../wording/rules.js';
import { bindingsIn, canonicalText, eventText, inBaseUnits, type Version } from './canonical.js';
import { type Item, type Pairing, pairItems } from './changes.js';
import { and, areEquivalent, asksIn, or, type Test, testOf } from './tests.js';

interface Meaning extends Item {
  /** All of it but its condition. */
  readonly head: string;
  readonly test: Test;
}

const textOf = (declaration: Declaration): string =>
  printLines({ declarations: [{ ...declaration, comments: [] }] })
    .map(({ text }) => text.trim())
    .join(' ')
    .trim();

function meaningOf(version: Version, stated: Exclude<Statable, { kind: 'unknown-rule' }>): Meaning {
  const bindings = bindingsIn([], expressionsOf(stated));
  const condition =
    stated.kind === 'prohibition' ? stated.condition : stated.kind === 'duty' ? stated.trigger : stated.formula;
  const within = stated.kind === 'duty' && stated.within && `within ${printQuantity(inBaseUnits(stated.within))}`;
  const event = 'event' in stated && eventText(version, stated.event, bindings);
  const head = [stated.kind === 'duty' ? stated.force : stated.kind, event, within].filter(Boolean).join(' ');
  return {
    kind: 'rule',
    head,
    test: condition ? testOf(version, condition, bindings) : and([]),
    key: `${head} ${condition ? canonicalText(version, condition, bindings) : ''}`,
    text: textOf(stated),
    span: stated.span,
  };
}

const meaningsOf = (version: Version): Meaning[] =>
  version.written.program.declarations
    .filter(isStatable)
    .flatMap((one) => (one.kind === 'unknown-rule' ? [] : [meaningOf(version, one)]));

/** The rules that the others do not also state. Several bans on one event say what one ban with all their conditions does. */
function lacking(rules: readonly Meaning[], others: readonly Meaning[]): Meaning[] {
  const together = (all: readonly Meaning[], head: string): Test =>
    or(all.filter((one) => one.head === head).map(({ test }) => test));
  return rules.filter(({ head, test }) => {
    if (others.some((one) => one.head === head && areEquivalent(one.test, test))) return false;
    return !head.startsWith('prohibition') || !areEquivalent(together(rules, head), together(others, head));
  });
}

export function compareRules([old, now]: readonly [Version, Version]): {
  count: number;
  changes: Pairing[];
  isSure: boolean;
} {
  const [before, after] = [meaningsOf(old), meaningsOf(now)];
  const changes = pairItems(lacking(before, after), lacking(after, before));
  const isOpaque = (item: Item | undefined): boolean =>
    item !== undefined && asksIn((item as Meaning).test).some(({ question }) => question.isOpaque);
  const isRewording = ([first, second]: Pairing): boolean =>
    isOpaque(first) && isOpaque(second) && (first as Meaning).head === (second as Meaning).head;
  return { count: after.length, changes, isSure: !changes.every(isRewording) };
}

/** What a version says of its world, where the other speaks of the same thing and that may bear on its runs. */
function settingOf(version: Version, other: Version): Item[] {
  const { declarations } = version.written.program;
  const parts = [...statementsIn({ declarations }), ...declarations].flatMap(expressionsOf).flatMap(subexpressions);
  const ranged = new Set([...bindingsIn([], parts).values()].map((type) => printExpression(type)));
  const keysOf = (one: Declaration): string[] => {
    switch (one.kind) {
      case 'initially':
        return conjuncts(one.pattern).map((part) => `initially ${canonicalText(version, part)}`);
      case 'final':
        return [`final ${canonicalText(version, one.pattern, bindingsIn([], [one.pattern]))}`];
      case 'object':
        return one.only || (one.names.length > 1 && ranged.has(one.type))
          ? [`${one.names.length} of ${one.type} ${one.only}`]
          : [];
      case 'enumeration':
        return other.domain.enumerations.has(one.name) ? [`${one.name} = ${one.values.toSorted()}`] : [];
      case 'relation':
        return other.domain.relations.has(one.name) ? [`${one.name} ${one.single} ${one.input}`] : [];
      case 'routine':
        return other.domain.verbs.has(one.name) && (one.requires ?? one.ensures) ? [textOf(one)] : [];
      default:
        return [];
    }
  };
  return declarations.flatMap((one) =>
    keysOf(one).map((key) => ({ kind: 'declaration', key, text: textOf(one), span: one.span }) as const),
  );
}

export function compareSettings([old, now]: readonly [Version, Version]): Pairing[] {
  const [before, after] = [settingOf(old, now), settingOf(now, old)];
  const without = (items: readonly Item[], others: readonly Item[]): Item[] =>
    items.filter(({ key }) => !others.some((one) => one.key === key));
  return pairItems(without(before, after), without(after, before));
}
