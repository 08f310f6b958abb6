import type {
  Atom,
  Comparison,
  Event,
  Frame,
  Link,
  Mention,
  Role,
  RoleFiller,
  State,
} from '../../english/frames/frame.js';
import {
  fillersOf,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  roleFor,
  roleOf,
  subjectOf,
  subjectRole,
} from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { GRAMMAR } from '../../english/lexicon/function-words.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { scaleOf } from '../../english/lexicon/opposites.js';
import { ADJECTIVES, VERBS } from '../../english/lexicon/senses.js';
import { participle } from '../../english/participle.js';
import { isGeneric } from '../discourse/kinds.js';
import { exceptedFrom, hasQuality } from '../people/wording.js';
import { isLockNoun } from '../sharing/locks.js';
import { isAbsent, isActivity, means, participantsOf } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { possibly } from './possibilities.js';
import { junctionOf, linkOf, rewritten, standInFor, stateFrame, stretchOf } from './rewrite.js';

/** "The screen shows Free" says that it is free. */
function rewriteShows(event: Event): Frame | undefined {
  const [subject, word] = event.passive
    ? [roleOf(event, 'object'), mentionAs(event, 'as')]
    : [roleOf(event, 'actor'), mentionAs(event, 'object')];
  const isState =
    word?.determiner === 'bare' &&
    word.modifiers.length === 0 &&
    (event.passive || word.proper || word.adjectival === true || scaleOf(word.word) !== undefined);
  return subject && word && isState && (means(event, 'linking') || event.verb === 'say') && event.roles.length === 2
    ? {
        ...stateFrame(subject.filler, word.word, event),
        negated: event.negated,
        tense: event.tense,
        marks: event.marks,
      }
    : undefined;
}

/** "She picks one of them, excluding the author" narrows the choice, and is no condition on making it. */
function choiceWithout({ marker, main, subordinate }: Link): Frame | undefined {
  const isChoice = main.kind === 'event' && INTERACTION_VERBS.of(main.verb).includes('appointing');
  return marker === 'except' &&
    isChoice &&
    subordinate.kind === 'nominal' &&
    membersOf(subordinate.filler).every((one) => !isGeneric(one))
    ? { ...main, roles: [...main.roles, roleFor('except', subordinate.filler)] }
    : undefined;
}

/** "If it was free at step 2" asks what that step found. */
function asSeen(atom: Atom): Atom {
  const isStep = ({ name, filler }: Role): boolean =>
    name !== 'subject' && membersOf(filler).some(({ senses, suffix }) => senses.includes('step') && suffix.length > 0);
  return atom.tense === 'past' ? { ...atom, roles: atom.roles.filter((role) => !isStep(role)) } : atom;
}

/** "The stand must never have two aircraft assigned to it" forbids assigning two. */
function rewriteHaveDone(event: Event): Frame | undefined {
  const [holder, held] = [mentionAs(event, 'actor'), mentionAs(event, 'object')];
  const [done, second] = held?.restrictions ?? [];
  if (
    !means(event, 'having') ||
    !event.modal ||
    !held?.count ||
    !holder ||
    second ||
    done?.kind !== 'event' ||
    done.tense !== 'participle'
  )
    return undefined;
  const roles = done.roles.map((role) => {
    const [one] = membersOf(role.filler);
    return one?.antecedent
      ? { ...role, filler: { ...held, restrictions: [] } }
      : one?.pronoun === 'it'
        ? { ...role, filler: holder }
        : role;
  });
  return { ...event, verb: done.verb, senses: done.senses, at: done.at, passive: true, roles };
}

/** "A clerk who found it taken" is one for whom it was taken, when she looked. */
function rewriteFound(event: Event): Frame | undefined {
  const [object, state] = [roleOf(event, 'object'), membersOf(event.result)[0]];
  return means(event, 'finding') && event.tense === 'past' && object && state?.adjectival
    ? { ...stateFrame(object.filler, state.word, event), tense: 'past', negated: event.negated, logical: true }
    : undefined;
}

/** "At a temperature below 1 °C or above 5 °C" is one temperature, in either range. */
function withRanges(event: Event): Frame {
  const joined = (filler: RoleFiller): RoleFiller => {
    const [first, ...rest] = filler.kind === 'coordination' && filler.conjunction !== 'nor' ? filler.members : [];
    const [bound, other] = first?.kind === 'mention' ? first.restrictions : [];
    const limits = rest.filter((one) => one.kind === 'measure');
    if (
      filler.kind !== 'coordination' ||
      first?.kind !== 'mention' ||
      bound?.kind !== 'comparison' ||
      other ||
      limits.length < rest.length
    )
      return filler;
    const ranges = [bound, ...limits.map((limit) => ({ ...bound, ...stretchOf(limit), at: limit.span, limit }))];
    return { ...first, restrictions: [junctionOf(filler.conjunction === 'or' ? 'or' : 'and', ranges, filler)] };
  };
  return event.roles.some(({ filler }) => joined(filler) !== filler)
    ? { ...event, roles: event.roles.map((role) => ({ ...role, filler: joined(role.filler) })) }
    : event;
}

/** In "No animal may join without *completing* quarantine", the "no" is not said of the completing. */
function withoutBorrowedDenial(link: Link): Link {
  const isBorrowed = (one: Mention): boolean =>
    isAbsent(one) && !one.pronoun && one.at.end <= link.subordinate.span.start;
  if (!mentionsIn(link.subordinate).some(isBorrowed)) return link;
  return {
    ...link,
    subordinate: rewritten(link.subordinate, { mention: (one) => (isBorrowed(one) ? standInFor(one) : one) }),
  };
}

/** "She waits until she acquires the lock" is to take it, waiting if need be. */
function takenInTurn({ marker, main, subordinate }: Link): Frame | undefined {
  const isTaking =
    marker === 'until' &&
    main.kind === 'event' &&
    means(main, 'waiting') &&
    !main.duration &&
    subordinate.kind === 'event' &&
    means(subordinate, 'acquiring') &&
    mentionAs(subordinate, 'actor')?.pronoun !== undefined &&
    [mentionAs(subordinate, 'object')].some((one) => one && isLockNoun(one));
  if (!isTaking) return undefined;
  const roles = [...main.roles, ...subordinate.roles.filter(({ name }) => name !== 'actor')];
  return linkOf('with', main, { ...subordinate, roles, tense: main.tense, modal: undefined });
}

/** "If it is marked as settled" asks whether it is settled. */
function testedMark(link: Link): Frame | undefined {
  const { marker, subordinate: test } = link;
  if (
    !['if', 'unless', 'while', 'only-if', 'until'].includes(marker) ||
    test.kind !== 'event' ||
    !test.passive ||
    !means(test, 'classifying')
  )
    return undefined;
  const [object, [mark, second]] = [roleOf(test, 'object'), membersOf(roleOf(test, 'as')?.filler ?? test.result)];
  return object && mark?.adjectival && !second && !roleOf(test, 'actor')
    ? {
        ...link,
        subordinate: {
          ...stateFrame(object.filler, mark.word, test),
          negated: test.negated,
          tense: test.tense === 'past' ? 'past' : 'present',
        },
      }
    : undefined;
}

/** "An approved plan is sent on, while a rejected plan is filed" tells two cases, and no two things at once. */
function contrasted(link: Link): Frame | undefined {
  const { marker, fronted, main, subordinate } = link;
  const [one, other] = [main, subordinate].map((frame) =>
    isActivity(frame) && frame.tense === 'present' ? subjectOf(frame) : undefined,
  );
  const areTwoSorts =
    one &&
    other &&
    one.noun === other.noun &&
    [one, other].every((mention) => isGeneric(mention) && mention.modifiers.length > 0);
  return marker === 'while' && !fronted && areTwoSorts ? junctionOf('and', [main, subordinate], link) : undefined;
}

/** "There must never be two drivers in the tunnel" says where they must not be. */
function placed(atom: State | Comparison): State | Comparison {
  const subject = subjectOf(atom);
  const place =
    subject?.count && atom.modal
      ? roleOf({ roles: [...atom.roles, ...subject.attachments] }, 'in', 'inside')
      : undefined;
  if (atom.kind !== 'state' || atom.predicate || atom.value || !subject || !place) return atom;
  const roles = [
    roleFor('subject', { ...subject, attachments: subject.attachments.filter((one) => one !== place) }),
    ...atom.roles.filter((one) => one !== place && one.name !== 'subject'),
  ];
  return { ...atom, predicate: 'in', value: place.filler, marks: [...atom.marks, 'inside'], roles };
}

/** In "is leaking or expired", the second verb has been given the voice of the first. */
function asParticiple(event: Event): Frame | undefined {
  const isDone =
    event.tense === 'progressive' &&
    !event.passive &&
    event.roles.length === 1 &&
    event.text.endsWith(participle(event.verb));
  return isDone
    ? { ...event, tense: 'present', passive: true, roles: event.roles.map((role) => ({ ...role, name: 'object' })) }
    : undefined;
}

/** "It stops for no reason other than that" says only that the steps are all that happens. */
function asClosure(event: Event): Frame | undefined {
  const reason = participantsOf(event).find(
    (one) => isAbsent(one) && INTERACTION_NOUNS.of(one.noun).includes('reason'),
  );
  const isBounded = reason && (exceptedFrom(reason).length > 0 || hasQuality(reason, 'other'));
  return isBounded ? possibly(reason, event) : undefined;
}

/** "It is free of mould" is "it lacks mould". */
function lacking(atom: State | Comparison): Frame | undefined {
  const [subject, lacked] = [subjectRole(atom), roleOf(atom, 'of')];
  if (atom.kind !== 'state' || !scaleOf(atom.predicate)?.words.includes('free') || !subject || !lacked)
    return undefined;
  const roles = [roleFor('actor', subject.filler), roleFor('object', lacked.filler)];
  return { ...atom, kind: 'event', verb: 'lack', senses: VERBS.of('lack'), passive: false, roles };
}

/** The grammar leaves over the "either" of "reports either normal or high", and the "different" of "must be different from". */
function withoutStrays(atom: Atom): Atom {
  const isChoice = fillersOf(atom).some((one) => one.kind === 'coordination' && one.conjunction === 'or');
  const strays = atom.remarks.filter(({ kind }) => kind === 'stray');
  const either = isChoice && strays.find(({ text }) => GRAMMAR.of(text).includes('either'));
  const different =
    atom.kind === 'state' &&
    !atom.predicate &&
    !atom.value &&
    strays.find(({ text }) => ADJECTIVES.of(text).includes('different'));
  const remarks = atom.remarks.filter((one) => one !== either && one !== different);
  return different
    ? { ...atom, predicate: different.text, senses: ADJECTIVES.of(different.text), remarks }
    : either
      ? { ...atom, remarks }
      : atom;
}

/** A balance that is "negative" is below zero. */
function belowZero(atom: State | Comparison): Frame | undefined {
  const isOfNumber = subjectOf(atom)?.senses.some((sense) => sense === 'quantity' || sense === 'attribute');
  if (atom.kind !== 'state' || !isOfNumber || !INTERACTION_WORDS.of(atom.predicate).includes('negative'))
    return undefined;
  return {
    ...atom,
    kind: 'comparison',
    limit: { ...stretchOf(atom), kind: 'measure', bounds: [{ operator: '<', value: 0 }] },
  };
}

/** "After confirming that it is dry, she paints it" paints it only if it is. */
function confirmed({ marker, subordinate: check, main, ...link }: Link): Frame | undefined {
  const isCheck =
    marker === 'after' && check.kind === 'event' && check.tense === 'gerund' && means(check, 'asking', 'ensuring');
  if (!isCheck || check.content?.kind !== 'that' || isGeneral(main)) return undefined;
  return { ...link, marker, subordinate: check, main: linkOf('if', check.content.frame, main) };
}

/** "Marks it Reserved" gives it nothing. The last word is the state that it is left in. */
function asMark(event: Event): Frame | undefined {
  const [thing, word] = [roleOf(event, 'recipient'), mentionAs(event, 'object')];
  const isState = word?.determiner === 'bare' && word.modifiers.length === 0 && /^\p{Lu}.*ed$/u.test(word.text);
  if (!means(event, 'classifying') || !thing || !isState) return undefined;
  const roles = event.roles
    .filter(({ name }) => name !== 'object')
    .map((role) => (role === thing ? { ...role, name: 'object' } : role));
  return { ...event, roles, result: { ...word, adjectival: true } };
}

export function plainlyWorded(said: Frame): Frame {
  const frame = isAtom(said) ? withoutStrays(said) : said;
  if (frame.kind === 'link')
    return (
      confirmed(frame) ??
      contrasted(frame) ??
      testedMark(frame) ??
      choiceWithout(frame) ??
      takenInTurn(frame) ??
      withoutBorrowedDenial(frame)
    );
  if (frame.kind === 'state' || frame.kind === 'comparison')
    return belowZero(frame) ?? lacking(frame) ?? asSeen(placed(frame));
  return frame.kind === 'event'
    ? (asParticiple(frame) ??
        asMark(frame) ??
        asClosure(frame) ??
        rewriteShows(frame) ??
        rewriteHaveDone(frame) ??
        rewriteFound(frame) ??
        withRanges(frame))
    : frame;
}

/** In "Two clerks follow these steps at once:", it is the clerks who are at work together, and not the steps. */
export function withStepsInTurn(sentence: Sentence): Sentence {
  const { frames } = sentence;
  const doers = frames.parts
    .flatMap(({ frame }) => mainAtoms(frame))
    .flatMap((atom) => (means(atom, 'calling') && mentionAs(atom, 'actor')) || []);
  return frames.leadIn === 'concurrent' &&
    doers.some((one) => one.plural && !one.pronoun && one.determiner !== 'definite')
    ? { ...sentence, frames: { ...frames, leadIn: 'ahead' } }
    : sentence;
}
