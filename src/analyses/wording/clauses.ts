// Patterns, terms and events in plain words. Brackets show how far a part reaches wherever English would not.

import { PREPOSITIONS } from '../../compiler/wording.js';
import { PHRASES } from '../../compiler/words.js';
import type { Comparison, Expression, Invocation, Routine } from '../../language/tree.js';
import { subexpressions } from '../../language/walk.js';
import { isAnyone, type Nouns, typeWords, type Vocabulary, withArticle } from './nouns.js';

type Of<Kind> = Extract<Expression, { kind: Kind }>;

const plain = (name: string): string => name.replaceAll('_', ' ').trim();
const joined = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
const isPlural = (subject: string): boolean => /^the (?!.* of ).*(?<![sui])s$|^the .* and | that$/.test(subject);
const be = (subject: string): string => (isPlural(subject) ? 'are' : 'is');
const have = (subject: string): string => (isPlural(subject) ? 'have' : 'has');

const PLURALS = new Map(Object.entries({ is: 'are', has: 'have', does: 'do', knows: 'know' }));
const inThePlural = (phrase: string): string => phrase.replace(/^\w+/, (verb) => PLURALS.get(verb) ?? verb);

/** Whether a name is the subject of a plain fact, and stands nowhere else in it. */
const isSubjectOf = (name: string, fact: Expression): boolean =>
  fact.kind === 'apply' &&
  fact.args.findLastIndex((arg) => subexpressions(arg).some((one) => 'name' in one && one.name === name)) === 0 &&
  fact.args[0]?.kind === 'name';

const COMPARISONS: Readonly<Record<Comparison, string>> = {
  '=': '',
  '!=': 'not',
  '<': 'less than',
  '<=': 'at most',
  '>': 'more than',
  '>=': 'at least',
};

const ARITHMETIC: Readonly<Record<string, string>> = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };

const SYMBOLS = new Map(Object.entries({ celsius: '°C', fahrenheit: '°F' }));
const TIMES = new Map(Object.entries({ 1: 'once', 2: 'twice' }));

export const quantityWords = ({ value, unit }: { readonly value: number; readonly unit?: string }): string =>
  joined(value.toLocaleString('en', { maximumFractionDigits: 20 }), unit && (SYMBOLS.get(unit) ?? plain(unit)));

const isComparison = (operator: string): operator is Comparison => operator in COMPARISONS;

/** `arrived(sample)` is what the sample did, and `signed(form)` what was done to the form. */
const takesObject = ({ parameters }: Routine): boolean =>
  parameters.some(({ name }) => name === 'object' || name === 'recipient');

export class Clauses {
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly nouns: Nouns,
  ) {}

  /** What follows a modal: "send the form to billing". */
  doing({ name, args, extras }: Invocation): string {
    const routine = this.vocabulary.domain.verbs.get(name) ?? this.vocabulary.domain.procedures.get(name);
    const others = (): string[] => extras.map(({ word, value }) => `${plain(word)} ${this.term(value)}`);
    return joined(plain(name), ...this.complements(routine, args, 1), ...others());
  }

  /** A clause that says that a pattern holds, or that it does not. */
  condition(pattern: Expression, holds = true): string {
    if (pattern.kind === 'unary' && pattern.operator === 'not') return this.condition(pattern.operand, !holds);
    const unmet = holds ? [] : this.nouns.newIn(pattern);
    if (unmet.length > 0)
      return `there is no ${unmet.map((name) => this.nouns.introduce(name)).join(' and no ')} such that ${this.part(pattern)}`;
    const not = holds ? '' : 'not';
    switch (pattern.kind) {
      case 'apply':
        return this.fact(pattern.name, pattern.args, holds);
      case 'name':
        return this.fact(pattern.name, [], holds);
      case 'opaque':
        return joined(`"${pattern.text}" is`, not, 'so');
      case 'placemarker':
        return `there is ${this.term(pattern)}`;
      case 'is':
        return joined(this.term(pattern.subject), 'is', not, withArticle(typeWords(pattern.type)));
      case 'every':
      case 'some': {
        const inline = this.quantified(pattern, holds);
        if (inline) return inline;
        const which = { every: holds ? 'every' : 'at least one', some: holds ? 'at least one' : 'every' }[pattern.kind];
        return `for ${which} ${this.nouns.introduce(pattern.binder.name)}, ${this.part(pattern.body, holds)}`;
      }
      case 'unary':
      case 'binary': {
        const words = pattern.kind === 'unary' ? this.prefixed(pattern, holds) : this.compared(pattern, holds);
        if (words) return words;
        return holds ? this.connected(pattern) : `it is not so that (${this.connected(pattern)})`;
      }
      default:
        return joined(this.term(pattern), 'is', not, 'so');
    }
  }

  term(term: Expression): string {
    switch (term.kind) {
      case 'name':
      case 'placemarker':
        return this.nouns.mention(term.name);
      case 'literal':
        return typeof term.value === 'number'
          ? quantityWords({ ...term, value: term.value })
          : JSON.stringify(term.value);
      case 'group':
        return term.members.map((member) => this.term(member)).join(' and ');
      case 'apply':
        return this.attribute(term.name, term.args);
      case 'count':
        return this.counted(term.pattern) ?? `the number of cases in which (${this.condition(term.pattern)})`;
      case 'unary':
        if (term.operator === '-') return `minus ${this.term(term.operand)}`;
        if (term.operator === 'times') return `the number of times that ${this.condition(term.operand)}`;
        if (term.operator === 'elapsed') return `the time since ${this.passive(term.operand, 'was last')}`;
        return `whether ${this.part(term)}`;
      case 'binary': {
        const operand = (one: Expression): string => (one.kind === 'binary' ? `(${this.term(one)})` : this.term(one));
        const sign = ARITHMETIC[term.operator];
        return sign ? `${operand(term.left)} ${sign} ${operand(term.right)}` : `whether ${this.part(term)}`;
      }
      case 'anything':
      case 'hole':
        return 'something';
      default:
        return `whether ${this.part(term)}`;
    }
  }

  /** An event, without its doer if that is anyone: "that code has been entered". */
  happened(event: Expression): string {
    const [actor, object] = event.kind === 'apply' && this.routineOf(event.name) ? event.args : [];
    return actor?.kind === 'anything' && object && !isAnyone(object)
      ? this.passive(event, 'has been')
      : this.condition(event);
  }

  /** "every teacher has sent the marks", where the quantifier's name is the subject of one plain clause. */
  private quantified({ kind, binder, body }: Of<'every' | 'some'>, holds: boolean): string | undefined {
    if (!isSubjectOf(binder.name, body)) return undefined;
    const words = kind === 'every' ? ['every', 'not every'] : ['some', 'no'];
    this.nouns.quantify(binder.name, words[Number(!holds)] as string);
    return this.condition(body);
  }

  /** "the number of nurses that have signed for that dose", where one subject is counted. */
  private counted(pattern: Expression): string | undefined {
    const isTyped = pattern.kind === 'binary' && pattern.operator === 'and' && pattern.left.kind === 'placemarker';
    const fact = isTyped ? pattern.right : pattern;
    if (fact.kind !== 'apply' || this.vocabulary.domain.relations.get(fact.name)?.single) return undefined;
    const [subject, ...rest] = fact.args;
    const [name, other] = this.nouns.newIn(pattern);
    const isCounted =
      subject?.kind === 'anything' ? name === undefined : subject && 'name' in subject && subject.name === name;
    if (!isCounted || other !== undefined || rest.some(({ kind }) => kind === 'anything')) return undefined;
    const noun = name === undefined ? 'things' : this.nouns.plural(name);
    return `the number of ${this.fact(fact.name, fact.args, true, `${noun} that`)}`;
  }

  /** A clause inside another, in brackets if it has parts of its own. */
  private part(pattern: Expression, holds = true): string {
    if (pattern.kind === 'unary' && pattern.operator === 'not') return this.part(pattern.operand, !holds);
    const isOpenEnded =
      ('binder' in pattern && !isSubjectOf(pattern.binder.name, pattern.body)) ||
      (!holds && this.nouns.newIn(pattern).length > 0) ||
      (holds && pattern.kind === 'binary' && !isComparison(pattern.operator)) ||
      (holds && pattern.kind === 'unary' && pattern.operator !== 'being');
    const words = this.condition(pattern, holds);
    return isOpenEnded ? `(${words})` : words;
  }

  private connected(pattern: Of<'unary' | 'binary'>): string {
    if (pattern.kind === 'unary') {
      const when = {
        always: 'at every moment from then on',
        eventually: 'sooner or later',
        next: 'after the next step',
      };
      return `${when[pattern.operator as keyof typeof when]}, ${this.condition(pattern.operand)}`;
    }
    const { operator, left, right } = pattern;
    const side = (one: Expression): string =>
      one.kind === 'binary' && one.operator === operator && /^(and|or)$/.test(operator)
        ? this.condition(one)
        : this.part(one);
    if (operator === 'since') return `${side(left)}, and since then ${this.condition(right, false)}`;
    const [first, second] = [side(left), side(right)];
    if (operator === 'implies') return `if ${first}, then ${second}`;
    if (operator === 'iff') return `${first} exactly when ${second}`;
    if (operator === 'until') return `${first} until ${second}, which must come about`;
    return operator === 'unless' ? `${first} until ${second}, or else for ever` : `${first} ${operator} ${second}`;
  }

  private prefixed({ operator, operand }: Of<'unary'>, holds: boolean): string | undefined {
    if (operator === 'being') return `${holds ? '' : 'it is not so that '}${this.passive(operand, 'is being')}`;
    if (operator !== 'ever') return undefined;
    return `it has ${holds ? 'at some time' : 'never'} been so that ${this.part(operand)}`;
  }

  /** An order is never turned round, since "not more than" holds of a quantity with no value and "at most" does not. */
  private compared({ operator, left, right }: Of<'binary'>, holds: boolean): string | undefined {
    if (!isComparison(operator) || (!holds && operator === '!=')) return undefined;
    const degree = joined(!holds && 'not', COMPARISONS[operator]);
    if (left.kind !== 'unary' || left.operator !== 'times' || !holds || operator === '!=')
      return joined(this.term(left), 'is', degree, this.term(right));
    const [event, count] = [this.happened(left.operand), this.term(right)];
    return joined(event, degree.replace('less', 'fewer') || 'exactly', TIMES.get(count) ?? `${count} times`);
  }

  /** "the amount of that invoice". */
  private attribute(name: string, args: readonly Expression[]): string {
    return joined(
      'the',
      this.vocabulary.words(name),
      args.length > 0 && 'of',
      args.map((arg) => this.term(arg)).join(' and '),
    );
  }

  private routineOf(participle: string): Routine | undefined {
    const { verbs, participles } = this.vocabulary.domain;
    return verbs.get(participles.get(participle) ?? '');
  }

  /** The arguments from some place on, each after its preposition. One that is left open is not said. */
  private complements(
    routine: Pick<Routine, 'parameters'> | undefined,
    args: readonly Expression[],
    from: number,
  ): string[] {
    return args.flatMap((arg, i) => {
      const role = routine?.parameters[i]?.name ?? 'with';
      if (i < from || (arg.kind === 'anything' && i > 1)) return [];
      // The first role after the actor is the object, unless it is named for a preposition or has one.
      const isObject =
        i === 1 && (role === 'recipient' || !routine || !/^(source|place|topic|for|with|to|on|in|at)$/.test(role));
      return [joined(!isObject && (PREPOSITIONS.get(role) ?? plain(role)), this.term(arg))];
    });
  }

  /** "the form is being signed by the clerk". */
  private passive(event: Expression, auxiliary: string): string {
    if (event.kind !== 'apply') return `${this.part(event)} ${auxiliary} so`;
    const { name, args } = event;
    const [actor, subject = actor] = args;
    const rest = (): string[] => (args.length > 1 && actor && !isAnyone(actor) ? ['by', this.term(actor)] : []);
    return joined(
      subject && this.term(subject),
      auxiliary,
      plain(name),
      ...this.complements(this.routineOf(name), args, 2),
      ...rest(),
    );
  }

  /** `several` are words in the plural to stand for its subject. */
  private fact(name: string, args: readonly Expression[], holds: boolean, several?: string): string {
    const [first, ...others] = args;
    const not = !holds && 'not';
    if (!first) return joined(`"${plain(name)}" is`, not, 'so');
    const declared = this.vocabulary.domain.relations.get(name);
    const isDeclared = declared?.types.length === args.length;
    const routine = this.routineOf(name);
    const value = args.at(-1) as Expression;
    if (isDeclared && declared.single)
      return joined(this.attribute(name, args.slice(0, -1)), 'is', not, this.term(value));
    const isActive = routine !== undefined && (others.length > 0 || (!isDeclared && !takesObject(routine)));
    // "Nobody has signed" is the denial of "someone has signed", and "someone has not signed" is not.
    const isOpen = first.kind === 'anything' || (isActive && isAnyone(first));
    const subject =
      several ??
      (isOpen ? `${holds ? 'some' : 'no'}${isActive ? (holds ? 'one' : 'body') : 'thing'}` : this.term(first));
    const denial = !isOpen && not;
    const rest = (words: readonly string[]): string[] =>
      words.map((one) => (holds ? one : one.replace(/\bsomething$/, 'anything')));
    if (isActive)
      return joined(subject, have(subject), denial, plain(name), ...rest(this.complements(routine, args, 1)));
    if (others.length === 0)
      return routine && !isDeclared
        ? joined(subject, have(subject), denial, 'been', plain(name))
        : joined(subject, be(subject), denial, plain(name));
    const objects = rest(others.map((one) => this.term(one))).join(' and ');
    const key = name === 'has' ? 'holds' : name;
    const verb = Object.hasOwn(PHRASES, key) ? PHRASES[key]?.[denial ? 1 : 0] : undefined;
    if (verb) return joined(subject, isPlural(subject) ? inThePlural(verb) : verb, objects);
    if (/(^|_)(to|of|in|on|at|by|for|from|with|than)$/.test(name))
      return joined(subject, be(subject), denial, plain(name), objects);
    return joined(`"${plain(name)}" is`, denial, 'true of', subject, 'and', objects);
  }
}
