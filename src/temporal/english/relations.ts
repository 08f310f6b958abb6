// Clauses whose subject and object are both propositions.
import type { Atom, RoleFiller } from '../../english/frames/frame.js';
import { membersOf, roleOf } from '../../english/frames/walk.js';
import { DETERMINERS } from '../../english/lexicon/function-words.js';
import { RELATIONS } from '../../english/lexicon/temporal.js';
import { always, and, iff, next, not } from '../formula.js';
import { isLetter } from '../trace.js';
import { hasAdverbial, underAdverbials } from './adverbials.js';
import { claim, type Meaning } from './claim.js';
import type { FramedSentence, Range } from './framed.js';
import { eventuallyIfUntimed, notBefore, whenever } from './links.js';
import { nameIn, presence, proposition, wholeOf } from './propositions.js';
import { adverbialsIn, unread } from './reading.js';

/** "a is followed by b", "a leads to b". A passive has the roles of its active. */
export function relationMeaning(sentence: FramedSentence, atom: Atom, range: Range): Meaning | undefined {
  const [relation] = atom.kind === 'event' ? RELATIONS.of(atom.verb) : [];
  const [actor, object] = [roleOf(atom, 'actor')?.filler, atom.roles.find(({ name }) => name !== 'actor')?.filler];
  if (!relation || !actor || !object || relation === 'same' || relation === 'different') return undefined;
  if (relation === 'releases' && !membersOf(actor).every(({ word }) => isLetter(word))) return undefined;
  if (
    atom.roles.length > 2 ||
    nameIn(sentence, range, [wholeOf(sentence, actor), wholeOf(sentence, object), sentence.rangeOf(atom.at)]).length > 1
  )
    unread();
  const [a, b] = [proposition(sentence, actor), proposition(sentence, object)];
  const all = adverbialsIn(sentence, range);
  // "Always followed" says no more than "followed".
  const adverbials = all.filter(({ name }) => name !== 'always');
  const isDenied =
    hasAdverbial(adverbials, 'not', 'never') ||
    [actor, object].flatMap(membersOf).some(({ determiner }) => determiner === 'no');
  const others = adverbials.filter((adverbial) => !hasAdverbial([adverbial], 'not', 'never'));
  function sequel(effect: Meaning): Meaning {
    const owed = hasAdverbial(adverbials, 'at-once')
      ? next(effect)
      : eventuallyIfUntimed(underAdverbials(others, effect));
    return isDenied ? (owed.kind === 'eventually' ? always(not(owed.operand)) : not(owed)) : owed;
  }
  if (relation === 'responds') return whenever(b, sequel(a));
  if (relation === 'causes') return whenever(a, sequel(b));
  if (relation === 'implies' && !isDenied) return whenever(a, underAdverbials(adverbials, b));
  if (isDenied || adverbials.length > 0) unread();
  if (relation === 'precedes') return notBefore(b, a);
  return relation === 'accompanies' ? whenever(b, a) : { kind: 'release', left: a, right: b };
}

/** "a and b are the same", "a differs from b", "a and b exclude each other". */
export function likenessMeaning(sentence: FramedSentence, subject: RoleFiller, range: Range): Meaning | undefined {
  const { words } = sentence;
  const { end } = wholeOf(sentence, subject);
  const at = words.findIndex(
    (_, i) => i >= end && i < range.end && RELATIONS.at(words, i, 'same', 'different', 'exclusive'),
  );
  const found = RELATIONS.at(words, at, 'same', 'different', 'exclusive');
  if (!found || nameIn(sentence, { start: end, end: at }).length > 0) return undefined;
  const linking = words[found.end]?.shown && !words[found.end]?.isLetter && !DETERMINERS.at(words, found.end) ? 1 : 0;
  const other = nameIn(sentence, { start: found.end + linking, end: range.end }).join(' ');
  const [a, b, third] = [...membersOf(subject).map((one) => presence(sentence, one)), ...(other ? [claim(other)] : [])];
  if (!a || !b || third) return undefined;
  // In "a is the same as b in the next step" the adverbial is b's.
  const cut = other ? found.end : range.end;
  const second = underAdverbials(adverbialsIn(sentence, { start: cut, end: range.end }), b);
  const said =
    found.name === 'exclusive' ? always(not(and(a, b))) : iff(a, found.name === 'same' ? second : not(second));
  return underAdverbials(adverbialsIn(sentence, { start: range.start, end: cut }), said);
}
