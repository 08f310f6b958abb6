// Steps and conditions in a few words, for a reader who does not know the formal language.

import { capitalised, type Names, PREPOSITIONS } from '../../compiler/wording.js';
import { listed, spoken } from '../../compiler/words.js';
import type { Domain } from '../../language/domain.js';
import type { Owner } from '../../language/flow-graph.js';
import { safeName } from '../../language/names.js';
import { printExpression } from '../../language/print.js';
import { printDuration } from '../../language/print-expression.js';
import { type Application, type Call, type Duration, type Expression, SOMEONE } from '../../language/tree.js';

const SIGNS: Readonly<Record<string, string>> = { '<=': '≤', '>=': '≥', '!=': '≠' };

const phrase = (...parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join(' ');

export const isUnnamed = (term: Expression): boolean =>
  term.kind === 'anything' || (term.kind === 'name' && term.name === SOMEONE);

export const durationWords = (duration: Duration): string => spoken(printDuration(duration));

const connectiveOf = (one: Expression): string | undefined =>
  one.kind === 'binary' && /^[a-z]/.test(one.operator) ? one.operator : undefined;

export class Labels {
  constructor(
    private readonly domain: Domain,
    private readonly names: Names,
  ) {}

  term(term: Expression): string {
    const all = (terms: readonly Expression[]): string => listed(terms.map((one) => this.term(one)));
    if (term.kind === 'name' || term.kind === 'placemarker') return this.names(term.name);
    if (term.kind === 'opaque') return term.text;
    if (term.kind === 'literal' && term.unit) return `${term.value} ${spoken(term.unit)}`;
    if (term.kind === 'group') return all(term.members);
    if (term.kind === 'count') return `number of ${this.condition(term.pattern)}`;
    if (term.kind === 'unary' && /^(ever|being|times)$/.test(term.operator))
      return `${term.operator} ${this.condition(term.operand)}`;
    if (term.kind !== 'apply') return printExpression(term);
    return phrase(spoken(term.name), term.args.length > 0 ? 'of' : '', all(term.args));
  }

  condition(condition: Expression): string {
    if (condition.kind === 'apply') return this.fact(condition, '');
    if (condition.kind === 'every' || condition.kind === 'some')
      return `for ${condition.kind} ${this.term(condition.binder)}, ${this.condition(condition.body)}`;
    if (condition.kind === 'unary' && condition.operator === 'not') {
      const { operand } = condition;
      return operand.kind === 'apply' ? this.fact(operand, 'not') : `not ${this.operand(operand, 'not')}`;
    }
    if (condition.kind !== 'binary') return this.term(condition);
    const { operator, left, right } = condition;
    const side = (one: Expression): string => (connectiveOf(condition) ? this.operand(one, operator) : this.term(one));
    return phrase(side(left), SIGNS[operator] ?? operator, side(right));
  }

  /** A bare verb says little, so it takes its annotations: "request to list the members". */
  call({ name, args, extras, again, annotations, takes }: Call): string {
    const complements = this.complements(name, args);
    // A name may hold its owner already: "office symbol of addressee".
    const further = extras
      .map(({ word, value }) => phrase(spoken(word), this.term(value)))
      .filter((extra) => !complements.some((one) => one.endsWith(` ${extra}`)));
    const rest = phrase(...complements, ...further);
    return phrase(
      spoken(name),
      rest || phrase(...annotations),
      again ? 'again' : '',
      takes && `(${durationWords(takes)})`,
    );
  }

  /** `r3_10` is "R3.10" where a comment spells it so. Its number stays in any case, since it tells processes apart. */
  process(owner: Owner): string {
    if (!('name' in owner)) return `When ${this.condition(owner.pattern)}`;
    const [number = ''] = /(?<!^n)_\d+$/.exec(owner.name) ?? [];
    const written = owner.comments.find((comment) => safeName(comment) === owner.name);
    return capitalised(written ?? spoken(owner.name) + number.replace('_', ' ')) || 'Process';
  }

  private operand(one: Expression, connective: string): string {
    return (connectiveOf(one) ?? connective) === connective ? this.condition(one) : `(${this.condition(one)})`;
  }

  /** The arguments after the actor, each with the word of its role. One who is informed needs no "to". */
  private complements(verb: string, args: readonly Expression[]): string[] {
    const parameters = this.domain.verbs.get(verb)?.parameters ?? [];
    return args.slice(1).map((arg, i) => {
      const role = parameters[i + 1]?.name ?? 'object';
      const word = role === 'recipient' && i === 0 ? '' : (PREPOSITIONS.get(role) ?? role);
      return isUnnamed(arg) ? '' : phrase(word, this.term(arg));
    });
  }

  private fact({ name, args }: Application, not: string): string {
    const [first] = args;
    const [object, ...rest] = this.complements(this.domain.participles.get(name) ?? name, args);
    if (first && !isUnnamed(first)) return phrase(this.term(first), not, spoken(name), object, ...rest);
    return phrase(object, not, spoken(name), ...rest);
  }
}
