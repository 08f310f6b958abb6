// Temporal properties, as far as Quint has their operators.
import type { Expression } from '../../language/tree.js';
import type { Universal } from '../../machine/lower.js';
import { formulaOf, printProperty } from '../../temporal/expressions.js';
import { type Formula, subformulas } from '../../temporal/formula.js';
import type { Translator } from './terms.js';

export interface Property {
  readonly name: string;
  readonly formula: Expression;
  readonly meaning: Universal;
}

export function propertyOf(quint: Translator, { name, formula, meaning }: Property): string {
  const whole = formulaOf(formula);
  const lacking = subformulas(whole).find(({ kind }) => /^(until|unless|release|next)$/.test(kind));
  if (lacking) return `// Left out, as Quint has no \`${lacking.kind}\` on formulas: ${printProperty(whole)}`;
  const identifier = quint.names.fresh(name);
  const { inner, codes } = quint.bind(meaning.binders, quint.context('state'));
  const show = (part: Formula<Expression>): string => {
    if (part.kind === 'atom') return quint.term(meaning.lower(part.atom), inner);
    if ('operand' in part) return `${part.kind}(${show(part.operand)})`;
    return ('operands' in part ? part.operands : [part.left, part.right])
      .map((operand) => `(${show(operand)})`)
      .join(` ${part.kind} `);
  };
  const quantified = meaning.binders.reduceRight(
    (body, { sort }, i) => `${quint.range(sort, inner)}.forall(${codes[i]} => ${body})`,
    show(whole),
  );
  return `temporal ${identifier} = ${quantified}`;
}
