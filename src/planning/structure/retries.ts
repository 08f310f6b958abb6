// Retries in words. Each becomes a jump back to the step that is tried, taken only while attempts are left:
//
//     send; if failed and times sent < 3 then resume at send

import type { Atom, Event, Frame, Link, Part } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import type { Declaration } from '../../language/tree.js';
import { ruleOf } from '../logic/rules.js';
import { bare, junctionOf, linkOf, roleFor, stretchOf } from '../paraphrase/rewrite.js';
import {
  attemptAt,
  deedCountedBy,
  isAttemptNoun,
  isWordOf,
  ordinalIn,
  originalOf,
  says,
  standsForAttempt,
} from '../setting/attempts.js';
import type { Deed } from '../setting/deeds.js';
import { performers } from '../setting/deeds.js';
import type { Scene } from '../setting/scene.js';
import { claimsIn, isDeed, isDenied, means } from '../uses/claims.js';
import { type Tally, tallyOf, timesDone } from './tallies.js';

const TESTS: readonly Link['marker'][] = ['if', 'when', 'after', 'unless', 'until', 'while', 'only-if'];

const testsIn = (scene: Scene): Atom[] => scene.atoms.filter((atom) => !scene.uses.has(atom));

const framesOf = ({ deeds }: Scene): Frame[] =>
  [...new Set(deeds.map(({ sentence }) => sentence))].flatMap(({ frames }) =>
    frames.parts.flatMap(({ frame }) => framesIn(frame)),
  );

/** The count that an event sets for itself: "up to three times", "two more attempts". */
function boundOf(event: Event) {
  const counted = mentionsOf(event).find((one) => isAttemptNoun(one) && one.count);
  const [bound] = event.times?.bounds ?? counted?.count ?? [];
  return bound && !bound.operator.startsWith('>')
    ? { most: bound.value - Number(bound.operator === '<'), counted, isExact: bound.operator === '=' }
    : undefined;
}

/** How many attempts there may be in all, by the words of a retry. */
function limitOf(event: Event): number | undefined {
  const bound = boundOf(event);
  if (!bound) return ordinalIn(event);
  const isFurther = bound.counted
    ? isWordOf(bound.counted.noun, 'retry') || says(bound.counted, 'further')
    : !isWordOf(event.verb, 'attempt') || says(event, 'further');
  return bound.most + Number(isFurther && !says(event, 'total'));
}

/** The step that an event goes back to, if it is a retry. */
function retried(event: Event, scene: Scene): Deed | undefined {
  // "Is sent back to be washed"
  const [purpose] =
    event.content?.kind === 'infinitive' &&
    (event.marks.includes('back') || means(event, 'returning') || event.verb.endsWith(' back'))
      ? mainAtoms(event.content.frame)
      : [];
  if (purpose?.kind === 'event') return originalOf(purpose, scene);
  const isAgain =
    event.marks.includes('again') ||
    mentionAs(event, 'object')?.determiner === 'another' ||
    says(event, 'further') ||
    event.verb.startsWith('re');
  const deed =
    standsForAttempt(event) || (means(event, 'persisting') && !roleOf(event, 'object'))
      ? attemptAt(event, scene)
      : isAgain || boundOf(event)
        ? originalOf(event, scene)
        : undefined;
  return deed && deed.event.at.start < event.at.start && !isDenied(event) ? deed : undefined;
}

/** Where the counter is raised before the step, the next round starts there. */
function roundOf(deed: Deed, { at }: Event, { deeds }: Scene): Deed {
  const raises = deeds.filter(({ event }) => means(event, 'adding') && event.at.start < at.start);
  const [first] = raises;
  return first && raises.every(({ event }) => event.at.start < deed.event.at.start) ? first : deed;
}

/** `logic/control.ts` makes this a jump to the step in its content. */
function goingBack(event: Event, deed: Deed, scene: Scene): Event {
  const content = { ...stretchOf(event), kind: 'that', frame: roundOf(deed, event, scene).event } as const;
  const roles = event.roles.filter(({ filler }) => filler.kind === 'mention' && filler.senses.includes('step'));
  return { ...event, verb: 'repeat', senses: ['redoing', 'continuing'], roles, content, times: undefined, remarks: [] };
}

/** "If it fails, she tries again. After three failures, she stops": the later sentence sets the limit. */
const laterLimit = (event: Event, scene: Scene): number | undefined =>
  framesOf(scene)
    .flatMap((one) =>
      one.kind === 'link' && TESTS.includes(one.marker) && one.subordinate.span.start > event.span.end
        ? (tallyOf(one.subordinate, scene) ?? [])
        : [],
    )
    .flatMap(({ bound }) => (bound.operator.startsWith('<') ? [] : [bound.value + Number(bound.operator === '>')]))[0];

const hasCounter = ({ atoms }: Scene): boolean => atoms.some((atom) => means(atom, 'adding'));

/** Something before it counts the rounds. */
function isCounted({ span }: Event, links: readonly Link[], scene: Scene): boolean {
  const before = testsIn(scene).filter(
    (atom) => atom.span.start < span.start || links.some(({ subordinate }) => framesIn(subordinate).includes(atom)),
  );
  return before.some(
    (atom) =>
      (atom.kind === 'comparison' && hasCounter(scene)) ||
      (tallyOf(atom, scene) !== undefined && (!ordinalIn(atom) || subjectOf(atom)?.pronoun === 'this')),
  );
}

const fewerThan = (value: number, deed: Deed, words: Event): Event =>
  timesDone({ deed, bound: { operator: '<', value } }, words);

/** ", retrying at most twice" and ", making three attempts in all" only set a limit. */
const limitIn = ({ marker, subordinate }: Link): Event | undefined =>
  marker === 'with' && subordinate.kind === 'event' && standsForAttempt(subordinate) && boundOf(subordinate)
    ? subordinate
    : undefined;

/** "We phone a debtor at most three times" is a rule, where later steps do the phoning. */
const isLimitOnOthers = (atom: Atom, scene: Scene): boolean =>
  atom.times?.bounds[0]?.operator.startsWith('<') === true &&
  !originalOf(atom as Event, scene) &&
  performers({ ...atom, roles: [] }, scene.deeds, scene).some(
    ({ event, awaited }) => !awaited && event.at.start > atom.span.end,
  );

/** "Writes a tally of 0" sets it. */
function asSetting(event: Event, scene: Scene): Event | undefined {
  const role = roleOf(event, 'object');
  const [counter] = membersOf(role?.filler);
  const [value] = counter?.restrictions ?? [];
  if (
    !role ||
    !counter ||
    !hasCounter(scene) ||
    value?.kind !== 'comparison' ||
    value.limit.kind !== 'measure' ||
    value.limit.bounds[0]?.operator !== '=' ||
    value.limit.bounds[0].unit
  )
    return undefined;
  return {
    ...event,
    senses: ['setting'],
    roles: [
      ...event.roles.map((one) => (one === role ? { ...role, filler: bare(counter) } : one)),
      roleFor('to', value.limit),
    ],
  };
}

/** "Calls up to three times, until she answers" has no earlier step to go back to, and is a loop of its own. */
function ownLoop(event: Event, limit: number | undefined, ends: readonly Frame[], scene: Scene): Frame | undefined {
  const deed = scene.deeds.find((one) => one.event.at.start === event.at.start);
  if (!deed || !limit || isLimitOnOthers(event, scene)) return undefined;
  const enough: Frame = { ...stretchOf(event), kind: 'opaque', logical: false, text: 'that is enough' };
  const spent = timesDone({ deed, bound: { operator: '>=', value: limit } }, event);
  const roles = event.roles.filter(
    ({ filler }) => filler !== boundOf(event)?.counted || roleOf(event, 'object')?.filler === filler,
  );
  return linkOf('until', junctionOf('or', [...(ends.length > 0 ? ends : [enough]), spent], event), {
    ...event,
    roles,
    times: undefined,
  });
}

/** What ends a loop: "until she answers", ", stopping as soon as she answers". */
function endIn({ marker, subordinate }: Link): Frame | undefined {
  const isStop =
    marker === 'with' && subordinate.kind === 'link' && mainAtoms(subordinate).every((one) => means(one, 'stopping'));
  return marker === 'until' ? subordinate : isStop ? subordinate.subordinate : undefined;
}

/** An event as a loop, with its limit and its end taken from `links`, which are those around it. */
function loopOf(event: Event, links: readonly Link[], scene: Scene): Frame | undefined {
  const ends = links.flatMap((link) => endIn(link) ?? []).map((end) => counted(end, scene));
  const stated = links.map(limitIn).find(Boolean);
  const deed = retried(event, scene);
  const bound = boundOf(event);
  if (!deed)
    return ownLoop(
      event,
      stated
        ? limitOf(stated)
        : bound && !bound.isExact
          ? bound.most + Number(isWordOf(bound.counted?.noun, 'retry'))
          : undefined,
      ends,
      scene,
    );
  const isLikewise = mentionsOf(event).some(({ sequels }) => sequels.some((one) => says(one, 'likewise')));
  const isOwnWord = standsForAttempt(event);
  const isOpen = ends.length > 0 || isLikewise || isCounted(event, links, scene);
  const isSingle = !isOwnWord && !stated && (!bound || (bound.isExact && bound.most === 1));
  const limit = stated ? limitOf(stated) : isSingle ? nextLimit(event, scene) : limitOf(event);
  const most =
    limit ??
    (isOpen || (isSingle && !event.marks.includes('again'))
      ? undefined
      : (laterLimit(event, scene) ?? (isOwnWord && isFollowedUp(event, scene) ? 2 : undefined)));
  if (!most && !isOpen) return undefined;
  // A rule may count the retries themselves.
  const told =
    event.verb === 'retry'
      ? [{ ...event, times: undefined, roles: event.roles.filter(({ name }) => name === 'actor' || name === 'object') }]
      : [];
  const back = junctionOf(
    'and',
    [...told, goingBack({ ...event, ...(stated && { span: { ...event.span, end: stated.span.end } }) }, deed, scene)],
    event,
  );
  const limited = most ? linkOf('if', fewerThan(most, deed, event), back) : back;
  const failure = links.length === 0 ? failureBefore(event, scene) : undefined;
  return ends.reduce<Frame>(
    (inner, end) => linkOf('unless', end, inner),
    failure ? linkOf('if', failure, limited) : limited,
  );
}

/** "If it stalls, start it again. Retry in this way up to twice." */
function nextLimit(event: Event, scene: Scene): number | undefined {
  const next = scene.deeds.find((deed) => deed.event.at.start > event.span.end && !deed.awaited);
  const isAlone = next?.sentence.frames.parts.every(({ frame }) =>
    linksOf(frame).every(({ marker }) => marker !== 'if'),
  );
  return next && isAlone && event.marks.includes('again') && standsForAttempt(next.event) && boundOf(next.event)
    ? limitOf(next.event)
    : undefined;
}

/** "If it fails again" and "if the retry fails" show that there was just one. */
const isFollowedUp = ({ span }: Event, scene: Scene): boolean =>
  testsIn(scene).some(
    (atom) =>
      atom.span.start > span.end &&
      (atom.marks.includes('again') || atom.marks.includes('still') || isWordOf(subjectOf(atom)?.noun, 'retry')),
  );

/** The condition under which the text tries again. */
function failureBefore({ span }: Frame, scene: Scene): Frame | undefined {
  const isRetry = (atom: Atom): boolean => atom.kind === 'event' && retried(atom, scene) !== undefined;
  const link = framesOf(scene).find(
    (one) => one.kind === 'link' && one.marker === 'if' && one.span.end < span.start && mainAtoms(one).some(isRetry),
  );
  return link?.kind === 'link' &&
    !tallyOf(link.subordinate, scene) &&
    isAtom(link.subordinate) &&
    link.subordinate.kind !== 'comparison'
    ? { ...link.subordinate, span }
    : undefined;
}

const asked = (tally: Tally, frame: Frame, scene: Scene): Frame =>
  junctionOf(
    'and',
    [
      timesDone(tally, frame),
      ...(tally.failed && !tally.bound.operator.startsWith('<') ? [failureBefore(frame, scene) ?? []].flat() : []),
    ],
    frame,
  );

/** A condition, with each count of attempts in the one form. "If the last retry fails" is the first failure over again. */
function counted(frame: Frame, scene: Scene): Frame {
  if ('operands' in frame) return { ...frame, operands: frame.operands.map((one) => counted(one, scene)) };
  const tally = tallyOf(frame, scene);
  const subject = isAtom(frame) ? subjectOf(frame) : undefined;
  const isLast = subject && isAttemptNoun(subject) && says(subject, 'last') && !means(frame, 'passing');
  return tally ? asked(tally, frame, scene) : (isLast && failureBefore(frame, scene)) || frame;
}

/** "Retries it, and keeps doing so until…" is one retry. */
function merged(frame: Frame): Frame {
  // ", making up to three retries and stopping as soon as it starts" is two asides.
  if (
    frame.kind === 'link' &&
    frame.marker === 'with' &&
    frame.subordinate.kind === 'and' &&
    mainAtoms(frame.subordinate).some((one) => one.kind === 'event' && standsForAttempt(one))
  )
    return frame.subordinate.operands.reduce<Frame>(
      (main, subordinate) => ({ ...frame, main, subordinate }),
      frame.main,
    );
  const [first, second, third] = frame.kind === 'and' ? frame.operands : [];
  const goesOn =
    second?.kind === 'link' &&
    second.marker === 'until' &&
    mainAtoms(second).every((one) => means(one, 'persisting') && !roleOf(one, 'object'));
  return first && goesOn && !third ? { ...second, main: first } : frame;
}

/** "As often as she likes" is left to `withOpenLoops`. "Again on Tuesday, again on Wednesday" is some number of times. */
function withPlainTimes(event: Event): Event {
  const value = event.marks.filter((mark) => mark === 'again').length;
  if (value > 1)
    return {
      ...event,
      times: { ...stretchOf(event), kind: 'measure', logical: true, bounds: [{ operator: '>=', value }] },
    };
  return event.times?.bounds.length === 0 ? { ...event, times: undefined } : event;
}

function rewritten(said: Frame, links: readonly Link[], scene: Scene): Frame {
  const frame = merged(said);
  if ('operands' in frame)
    return {
      ...frame,
      operands: frame.operands.map((one) =>
        rewritten(
          one,
          links.filter((link) => !endIn(link) && !limitIn(link)),
          scene,
        ),
      ),
    };
  if (frame.kind === 'event')
    return (
      (isDeed(frame) || standsForAttempt(frame) ? loopOf(frame, links, scene) : undefined) ??
      asSetting(frame, scene) ??
      withPlainTimes(frame)
    );
  if (frame.kind !== 'link') return frame;
  const main = rewritten(frame.main, [...links, frame], scene);
  const [core] = claimsIn(frame.main);
  const isTakenUp =
    (endIn(frame) ?? limitIn(frame)) &&
    core &&
    !('operands' in merged(frame.main)) &&
    !mainAtoms(main).includes(core.atom) &&
    core.atom.times?.bounds.length !== 0;
  if (isTakenUp) return main;
  const subordinate = TESTS.includes(frame.marker) ? counted(frame.subordinate, scene) : frame.subordinate;
  // "While the counter is below 3, add one to it and ring"
  if (
    frame.marker === 'while' &&
    subordinate.kind === 'comparison' &&
    mainAtoms(main).some((one) => means(one, 'adding', 'subtracting'))
  )
    return linkOf('if', subordinate, linkOf('until', { ...subordinate, negated: !subordinate.negated }, main));
  // Nothing but the steps can raise a count, so there is nothing to wait for.
  const isCount =
    subordinate.kind === 'comparison' && hasCounter(scene) && mainAtoms(main).every(({ modal }) => modal !== 'shall');
  const isCase =
    (frame.marker === 'after' || frame.marker === 'when') && (isCount || tallyOf(frame.subordinate, scene));
  return { ...frame, marker: isCase ? 'if' : frame.marker, main, subordinate };
}

/** Only a text that counts something is read for its retries. */
const countsAttempts = ({ atoms }: Scene): boolean =>
  atoms.some(
    (atom) =>
      atom.times ||
      mentionsOf(atom).some((one) => one.count && (isAttemptNoun(one) || one.count[0]?.operator !== '=')) ||
      (atom.kind === 'event' && atom.verb === 'retry'),
  );

const isRule = ({ frame }: Part, scene: Scene): boolean =>
  mainAtoms(frame).some(
    (atom) =>
      scene.uses.get(atom)?.kind === 'rule' &&
      (isDenied(atom) || atom.kind !== 'event' || atom.passive || !standsForAttempt(atom) || !retried(atom, scene)),
  );

/** A part with its retries as loops, and its counts of attempts as plain conditions. */
export const withRetries = (part: Part, scene: Scene): Part =>
  countsAttempts(scene) && !isRule(part, scene) ? { ...part, frame: rewritten(part.frame, [], scene) } : part;

/** "No more than three attempts may be made" sets a limit to the step that is tried. */
export function limitsOnAttempts({ frame }: Part, scene: Scene): Declaration[] | undefined {
  const [claim, second] = claimsIn(frame);
  const use = claim && scene.uses.get(claim.atom);
  const isLimited = claim?.atom.kind === 'event' && isWordOf(claim.atom.verb, 'limiting') && claim.links.length === 0;
  if (claim && !second && use?.kind !== 'rule' && claim.links.length === 0 && isLimitOnOthers(claim.atom, scene))
    return [ruleOf('limit', claim, scene)];
  const form = use?.kind === 'rule' ? use.form : isLimited ? 'limit' : undefined;
  if (!claim || second || (form !== 'limit' && form !== 'prohibition')) return undefined;
  const { atom } = claim;
  const isUndone = performers(atom, scene.deeds, scene).length === 0 && !means(atom, 'holding');
  const noun = mentionsOf(atom).find(
    (one) => one.count && one.plural && (isAttemptNoun(one) || (isUndone && deedCountedBy(one, scene))),
  );
  const isVerb = atom.kind === 'event' && isWordOf(atom.verb, 'attempt', 'retry') && atom.times;
  const [bound] = noun?.count ?? (isVerb ? isVerb.bounds : []);
  const deed =
    noun && !isAttemptNoun(noun)
      ? deedCountedBy(noun, scene)
      : bound && attemptAt({ ...atom, at: { start: Number.POSITIVE_INFINITY, end: 0 } }, scene);
  const isRetry =
    isWordOf(noun?.noun ?? (atom.kind === 'event' ? atom.verb : ''), 'retry') ||
    (noun !== undefined && says(noun, 'further'));
  const isOwn =
    atom.kind === 'event' &&
    !noun &&
    scene.deeds.some(({ event }) => event.verb === atom.verb && deed?.event.verb === atom.verb);
  if (!deed || !bound || isOwn || (noun && (says(noun, 'failed') || isWordOf(noun.noun, 'failure')))) return undefined;
  const limit = timesDone({ deed, bound: { ...bound, value: bound.value + Number(isRetry) } }, atom);
  return [
    ruleOf(form, { ...claim, atom: { ...limit, tense: 'present', modal: atom.modal, negated: isDenied(atom) } }, scene),
  ];
}
