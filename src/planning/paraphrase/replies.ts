// "Waits for a reply. If the doctor answers, … If none comes, …" has three ways to say one thing: that the reply is there.

import type { Atom, Event, Frame, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  mentionAs,
  mentionsIn,
  subjectOf,
  testedAtoms,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { isAbsent, isActivity, isDenied, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { type Rewrite, stateFrame, withoutDescription, wordingFrom } from './rewrite.js';

const isReply = ({ noun }: Mention): boolean => INTERACTION_NOUNS.of(noun).includes('reply');

const isComing = ({ verb }: Event): boolean => INTERACTION_VERBS.of(verb).includes('coming');

/** What an atom says has come, or is there. */
function arrivalIn(atom: Atom): Mention | undefined {
  if (atom.kind === 'event') return isComing(atom) ? (mentionAs(atom, 'object') ?? subjectOf(atom)) : undefined;
  return atom.kind === 'state' && atom.predicate === '' && !atom.value ? subjectOf(atom) : undefined;
}

/** What the text waits for, for a limited time. */
function awaitedIn(textFrames: readonly Frame[]): Mention[] {
  const atoms = textFrames.flatMap(framesIn).filter(isAtom);
  const waited = atoms.flatMap((atom) =>
    means(atom, 'waiting') && (atom.duration ?? atom.deadline) && !atom.content ? (mentionAs(atom, 'for') ?? []) : [],
  );
  const timed = atoms.flatMap((atom) => (atom.deadline ? (arrivalIn(atom) ?? []) : [])).filter(isReply);
  return [...waited, ...timed].sort((a, b) => a.at.start - b.at.start);
}

function speaksOf(atom: Atom, awaited: Mention): boolean {
  const arrived = arrivalIn(atom);
  if (arrived)
    return (
      arrived.noun === awaited.noun ||
      arrived.pronoun === 'nothing' ||
      arrived.pronoun === 'it' ||
      (isReply(arrived) && isReply(awaited))
    );
  if (atom.kind !== 'event') return false;
  return atom.verb === awaited.verb || (isReply(awaited) && INTERACTION_VERBS.of(atom.verb).includes('answering'));
}

/** It says only that the reply came, perhaps "in that time". */
const saysNoMore = ({ roles, content }: Atom): boolean =>
  !content && roles.every(({ name }) => ['actor', 'subject', 'object', 'in', 'by', 'from'].includes(name));

/** In "She waits a day for it. If the report arrives, …", the next sentence shows what "it" is. */
export function awaitedThingsIn(textFrames: readonly Frame[]): Rewrite {
  const arrivals = testedAtoms(textFrames).flatMap((atom) => (atom.kind === 'event' && arrivalIn(atom)) || []);
  const named = textFrames.flatMap(mentionsIn).filter(({ pronoun }) => !pronoun);
  const pronouns = new Set(
    textFrames
      .flatMap(mainAtoms)
      .flatMap((atom) => (means(atom, 'waiting') && mentionAs(atom, 'for')) || [])
      .filter(({ pronoun }) => pronoun === 'it')
      .map(({ at }) => at.start),
  );
  return {
    mention(mention) {
      const next = pronouns.has(mention.at.start) ? arrivals.find(({ at }) => at.start > mention.at.start) : undefined;
      const isKnown = next && named.some(({ noun, at }) => noun === next.noun && at.start < mention.at.start);
      return next && isKnown ? { ...withoutDescription(next), ...wordingFrom(mention), at: mention.at } : mention;
    },
  };
}

export function repliesIn(textFrames: readonly Frame[]): Rewrite {
  const awaited = awaitedIn(textFrames);
  const tests = testedAtoms(textFrames).filter(saysNoMore);
  const before = (atom: Atom): Mention | undefined =>
    awaited.findLast((one) => one.at.start < atom.span.end && speaksOf(atom, one));
  // "If she answers, … If no answer comes within a minute, …" has one wait, before both.
  const early = new Map(
    tests.flatMap((test, i) => {
      const next = tests[i + 1];
      const reply = next && !before(test) && isDenied(next) && next.deadline ? before(next) : undefined;
      return next && reply && speaksOf(test, reply) ? [[test.at.start, { reply, next }] as const] : [];
    }),
  );
  const places = new Set(tests.map(({ at }) => at.start));
  const relieved = new Set([...early.values()].map(({ next }) => next.at.start));
  return {
    frame(frame) {
      if (!isAtom(frame) || !places.has(frame.at.start)) return frame;
      const { reply = before(frame), next = frame } = early.get(frame.at.start) ?? {};
      if (!reply) return frame;
      const subject: Mention = {
        ...withoutDescription(reply),
        determiner: isAbsent(reply) ? 'indefinite' : reply.determiner,
      };
      return {
        ...stateFrame(subject, '', frame),
        negated: isDenied(frame),
        deadline: relieved.has(frame.at.start) ? undefined : next.deadline,
      };
    },
  };
}

/** "The driver confirms it. When his confirmation has been received, …" waits for the driver's step, and not for the world. */
export function confirmationsIn(textFrames: readonly Frame[]): Rewrite {
  const steps = textFrames
    .filter((frame) => !isGeneral(frame))
    .flatMap(mainAtoms)
    .filter(isActivity);
  const places = new Set(steps.map(({ at }) => at.start));
  return {
    frame(frame) {
      const news =
        frame.kind === 'event' && isComing(frame) && !places.has(frame.at.start) ? arrivalIn(frame) : undefined;
      const step =
        news &&
        steps.find(
          ({ verb, at }) =>
            (news.verb ?? news.noun) === verb &&
            (news.noun !== verb || news.determiner === 'pointing') &&
            at.start < frame.span.start,
        );
      if (frame.kind !== 'event' || !step || !news || news.plural) return frame;
      const roles = step.roles.filter(({ name }) => name === 'actor');
      return { ...frame, verb: step.verb, senses: step.senses, passive: false, roles, negated: isDenied(frame) };
    },
  };
}
