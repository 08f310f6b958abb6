// A wait whose limit comes in a later sentence: "She waits for a reply. If none has come after ten days, …"
import type { Amount, Atom, Frame, Measure, Role } from '../../english/frames/frame.js';
import {
  isAtom,
  linksOf,
  mainAtoms,
  mapMainAtoms,
  membersOf,
  mentionAs,
  subjectOf,
} from '../../english/frames/walk.js';
import { INTERACTION_VERBS } from '../../english/lexicon/interactions.js';
import { says } from '../setting/attempts.js';
import { isDenied, means } from '../uses/claims.js';
import { linkOf, type Rewrite, stateFrame, wordingFrom } from './rewrite.js';

const limitOn = (atom: Atom): Amount | undefined =>
  (atom.deadline?.from ? undefined : atom.deadline?.limit) ??
  atom.delay?.bounds[0] ??
  (atom.content ? mainAtoms(atom.content.frame).map(limitOn)[0] : undefined);

const givesUp = (atom: Atom): boolean =>
  atom.kind === 'event' &&
  (INTERACTION_VERBS.of(atom.verb).includes('quitting') ||
    (means(atom, 'ending') && mainAtoms(atom.content?.frame ?? atom).some((one) => means(one, 'waiting'))));

export function timeoutsIn(textFrames: readonly Frame[]): Rewrite {
  const main = textFrames.flatMap(mainAtoms);
  const tests = textFrames
    .flatMap(linksOf)
    .filter(({ marker }) => marker === 'if')
    .flatMap(({ subordinate }) => mainAtoms(subordinate));
  const ends = [...tests.filter(isDenied), ...main.filter(givesUp)].filter(limitOn);
  const waits = main.filter((atom) => means(atom, 'waiting'));
  const limits = new Map(
    ends.flatMap((end) => {
      const wait = waits.findLast(({ at }) => at.start < end.at.start);
      const isFirst = wait && !ends.some(({ at }) => at.start > wait.at.start && at.start < end.at.start);
      return isFirst && !wait.duration && !wait.deadline && mentionAs(wait, 'for')
        ? [[wait.at.start, end] as const]
        : [];
    }),
  );
  // "She waits two days. If it has not come after two days, …" waits once.
  const echoes = ends.filter((end) => {
    const [own] = waits.findLast(({ at }) => at.start < end.at.start)?.duration?.bounds ?? [];
    return own?.value === limitOn(end)?.value && own?.unit === limitOn(end)?.unit && !says(end, 'further');
  });
  const moved = new Set([...limits.values(), ...echoes].map(({ at }) => at.start));
  return {
    frame(frame) {
      if (!isAtom(frame)) return frame;
      const end = limits.get(frame.at.start);
      const limit = end && limitOn(end);
      if (limit)
        return {
          ...frame,
          duration: { ...wordingFrom(end), kind: 'measure', bounds: [{ ...limit, operator: '<=' }] } satisfies Measure,
        };
      const { delay, content, ...plain } = frame;
      if (moved.has(frame.at.start))
        return { ...plain, ...(content && !givesUp(frame) && { content }), deadline: undefined };
      // "If there is no answer after 90 seconds" is "within".
      const [after] =
        delay && isDenied(frame) && tests.some(({ at }) => at.start === frame.at.start) ? delay.bounds : [];
      return after && delay
        ? { ...plain, ...(content && { content }), deadline: { ...wordingFrom(delay), limit: after } }
        : frame;
    },
  };
}

/** What a wait is for. */
function awaitedBy(wait: Atom): Frame | undefined {
  const wanted = mentionAs(wait, 'for');
  return wait.content?.kind === 'infinitive' && wanted
    ? mapMainAtoms(wait.content.frame, (one) => ({ ...one, tense: 'present' }))
    : undefined;
}

/** "She waits a minute for it to respond. If it responds in that time, … If the wait times out, …" asks one thing twice. */
export function outcomesIn(textFrames: readonly Frame[]): Rewrite {
  const waits = textFrames
    .flatMap(mainAtoms)
    .filter((atom) => means(atom, 'waiting') && atom.duration && mentionAs(atom, 'for'));
  const tests = new Set(
    textFrames
      .flatMap(linksOf)
      .filter(({ marker }) => marker === 'if')
      .flatMap(({ subordinate }) => (isAtom(subordinate) ? [subordinate.at.start] : [])),
  );
  const isInTime = ({ name, filler }: Role): boolean =>
    name !== 'actor' &&
    membersOf(filler).some(({ senses, determiner }) => senses.includes('moment') && determiner === 'pointing');
  return {
    frame(frame) {
      if (!isAtom(frame)) return frame;
      const { content: _, ...plain } = frame;
      const awaited = waits.some(({ at }) => at.start === frame.at.start) ? awaitedBy(frame) : undefined;
      if (awaited)
        return linkOf('until', awaited, { ...plain, roles: frame.roles.filter(({ name }) => name !== 'for') });
      const wait = tests.has(frame.at.start) ? waits.findLast(({ at }) => at.start < frame.at.start) : undefined;
      const wanted = wait && mentionAs(wait, 'for');
      if (!wait || !wanted) return frame;
      const isOver = subjectOf(frame)?.senses.includes('wait') === true && frame.kind === 'event';
      const missed = (one: Atom): Atom => ({ ...one, span: frame.span, negated: !frame.negated });
      return isOver
        ? mapMainAtoms(awaitedBy(wait) ?? stateFrame(wanted, '', frame), missed)
        : { ...frame, roles: frame.roles.filter((role) => !isInTime(role)) };
    },
  };
}
