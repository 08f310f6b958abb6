// The types of a text's nouns: those that the domain lists, and those that the text's own words make.
import type { Atom, Mention } from '../../english/frames/frame.js';
import { membersOf, mentionAs, ownerOf, roleOf } from '../../english/frames/walk.js';
import type { Taxonomy } from '../../english/lexicon/kinds.js';
import { ancestry, type Domain, VALUE_TYPES } from '../../language/domain.js';
import { typeName } from '../../language/names.js';
import { THING } from '../../language/tree.js';
import { typeWordsOf } from './naming.js';

export interface Kind {
  readonly parent: string;
  readonly whole?: string;
  /** The text lays it down in so many words. */
  readonly stated?: boolean;
}

export class Kinds {
  readonly own = new Map<string, Kind>();

  /** `nouns` are those of the text. */
  constructor(
    readonly domain: Domain,
    readonly taxonomy: Taxonomy,
    private readonly nouns: ReadonlySet<string>,
  ) {}

  ancestry(type: string): readonly string[] {
    const parent = this.own.get(type)?.parent;
    return parent === undefined ? ancestry(this.domain, type) : [type, ...this.ancestry(parent)];
  }

  /** The type of a noun with these words before it: "petty cash claim" is a cash claim, which is a claim. */
  typeOf(words: readonly string[], below: readonly string[] = []): string {
    const name = typeName(words.join(' '));
    const parent =
      this.domain.nouns.get(words.join(' ')) ??
      (words.length > 1 ? this.typeOf(words.slice(1)) : this.plainKindOf(words[0] ?? '', below));
    if (VALUE_TYPES.includes(name) || this.domain.enumerations.has(name)) return parent;
    if (!this.own.has(name) && !this.domain.types.hasNode(name)) this.own.set(name, { parent });
    return name;
  }

  /** A mare is a horse, in a text that speaks of horses. */
  private plainKindOf(noun: string, below: readonly string[]): string {
    const widerThan = (one: string): string[] => this.taxonomy.widerThan(one, 'animal', 'object');
    // Nouns can be wider than each other, in different senses.
    const wider = widerThan(noun).find((one) => this.nouns.has(one) && !below.includes(one));
    return wider === undefined ? THING : this.typeOf([wider], [...below, noun]);
  }

  /** Records that one type is a kind, or a part, of another, unless that would close a circle. */
  relate(type: string, link: { parent: string } | { whole: string }): void {
    const known = this.own.get(type);
    if (known && !('parent' in link && this.ancestry(link.parent).includes(type)))
      this.own.set(type, { ...known, ...link, stated: true });
  }

  /** A type that the library does not know, and whose things act, is a kind of agent. */
  animate(type: string): void {
    const root = this.ancestry(type).at(-2) ?? '';
    const known = this.own.get(root);
    if (known && this.domain.types.hasNode('Agent')) this.own.set(root, { ...known, parent: 'Agent' });
  }
}

/** It stands for anything of its kind: "a guest", "every order", "invoices". */
export const isGeneric = ({ determiner, pronoun, proper }: Mention): boolean =>
  pronoun
    ? ['anyone', 'anything', 'nobody', 'nothing'].includes(pronoun)
    : determiner !== 'definite' && determiner !== 'pointing' && !(proper && determiner === 'bare');

export interface Relationship {
  readonly narrower: Mention;
  readonly link: 'parent' | 'whole';
  readonly wider: Mention;
}

/** "A guest is a person", "A chapter is part of a book", "A kit consists of a swab and a tube". */
export function relationshipsIn(atom: Atom): Relationship[] {
  const subjects = membersOf(roleOf(atom, 'subject', 'actor', 'object')?.filler);
  const [subject] = subjects;
  const isPlain =
    subject &&
    isGeneric(subject) &&
    !subject.pronoun &&
    (subject.determiner !== 'bare' || subject.plural) &&
    subject.restrictions.length === 0;
  if (!isPlain || atom.modal || atom.negated) return [];
  if (atom.kind === 'event') {
    const parts = atom.senses.includes('composing')
      ? membersOf(roleOf(atom, 'of', atom.passive ? 'of' : 'object')?.filler)
      : [];
    return parts.map((narrower) => ({ narrower, link: 'whole', wider: subject }));
  }
  const said =
    atom.kind === 'state' && atom.predicate === '' && atom.value?.kind === 'mention' ? atom.value : undefined;
  if (!said || said.pronoun || said.proper) return [];
  const whole = said.senses.includes('part') ? mentionAs({ roles: said.attachments }, 'of') : undefined;
  const wider = whole ?? (said.senses.includes('kind') ? ownerOf(said) : said);
  const isDescribed = wider && wider.restrictions.length + (whole ? 0 : atom.roles.length - 1) > 0;
  return wider && (whole || isGeneric(wider)) && !isDescribed
    ? subjects.map((narrower) => ({ narrower, link: whole ? 'whole' : 'parent', wider }))
    : [];
}

export function learn(kinds: Kinds, { narrower, link, wider }: Relationship): void {
  const type = kinds.typeOf(link === 'whole' ? typeWordsOf(wider) : [wider.noun]);
  kinds.relate(kinds.typeOf(typeWordsOf(narrower)), link === 'whole' ? { whole: type } : { parent: type });
}
