// One clause with no other inside it: "the door is never open", "neither a nor b holds in the next step".
import type { Atom, Frame, Junction, RoleFiller } from '../../english/frames/frame.js';
import { fillersOf, isAtom, membersOf, roleOf, subjectRole } from '../../english/frames/walk.js';
import { always, and, eventually, implies, isPropositional, not, or } from '../formula.js';
import { hasAdverbial, type TimeAdverbial, underAdverbials } from './adverbials.js';
import type { Meaning } from './claim.js';
import type { FramedSentence, Range } from './framed.js';
import { between } from './links.js';
import {
  coordinated,
  extentOf,
  isIn,
  isInside,
  nameIn,
  nounOf,
  predication,
  presence,
  proposition,
  wholeOf,
} from './propositions.js';
import { adverbialsIn, unread } from './reading.js';
import { likenessMeaning, relationMeaning } from './relations.js';

/** What a clause says of each member of its subject. Where its object is a list, it says it of each of those. */
function predicateOf(
  sentence: FramedSentence,
  atom: Atom,
  range: Range,
  except: readonly Range[],
): (noun: string) => Meaning {
  const list = fillersOf(atom).find(
    (one) => one.kind === 'coordination' && !except.some((taken) => isInside(sentence.rangeOf(one.span).start, taken)),
  );
  const isHedged =
    atom.modal === 'might' || atom.marks.some((mark) => ['already', 'optionally', 'usually'].includes(mark));
  if (isHedged || (atom.negated && !hasAdverbial(adverbialsIn(sentence, range), 'not'))) unread();
  const said = nameIn(sentence, range, list ? [...except, wholeOf(sentence, list)] : except);
  const verb = atom.kind === 'event' && atom.verb === 'have' ? ['has', ...said] : said;
  if (!list) return (noun) => predication(noun, verb.join(' '));
  return (noun) =>
    coordinated(sentence, list, (member) => predication(noun, [...verb, nounOf(sentence, member).noun].join(' ')));
}

/** A predicate said of a subject, under the clause's adverbials. */
function saidOf(
  sentence: FramedSentence,
  subject: RoleFiller,
  say: (noun: string) => Meaning,
  adverbials: readonly TimeAdverbial[],
  range: Range,
): Meaning {
  const { words } = sentence;
  const isLasting = words.slice(range.start, range.end).some(({ lower }) => isIn('lasting', lower));
  const leading = adverbialsIn(sentence, { start: range.start, end: sentence.rangeOf(subject.span).start }).length;
  const inTime = (meaning: Meaning): Meaning => {
    const whole = underAdverbials(adverbials, meaning, leading);
    return isLasting && isPropositional(whole) ? always(whole) : whole;
  };
  const said = coordinated(sentence, subject, (member) => say(nounOf(sentence, member).noun));
  if (subject.kind !== 'mention') {
    if (membersOf(subject).some((member) => nounOf(sentence, member).states.length > 0)) unread();
    // "Both a and b hold eventually" says it of each, and not that they coincide.
    const isOfEach =
      adverbials[0]?.name === 'both' && leading > 0 && !hasAdverbial(adverbials, 'together', 'not', 'never');
    return isOfEach && said.kind === 'and' ? and(...said.operands.map(inTime)) : inTime(said);
  }
  const [such, isNarrowed] = [presence(sentence, subject), nounOf(sentence, subject).states.length > 0];
  if (subject.determiner === 'no') {
    const denied = isNarrowed ? and(such, said) : said;
    // "No order is ever shipped" denies every moment.
    return hasAdverbial(adverbials, 'eventually') ? always(not(denied)) : inTime(not(denied));
  }
  const isGeneral = isNarrowed || subject.determiner === 'each' || subject.determiner === 'all';
  if (!isGeneral || (!isNarrowed && inTime(said).kind === 'always')) return inTime(said);
  // "Every request is granted" means eventually, and not in the same state.
  return always(implies(such, inTime(said) === said ? eventually(said) : inTime(said)));
}

/** The clause's adverbials. "Beforehand" means something only in a link, so here it is refused. */
function ownAdverbials(sentence: FramedSentence, range: Range): TimeAdverbial[] {
  const adverbials = adverbialsIn(sentence, range);
  return hasAdverbial(adverbials, 'before') ? unread() : adverbials;
}

export function clauseMeaning(sentence: FramedSentence, frame: Frame, range: Range): Meaning {
  const adverbials = ownAdverbials(sentence, range);
  if (frame.kind === 'nominal')
    return nameIn(sentence, range, [wholeOf(sentence, frame.filler)]).length > 0
      ? unread()
      : underAdverbials(adverbials, proposition(sentence, frame.filler));
  if (!isAtom(frame)) return unread();
  const scope = roleOf(frame, 'between')?.filler;
  const related = relationMeaning(sentence, frame, range);
  const subject = subjectRole(frame)?.filler;
  if (related || !subject) return related ?? unread();
  const alike = likenessMeaning(sentence, subject, range);
  if (alike) return alike;
  const bounds = scope && extentOf(sentence, scope);
  const isFronted = bounds && sentence.words[bounds.end]?.lower === ',';
  const except = [
    wholeOf(sentence, subject),
    ...(bounds ? [{ start: bounds.start - 1, end: bounds.end + Number(isFronted) }] : []),
  ];
  const said = saidOf(sentence, subject, predicateOf(sentence, frame, range, except), adverbials, range);
  if (!scope) return said;
  const [opens, closes] = membersOf(scope).map((member) => presence(sentence, member));
  return opens && closes ? between(opens, closes, said) : unread();
}

/** "The valve is never open and locked": the adverbials of the first predicate govern all, unless another has its own. */
export function sharedMeaning(
  sentence: FramedSentence,
  { kind, operands }: Junction,
  ranges: readonly Range[],
): Meaning {
  const atoms = operands as readonly Atom[];
  const subject = subjectRole(atoms[0] as Atom)?.filler as RoleFiller;
  const join = kind === 'and' ? and : or;
  const says = atoms.map((atom, i) => predicateOf(sentence, atom, ranges[i] as Range, [wholeOf(sentence, subject)]));
  const whole = { start: ranges[0]?.start ?? 0, end: ranges.at(-1)?.end ?? 0 };
  const hasOwn = ranges
    .slice(1)
    .some(
      ({ start }, i) =>
        adverbialsIn(sentence, { start, end: sentence.rangeOf((atoms[i + 1] as Atom).at).start }).length > 0,
    );
  if (!hasOwn)
    return saidOf(
      sentence,
      subject,
      (noun) => join(...says.map((say) => say(noun))),
      ownAdverbials(sentence, whole),
      whole,
    );
  return join(
    ...says.map((say, i) =>
      saidOf(sentence, subject, say, ownAdverbials(sentence, ranges[i] as Range), ranges[i] as Range),
    ),
  );
}
