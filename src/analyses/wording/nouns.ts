// What things are called in a rule that is said back. The article carries the logic: "the invoice" is one named object,
// "an invoice" is any, and "that invoice" is the same one again.
import type { Names } from '../../compiler/wording.js';
import type { Domain } from '../../language/domain.js';
import { type Expression, SOMEONE, THING } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';

export interface Vocabulary {
  readonly domain: Domain;
  /** The objects that statements name. */
  readonly objects: ReadonlySet<string>;
  readonly words: Names;
}

/** `PurchaseOrder` gives "purchase order". */
export const typeWords = (type: string): string => type.replace(/(?<=[\p{Ll}\p{N}])(?=\p{Lu})/gu, ' ').toLowerCase();

export const withArticle = (noun: string): string =>
  `${/^(?!u[nst]i|use|one)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const isAnyone = (term: Expression | undefined): boolean =>
  term === undefined || term.kind === 'anything' || (term.kind === 'name' && term.name === SOMEONE);

export class Nouns {
  /** The type of each placemarker. */
  private readonly types = new Map<string, string>();
  private readonly introduced = new Set<string>();

  /** A name that is nothing else is a placemarker if it stands at least `often` times in the rule's `parts`. */
  constructor(
    private readonly vocabulary: Vocabulary,
    parts: readonly Expression[],
    often: number,
  ) {
    const { domain, objects } = vocabulary;
    const all = parts.flatMap(subexpressions);
    const names = all.flatMap((one) => (one.kind === 'name' ? [one.name] : []));
    const isKnown = (name: string): boolean =>
      name === SOMEONE || objects.has(name) || domain.objects.has(name) || domain.relations.has(name);
    for (const name of names)
      if (!isKnown(name) && names.filter((other) => other === name).length >= often) this.types.set(name, THING);
    for (const one of all) {
      const binder = 'binder' in one ? one.binder : one;
      if (binder.kind === 'placemarker') this.types.set(binder.name, binder.type);
    }
  }

  /** The placemarkers in a pattern that have not been mentioned yet, but for those that a quantifier binds. */
  newIn(pattern: Expression): string[] {
    const inner = subexpressions(pattern).flatMap((one) => ('binder' in one ? [one.binder.name] : []));
    const names = subexpressions(pattern).flatMap((one) =>
      one.kind === 'name' || one.kind === 'placemarker' ? [one.name] : [],
    );
    return [...new Set(names)].filter(
      (name) => this.types.has(name) && !this.introduced.has(name) && !inner.includes(name),
    );
  }

  /** The noun for a placemarker, without an article. From now on it is "that" one. */
  introduce(name: string): string {
    this.introduced.add(name);
    return this.needsLabel(name) ? `${this.nounFor(name)} ${name}` : this.nounFor(name);
  }

  /** A name, as a noun phrase. */
  mention(name: string): string {
    const { domain, words } = this.vocabulary;
    if (name === SOMEONE) return SOMEONE;
    if (!this.types.has(name))
      return domain.enumerations.has(domain.objects.get(name) ?? '') ? words(name) : `the ${words(name)}`;
    if (!this.introduced.has(name)) return withArticle(this.introduce(name));
    return this.needsLabel(name) ? name : `that ${this.introduce(name)}`;
  }

  /** One with no type goes by its name, if that is a word. */
  private nounFor(name: string): string {
    const type = this.types.get(name) ?? THING;
    return type === THING && name.length > 2 ? this.vocabulary.words(name) : typeWords(type);
  }

  /** Two of one type cannot both be "that invoice". */
  private needsLabel(name: string): boolean {
    const noun = this.nounFor(name);
    return (
      noun === typeWords(THING) || [...this.types.keys()].filter((other) => this.nounFor(other) === noun).length > 1
    );
  }
}
