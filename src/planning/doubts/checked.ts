// The declarations that get a verdict, and what they are made of.

import { gerund, participle } from '../../english/participle.js';
import type { Declaration, Expression } from '../../language/tree.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { namesIn } from '../expressions.js';

export type Checked = Extract<Declaration, { kind: 'prohibition' | 'duty' | 'constraint' | 'property' }>;

export const isChecked = (one: Declaration): one is Checked =>
  ['prohibition', 'duty', 'constraint', 'property'].includes(one.kind);

export const partsOf = memoised((rule: Checked): readonly Expression[] => expressionsOf(rule).flatMap(subexpressions));

/** The words of a condition, without those of the thing that it is about. */
export function stemsOf(fact: Expression): string[] {
  const names =
    fact.kind === 'opaque'
      ? [fact.text]
      : fact.kind === 'apply'
        ? [fact.name, ...fact.args.slice(fact.name === 'present' ? 0 : 1).flatMap(namesIn)]
        : [];
  return names
    .flatMap((name) => name.toLowerCase().match(/\p{L}{4,}/gu) ?? [])
    .filter((word) => word !== 'present')
    .map((word) => word.slice(0, 5));
}

export const isCounting = (rule: Checked): boolean =>
  partsOf(rule).some(
    (part) =>
      part.kind === 'count' || (part.kind === 'unary' && (part.operator === 'times' || part.operator === 'being')),
  );

export const isTimed = (rule: Checked): boolean =>
  (rule.kind === 'duty' && rule.within !== undefined) ||
  partsOf(rule).some((part) => part.kind === 'unary' && part.operator === 'elapsed');

/** Whether some words have a form of the verb of a rule's event. */
export function hasVerbOfRule(rule: Checked, words: string): boolean {
  const [verb] = 'event' in rule ? rule.event.name.split('_') : [];
  const forms = verb ? [verb, `${verb}s`, gerund(verb), participle(verb)] : [];
  return words
    .toLowerCase()
    .split(/\P{L}+/u)
    .some((word) => forms.includes(word));
}
