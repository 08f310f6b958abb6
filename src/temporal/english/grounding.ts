// The claims of a sentence as patterns of a specification, where its own words are enough to tell which.
import { DETERMINERS } from '../../english/lexicon/function-words.js';
import { type Domain, domainOf } from '../../language/domain.js';
import { safeName, typeName } from '../../language/names.js';
import { namedObjects } from '../../language/scope.js';
import type { Expression, Program } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { type Claim, stemOf } from './claim.js';

export interface Vocabulary {
  /** The library, the domain files and the specification. Other notations have none. */
  readonly programs: readonly Program[];
  /** The actions and variables that a bare name may mean. */
  readonly names: ReadonlySet<string>;
}

const keyOf = (name: string): string => stemOf(safeName(name).replaceAll('_', ' '));

/** The name that these words spell, in any inflection. */
function spelled(words: string, names: Iterable<string>): string | undefined {
  const all = [...names];
  return all.find((name) => name === safeName(words)) ?? all.find((name) => keyOf(name) === keyOf(words));
}

export class Grounding {
  /** The type of each name so far that stands for anything of its kind. */
  readonly placemarkers = new Map<string, string>();
  private readonly domain: Domain;
  private readonly objects: ReadonlySet<string>;
  private readonly span: Span;

  constructor(
    private readonly sentence: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.domain = domainOf(vocabulary.programs);
    this.objects = namedObjects(vocabulary.programs, this.domain);
    this.span = { start: 0, end: sentence.length };
  }

  /** `true` for a kind of thing alone: the "order" of "every order is shipped" adds nothing to its placemarker. */
  patternOf({ subject, predicate }: Claim): Expression | undefined {
    const { span } = this;
    const whole = spelled(`${subject} ${predicate}`, [...this.vocabulary.names, ...this.relations(0)]);
    if (whole) return { kind: 'name', name: whole, span };
    if (!predicate) return this.typeOf(subject) ? { kind: 'literal', value: true, span } : undefined;
    return this.valueOf(subject, predicate) ?? this.stateOf(subject, predicate);
  }

  /** Whether a pattern is a fact that calls record, and not a declared relation. */
  isRecorded(pattern: Expression): boolean {
    return pattern.kind === 'apply' && !this.relations(1).includes(pattern.name);
  }

  private relations(arity: number): string[] {
    const { relations, derivations } = this.domain;
    return [
      ...[...relations.values()].flatMap(({ name, types }) => (types.length === arity ? [name] : [])),
      ...derivations.flatMap(({ head }) => (head.args.length === arity ? [head.name] : [])),
    ];
  }

  private typeOf(noun: string): string | undefined {
    const singulars = [noun, noun.replace(/s$/, ''), noun.replace(/es$/, ''), noun.replace(/ies$/, 'y')];
    return singulars.map(typeName).find((type) => this.domain.types.hasNode(type));
  }

  /** "The order" is the object of that name, if there is one. Otherwise it is any order. */
  private termOf(noun: string): Expression | undefined {
    const { span, sentence } = this;
    const [name, type] = [safeName(noun), this.typeOf(noun)];
    const before = new RegExp(`(?:\\S+ ){1,2}(?=${noun}\\b)`, 'i').exec(sentence)?.[0] ?? '';
    const determiners = before
      .toLowerCase()
      .split(' ')
      .flatMap((word) => DETERMINERS.of(word));
    if (this.objects.has(name) && (!type || (determiners.at(-1) ?? 'definite') === 'definite'))
      return { kind: 'name', name, span };
    if (!type) return undefined;
    const marker = safeName(type.replace(/(?<=.)\p{Lu}/gu, ' $&'));
    this.placemarkers.set(marker, type);
    return { kind: 'name', name: marker, span };
  }

  /** "The order is shipped". */
  private stateOf(subject: string, predicate: string): Expression | undefined {
    const name = spelled(predicate, [...this.relations(1), ...this.domain.participles.keys()]);
    const term = name && this.termOf(subject);
    return term ? { kind: 'apply', name, args: [term], at: this.span, span: this.span } : undefined;
  }

  /** "The light is green" and "the order is urgent", where these are listed values. */
  private valueOf(subject: string, predicate: string): Expression | undefined {
    const { span, domain } = this;
    const value = spelled(predicate, [...domain.enumerations.values()].flat());
    const functions = [...domain.relations.values()].filter(
      ({ single, types }) => single && value && types.at(-1) === domain.objects.get(value),
    );
    const own = functions.find(({ name, types }) => types.length === 1 && spelled(subject, [name]));
    const [relation, rival] = own ? [own] : functions.filter(({ types }) => types.length === 2);
    const bearer = relation && !own && this.termOf(subject);
    if (!value || !relation || rival || bearer === undefined) return undefined;
    const { name } = relation;
    const left: Expression = bearer
      ? { kind: 'apply', name, args: [bearer], at: span, span }
      : { kind: 'name', name, span };
    return { kind: 'binary', operator: '=', left, right: { kind: 'name', name: value, span }, span };
  }
}
