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
  /** The words for a placemarker's next mention, where those are not "a" or "that". */
  private readonly promised = new Map<string, string>();
  private readonly people = new Set<string>();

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
      const wanted = one.kind === 'apply' ? (domain.relations.get(one.name)?.types ?? []) : [];
      for (const [i, arg] of (one.kind === 'apply' ? one.args : []).entries())
        if (arg.kind === 'name' && this.types.get(arg.name) === THING) this.types.set(arg.name, wanted[i] ?? THING);
    }
    for (const one of all) {
      const binder = 'binder' in one ? one.binder : one;
      if (binder.kind === 'placemarker') this.types.set(binder.name, binder.type);
    }
  }

  /** The placemarkers in a pattern that have not been mentioned yet, but for those that a quantifier binds or a count counts. */
  newIn(pattern: Expression): string[] {
    const counted = (count: Expression): string[] =>
      subexpressions(count).flatMap((one) => (one.kind === 'placemarker' ? [one.name] : []));
    const inner = subexpressions(pattern).flatMap((one) =>
      'binder' in one ? [one.binder.name] : one.kind === 'count' ? counted(one) : [],
    );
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

  /** Its next mention will have this word before it: "every teacher", "no reviewer". */
  quantify(name: string, word: string): void {
    this.promised.set(name, `${word} ${this.introduce(name)}`);
  }

  /** Whether a placemarker stands for anyone at all. It is then "that person" from now on. */
  takeAsAnyone(name: string): boolean {
    if (this.types.get(name) !== THING) return false;
    this.introduced.add(name);
    this.people.add(name);
    return true;
  }

  /** "reviewers", for a count. */
  plural(name: string): string {
    this.introduced.add(name);
    return this.nounFor(name)
      .replace(/(?<=[^aeiou])y$/, 'ie')
      .replace(/(s|x|ch|sh)$/, '$1e')
      .concat('s');
  }

  /** A name, as a noun phrase. */
  mention(name: string): string {
    const { domain, words } = this.vocabulary;
    if (name === SOMEONE) return SOMEONE;
    const promised = this.promised.get(name);
    if (promised && this.promised.delete(name)) return promised;
    if (this.people.has(name)) return 'that same person';
    if (!this.types.has(name))
      return domain.enumerations.has(domain.objects.get(name) ?? '')
        ? words(name).replaceAll('_', ' ')
        : `the ${words(name)}`;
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
