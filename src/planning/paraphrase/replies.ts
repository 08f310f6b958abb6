// "Waits for a reply. If the doctor answers, … If none comes, …" has three ways to say one thing: that the reply is there.

import type { Atom, Event, Frame, Mention } from '../../english/frames/frame.js';
import { framesIn, isAtom, linksOf, mainAtoms, mentionAs, roleOf, subjectOf } from '../../english/frames/walk.js';
import { DEALING_NOUNS, DEALING_VERBS } from '../../english/lexicon/dealings.js';
import { isAbsent, isDeed, isDenied, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { bare, type Rewrite, stateOf, stretchOf } from './rewrite.js';

const isReply = ({ noun }: Mention): boolean => DEALING_NOUNS.of(noun).includes('reply');

const isComing = ({ verb }: Event): boolean => DEALING_VERBS.of(verb).includes('coming');

/** What an atom says has come, or is there. */
function arrivalIn(atom: Atom): Mention | undefined {
  if (atom.kind === 'event') return isComing(atom) ? (mentionAs(atom, 'object') ?? subjectOf(atom)) : undefined;
  return atom.kind === 'state' && atom.predicate === '' && !atom.value ? subjectOf(atom) : undefined;
}

/** What the text waits for, for a limited time. */
function awaitedIn(told: readonly Frame[]): Mention[] {
  const atoms = told.flatMap(framesIn).filter(isAtom);
  const waited = atoms.flatMap((atom) =>
    means(atom, 'waiting') && (atom.duration ?? atom.deadline) && !atom.content ? (mentionAs(atom, 'for') ?? []) : [],
  );
  const timed = atoms.flatMap((atom) => (atom.deadline ? (arrivalIn(atom) ?? []) : [])).filter(isReply);
  return [...waited, ...timed].sort((a, b) => a.at.start - b.at.start);
}

function speaksOf(atom: Atom, awaited: Mention): boolean {
  const arrived = arrivalIn(atom);
  if (arrived)
    return arrived.noun === awaited.noun || arrived.pronoun === 'nothing' || (isReply(arrived) && isReply(awaited));
  if (atom.kind !== 'event') return false;
  return atom.verb === awaited.verb || (isReply(awaited) && DEALING_VERBS.of(atom.verb).includes('answering'));
}

/** It says only that the reply came, perhaps "in that time". */
const saysNoMore = ({ roles, content }: Atom): boolean =>
  !content && roles.every(({ name }) => ['actor', 'subject', 'object', 'in', 'by', 'from', 'within'].includes(name));

export function repliesIn(told: readonly Frame[]): Rewrite {
  const awaited = awaitedIn(told);
  const conditions = told.flatMap(linksOf).flatMap(({ subordinate }) => mainAtoms(subordinate));
  const tests = new Set(conditions.filter(saysNoMore).map(({ at }) => at.start));
  return {
    frame(frame) {
      if (!isAtom(frame) || !tests.has(frame.at.start)) return frame;
      const reply = awaited.findLast((one) => one.at.start < frame.span.end && speaksOf(frame, one));
      if (!reply) return frame;
      const subject: Mention = { ...bare(reply), determiner: isAbsent(reply) ? 'indefinite' : reply.determiner };
      const further = roleOf(frame, 'within');
      const [limit] = further?.filler.kind === 'measure' ? further.filler.bounds : [];
      const deadline = frame.deadline ?? (further && limit && { ...stretchOf(further), limit });
      return { ...stateOf(subject, '', frame), negated: isDenied(frame), deadline };
    },
  };
}

/** "The driver confirms it. When his confirmation has been received, …" waits for the driver's step, and not for the world. */
export function confirmationsIn(told: readonly Frame[]): Rewrite {
  const steps = told
    .filter((frame) => !isGeneral(frame))
    .flatMap(mainAtoms)
    .filter(isDeed);
  return {
    frame(frame) {
      const news =
        frame.kind === 'event' && isComing(frame) && !steps.some(({ at }) => at.start === frame.at.start)
          ? arrivalIn(frame)
          : undefined;
      const step = steps.find(
        ({ verb, at }) => news?.verb === verb && news.noun !== verb && at.start < frame.span.start,
      );
      if (frame.kind !== 'event' || !step || !news || news.plural) return frame;
      const roles = step.roles.filter(({ name }) => name === 'actor');
      return { ...frame, verb: step.verb, senses: step.senses, passive: false, roles, negated: isDenied(frame) };
    },
  };
}
