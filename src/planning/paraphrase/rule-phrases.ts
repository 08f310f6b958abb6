// A rule often says a thing more fully than the steps do, or from another side. It is put in the words of the steps.

import type { Atom, Comparison, Frame, Measure, Mention, Role, Wording } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  isDescribed,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  roleFor,
  roleOf,
  subjectOf,
  testedAtoms,
} from '../../english/frames/walk.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { areOpposites } from '../../english/lexicon/opposites.js';
import { gerund } from '../../english/participle.js';
import { inUnit, measure } from '../../language/units.js';
import { isGeneric } from '../discourse/kinds.js';
import { crowdIn } from '../sharing/crowd.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import { isLikelyRule, rulesAndStory } from './likely-rules.js';
import {
  linkOf,
  type Rewrite,
  standInFor,
  stateFrame,
  withFiller,
  withoutDescription,
  wordingFrom,
} from './rewrite.js';
import { lastWordOf } from './sorts.js';

const placesOf = (frames: readonly Frame[]): Set<number> =>
  new Set(
    frames
      .flatMap(framesIn)
      .filter(isAtom)
      .map(({ at }) => at.start),
  );

const headOf = (atom: Atom): string =>
  atom.kind === 'event' ? atom.verb : atom.kind === 'state' ? atom.predicate : '';

/** "While a backup is running *on it*", where the steps ask only whether a backup is running. */
export function fullerTestsIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const [ruled, tests] = [placesOf(testedAtoms(rules)), testedAtoms(story)];
  const isOnIt = ({ senses, filler }: Role): boolean =>
    senses.includes('place') && membersOf(filler)[0]?.pronoun === 'it';
  return {
    frame(frame) {
      if (!isAtom(frame) || !ruled.has(frame.at.start)) return frame;
      const alike = tests.filter(
        (one) => headOf(one) === headOf(frame) && subjectOf(one)?.noun === subjectOf(frame)?.noun,
      );
      return alike.length > 0 && alike.every(({ roles }) => roles.length === 1)
        ? { ...frame, roles: frame.roles.filter((role) => !isOnIt(role)) }
        : frame;
    },
  };
}

/** "The inspection *of that slab*" is the one inspection that the steps have. */
export function fullerNamesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const [ruled, told] = [new Set(rules.flatMap(mentionsIn).map(({ at }) => at.start)), story.flatMap(mentionsIn)];
  const isOfThat = ({ name, filler }: Role): boolean =>
    name === 'of' && membersOf(filler)[0]?.determiner === 'pointing';
  return {
    mention(mention) {
      const isDescribedPart = ruled.has(mention.at.start) && mention.attachments.some(isOfThat);
      const alike = isDescribedPart ? told.filter(({ noun }) => noun === mention.noun) : [];
      return alike.length > 0 && alike.every(({ attachments }) => !roleOf({ roles: attachments }, 'of'))
        ? { ...mention, attachments: mention.attachments.filter((role) => !isOfThat(role)) }
        : mention;
    },
  };
}

/** "An order *granting leave*" narrows nothing, where the step that makes one calls it so too. */
export function echoedNamesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const ruled = new Set(rules.flatMap(mentionsIn).map(({ at }) => at.start));
  const made = story
    .flatMap(mainAtoms)
    .flatMap((atom) => (isActivity(atom) && !atom.passive && mentionAs(atom, 'object')) || []);
  const isEcho = (frame: Frame, { noun }: Mention): boolean =>
    frame.kind === 'event' &&
    frame.tense === 'gerund' &&
    made.some(
      (one) =>
        one.noun === noun &&
        one.determiner === 'indefinite' &&
        one.restrictions.some(({ text }) => text === frame.text),
    );
  return {
    mention: (one) =>
      ruled.has(one.at.start) ? { ...one, restrictions: one.restrictions.filter((frame) => !isEcho(frame, one)) } : one,
  };
}

/** "Pumping must not begin" is about the step that starts the pump. */
export function activitiesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const ruled = placesOf(rules);
  const starts = story
    .flatMap(mainAtoms)
    .filter(isActivity)
    .filter((one) => means(one, 'beginning'));
  return {
    frame(frame) {
      const isStart =
        frame.kind === 'event' && ruled.has(frame.at.start) && means(frame, 'beginning') && frame.roles.length === 1;
      const activity = isStart ? subjectOf(frame) : undefined;
      const step =
        activity && starts.find((one) => gerund(mentionAs(one, 'object')?.noun ?? '') === activity.word.toLowerCase());
      const thing = step && mentionAs(step, 'object');
      if (!isStart || !activity || !step || !thing) return frame;
      const { undergone: _, ...plain } = frame;
      const object = { ...withoutDescription(thing), ...wordingFrom(activity), at: activity.at };
      return { ...plain, verb: step.verb, senses: step.senses, passive: true, roles: [roleFor('object', object)] };
    },
  };
}

/** "The diary must never hold two bookings" forbids the second of the steps that enter one, where several do that at once. */
export function entriesIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const ruled = crowdIn(textFrames) ? placesOf(rules) : new Set();
  const steps = story
    .flatMap(mainAtoms)
    .filter(isActivity)
    .filter((one) => !isDenied(one) && one.tense !== 'gerund');
  return {
    frame(frame) {
      const held =
        frame.kind === 'event' && ruled.has(frame.at.start) && means(frame, 'holding')
          ? mentionAs(frame, 'object')
          : undefined;
      if (frame.kind !== 'event' || !held?.count) return frame;
      const making = steps.filter((one) =>
        [mentionAs(one, 'object')].some((made) => made?.noun === held.noun && !made?.plural),
      );
      const [step] = making;
      if (!step || making.some(({ verb }) => verb !== step.verb)) return frame;
      return mentionAs(step, 'object')?.determiner === 'indefinite'
        ? {
            ...frame,
            verb: step.verb,
            senses: step.senses,
            passive: true,
            roles: [roleFor('object', { ...held, attachments: [] })],
          }
        : frame;
    },
  };
}

/** What is left of a limit on a weight once the thing that is said to be "included" has had its share. */
function withoutIncluded(limit: Measure, { text }: Wording, textFrames: readonly Frame[]): Measure | undefined {
  const words = wordsOf(text);
  const isIncluded = words.some((_, at) => INTERACTION_WORDS.at(words, at, 'included'));
  const [share] = textFrames
    .flatMap(mainAtoms)
    .filter((one) => !one.modal && !isDenied(one) && words.some(({ lemma }) => lemma === subjectOf(one)?.noun))
    .flatMap((one) => (one.kind === 'comparison' && one.limit.kind === 'measure' ? one.limit.bounds : []));
  const [bound, second] = limit.bounds;
  if (!isIncluded || share?.operator !== '=' || !share.unit || !bound?.unit || second) return undefined;
  const [whole, part] = [measure({ ...bound, unit: bound.unit }), measure({ ...share, unit: share.unit })];
  return whole.dimension === part.dimension
    ? { ...limit, bounds: [{ ...bound, unit: share.unit, value: inUnit(whole.value - part.value, share.unit) }] }
    : undefined;
}

/** "The hoist must never lift more than 2 tonnes" is about the weight of what a step lifts. */
export function loadsIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const [ruled, steps] = [placesOf(rules), story.flatMap(mainAtoms).filter(isActivity)];
  const handled = steps.flatMap((one) => mentionAs(one, 'object') ?? []).filter(({ pronoun }) => !pronoun);
  const weighed = story
    .flatMap(framesIn)
    .flatMap((one) => (one.kind === 'comparison' && !isExact(one) && subjectOf(one)) || []);
  return {
    frame(frame) {
      const amount = frame.kind === 'event' && ruled.has(frame.at.start) ? roleOf(frame, 'object')?.filler : undefined;
      if (frame.kind !== 'event' || amount?.kind !== 'measure' || !amount.bounds[0]?.unit) return frame;
      const own = steps.filter((one) => one.verb === frame.verb);
      const objects = own.map((one) => mentionAs(one, 'object'));
      const [thing] = objects.map((one) =>
        one?.pronoun ? handled.findLast(({ at }) => at.start < (weighed[0]?.at.start ?? 0)) : one,
      );
      if (!thing || weighed.length === 0) return frame;
      const [remark] = frame.remarks;
      const net = remark && withoutIncluded(amount, remark, story);
      const load: Mention = {
        ...withoutDescription(thing),
        ...wordingFrom(amount),
        at: amount.span,
        determiner: 'indefinite',
        modifiers: [],
      };
      const { predicate: _, senses: __, ...said } = stateFrame(standInFor(load), '', amount);
      const object = { ...load, restrictions: [{ ...said, kind: 'comparison', limit: net ?? amount } as const] };
      const isDoer = own.some((one) => mentionAs(one, 'actor')?.noun === mentionAs(frame, 'actor')?.noun);
      const roles = withFiller(frame, amount, object).roles.filter(({ name }) => isDoer || name !== 'actor');
      return { ...frame, passive: frame.passive || !isDoer, roles, remarks: frame.remarks.slice(net ? 1 : 0) };
    },
  };
}

const isExact = ({ limit }: Comparison): boolean =>
  limit.kind === 'measure' && limit.bounds.every(({ operator }) => operator === '=');

/** In "Except where *it* is dangerous, a tree may be felled only if…", the pronoun looks ahead. */
export function withEarlyPronoun(frame: Frame): Frame {
  if (frame.kind !== 'link' || !frame.fronted || !isAtom(frame.subordinate) || !isLikelyRule(frame)) return frame;
  const [pronoun, [main]] = [subjectOf(frame.subordinate), mainAtoms(frame.main)];
  const meant = main?.kind === 'event' && main.passive && main.modal ? subjectOf(main) : undefined;
  const isAbout = frame.subordinate.kind !== 'event' || frame.subordinate.passive;
  return pronoun?.pronoun === 'it' && isAbout && meant && isGeneric(meant) && !meant.pronoun
    ? {
        ...frame,
        subordinate: withFiller(frame.subordinate, pronoun, {
          ...withoutDescription(meant),
          ...wordingFrom(pronoun),
          at: pronoun.at,
        }),
      }
    : frame;
}

/** "No deployment may take place" forbids the step that deploys. */
export function happeningsIn(textFrames: readonly Frame[]): Rewrite {
  const [rules, story] = rulesAndStory(textFrames);
  const [ruled, steps] = [placesOf(rules), story.flatMap(mainAtoms).filter(isActivity)];
  return {
    frame(frame) {
      const isOccurrence =
        frame.kind === 'event' &&
        ruled.has(frame.at.start) &&
        (frame.undergone === 'perform' || means(frame, 'happening'));
      const named = isOccurrence && !roleOf(frame, 'object') ? mentionAs(frame, 'actor') : undefined;
      const step = named && steps.find(({ verb }) => verb === named.verb && verb !== named.noun);
      if (frame.kind !== 'event' || !named || !step || named.modifiers.length > 0 || isDescribed(named)) return frame;
      const { undergone: _, ...plain } = frame;
      const roles = frame.roles.filter(({ name }) => name !== 'actor');
      return { ...plain, verb: step.verb, senses: step.senses, passive: false, roles, negated: isDenied(frame) };
    },
  };
}

/** "It must not be shipped *unweighed*" forbids shipping it while it is. */
export function withStateAsCondition(frame: Frame): Frame {
  if (frame.kind !== 'event' || !frame.modal || !isDenied(frame)) return frame;
  const said = [frame.result, ...frame.remarks].find((one) => one && /^un\p{L}+ed$/u.test(one.text));
  const thing = mentionAs(frame, 'object') ?? subjectOf(frame);
  if (!said || !thing) return frame;
  const { result, ...plain } = frame;
  const ban = {
    ...plain,
    ...(result && result !== said && { result }),
    remarks: frame.remarks.filter((one) => one !== said),
  };
  return linkOf('while', stateFrame(standInFor(thing), said.text, said), ban);
}

/** "A parcel with a broken seal" is one whose seal is broken, where another sentence asks about the seal in that way. */
export function describedPartsIn(textFrames: readonly Frame[]): Rewrite {
  const tests = testedAtoms(textFrames);
  const asked = textFrames
    .flatMap(mainAtoms)
    .flatMap(({ content }) => (content?.kind === 'whether' ? mainAtoms(content.frame) : []));
  const isAsked = (noun: string, word: string): boolean =>
    [...tests, ...asked].some((one) => {
      const said = one.kind === 'state' ? one.predicate : lastWordOf(one);
      return subjectOf(one)?.noun === noun && (said === word || areOpposites(said, word));
    });
  const asClause = ({ senses, filler }: Role): Frame | undefined => {
    const [state, second] =
      filler.kind === 'mention' && senses.includes('having') && !filler.count ? filler.modifiers : [];
    return filler.kind === 'mention' &&
      filler.determiner === 'indefinite' &&
      state &&
      !second &&
      isAsked(filler.noun, state.word)
      ? {
          ...stateFrame({ ...withoutDescription(filler), modifiers: [] }, state.word, filler),
          at: state.span,
          logical: true,
        }
      : undefined;
  };
  return {
    mention: (one) =>
      one.attachments.some(asClause)
        ? {
            ...one,
            attachments: one.attachments.filter((role) => !asClause(role)),
            restrictions: [...one.restrictions, ...one.attachments.flatMap((role) => asClause(role) ?? [])],
          }
        : one,
  };
}

/** "Belongs to a recalled batch" asks only whether its batch is recalled. */
export function withoutBelonging(frame: Frame): Frame {
  const isBelonging = frame.kind === 'event' && INTERACTION_VERBS.of(frame.verb).includes('belonging') && !frame.modal;
  const whole = isBelonging ? mentionAs(frame, 'to', 'from') : undefined;
  const [state, second] = whole?.determiner === 'indefinite' ? whole.modifiers : [];
  return isAtom(frame) && whole && state?.kind === 'participle' && !second
    ? { ...stateFrame({ ...withoutDescription(whole), modifiers: [] }, state.word, frame), negated: frame.negated }
    : frame;
}
