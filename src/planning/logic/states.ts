// A word that is said of a thing, as a fact. All the words for one state, and for its opposite, give the same relation.
import { mentionsOf, subjectOf } from '../../english/frames/walk.js';
import { areOpposites, deniedBy, type Scale, scaleOf } from '../../english/lexicon/opposites.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Expression } from '../../language/tree.js';
import { conjuncts } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import type { Span } from '../../source/span.js';
import { applied, namesIn, not } from '../expressions.js';
import type { ListedValue } from '../setting/enumerations.js';
import type { TextContext } from '../setting/text-context.js';
import { hasValue } from './terms.js';

/** Each word that the text says of something. */
const predicatesIn = memoised((atoms: TextContext['atoms']) => {
  const words = atoms.flatMap((atom) =>
    atom.kind === 'comparison' ? [] : [{ word: atom.kind === 'state' ? atom.predicate : participle(atom.verb), atom }],
  );
  return {
    all: new Set(
      [
        ...words,
        ...atoms.flatMap(mentionsOf).flatMap(({ modifiers }) => modifiers.filter(({ kind }) => kind !== 'noun')),
      ].map(({ word }) => word),
    ),
    scaled: words.filter(({ word, atom }) => atom.kind === 'state' && scaleOf(word)),
  };
});

/** For each step that acts on a thing, the relations that it sets or clears. */
function effectsOn(name: string | undefined, { stepEvents, domain }: TextContext): string[][] {
  return stepEvents.flatMap(({ verb, things, awaited }) => {
    const ensures =
      !awaited && things[1]?.some((thing) => thing.name === name) ? domain.verbs.get(verb)?.ensures : undefined;
    const facts = ensures ? conjuncts(ensures).map((part) => (part.kind === 'unary' ? part.operand : part)) : [];
    return ensures ? [facts.flatMap((part) => (part.kind === 'apply' ? [part.name] : []))] : [];
  });
}

/** Of "on" and "running", the one that the steps keep track of, or else the one that the text uses first. */
function relationAmong(words: readonly string[], subject: Expression, context: TextContext): string {
  const [name] = namesIn(subject);
  const effects = effectsOn(name, context);
  const count = (word: string): number => effects.filter((facts) => facts.includes(safeName(word))).length;
  const said = predicatesIn(context.atoms).scaled.find(
    ({ word, atom }) => words.includes(word) && context.discourse.thingOf(subjectOf(atom))?.name === name,
  );
  const [kept] = words.filter((word) => count(word) > 0).sort((a, b) => count(b) - count(a));
  return safeName(kept ?? said?.word ?? words[0] ?? '');
}

/** That the vent has a state Open says nothing of "the door is open". */
function isOtherThan({ enumeration: { bearer, relation } }: ListedValue, subject: Expression): boolean {
  const words = namesIn(subject)[0]?.split('_');
  const own = [bearer?.noun, relation, 'state', 'status', 'mode', 'system'];
  return bearer !== undefined && words !== undefined && !words.some((word) => own.includes(word));
}

function scaleIn(word: string, { atoms }: TextContext): Scale | undefined {
  const scale = scaleOf(word);
  return !scale?.isLoose || scale.words.some((one) => predicatesIn(atoms).all.has(one)) ? scale : undefined;
}

export function stateFact(word: string, subject: Expression, span: Span, context: TextContext): Expression {
  const value = context.enumerations.valueNamed(word);
  if (value && !(isScaled(word) && isOtherThan(value, subject))) return hasValue(value, subject, span, context);
  const other = context.literal ? undefined : context.dichotomies.get(word);
  if (other && !context.dichotomies.has(other) && !areOpposites(word, other))
    return { ...not(stateFact(other, subject, span, context)), span };
  const scale = context.literal ? undefined : scaleIn(word, context);
  const { participles } = context.domain;
  const isKnown = (stem: string): boolean =>
    predicatesIn(context.atoms).all.has(stem) ||
    (word.startsWith('un') && participles.has(stem) && !participles.has(word));
  const denied = scale || context.literal ? undefined : deniedBy(word).find(isKnown);
  if (denied) return { ...not(stateFact(denied, subject, span, context)), span };
  const fact = applied(
    scale ? relationAmong(scale.words, subject, context) : safeName(word),
    subject.kind === 'anything' ? [] : [subject],
    span,
  );
  return scale?.holds === false ? not(fact) : fact;
}

export const isScaled = (word: string): boolean => scaleOf(word) !== undefined;
