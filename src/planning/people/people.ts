// The people of a text whose rules care who does what.

import type { Atom, Frame, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  mentionsOf,
  roleOf,
} from '../../english/frames/walk.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { safeName, typeName } from '../../language/names.js';
import type { StepContext, StepEvent } from '../setting/step-events.js';
import { sizeIn, type Team } from '../setting/team-size.js';
import { isAtOnce } from '../sharing/crowd.js';
import { isActivity, isDenied, means } from '../uses/claims.js';
import type { Uses } from '../uses/use.js';
import { type Doer, doersIn, isAnybody, isOpen, sourceOf } from './doers.js';
import { type SeparatedStep, separationIn } from './separation-wording.js';

export interface People {
  /** By their noun. */
  readonly pools: ReadonlyMap<string, Team>;
  readonly doers: readonly Doer[];
  doerOf(mention: Mention | undefined): Doer | undefined;
  /** The verbs of the steps. */
  readonly verbs: ReadonlySet<string>;
  /** The steps whose doers the rules compare. */
  readonly compared: readonly StepEvent[];
}

/** The steps that a duty stands for. */
export function stepEventsOf({ verb }: SeparatedStep, stepEvents: readonly StepEvent[]): StepEvent[] {
  const own = stepEvents.filter(({ awaited, event }) => !awaited || means(event, 'originating'));
  const [like] = own.filter(({ event }) => event.verb === verb);
  // "Carries out the final check" is checking.
  const named = own.filter(
    (stepEvent) =>
      stepEvent.verb === like?.verb ||
      (verb !== undefined &&
        means(stepEvent.event, 'light', 'making') &&
        mentionAs(stepEvent.event, 'object')?.verb === verb),
  );
  const [first] = own.filter(({ event, fillers }) => means(event, 'originating') && fillers[0]);
  const isOrigin = verb === undefined || VERBS.of(verb).includes('originating');
  return named.length > 0 || !isOrigin ? named : own.filter((stepEvent) => stepEvent.verb === first?.verb);
}

const doersOf = (atom: Atom): Mention[] => membersOf(roleOf(atom, 'actor')?.filler);

/** "Two different nurses must sign" counts the doers of one step. */
function countedDuties(rule: Frame): SeparatedStep[] {
  const isCounted = ({ count, partitive, determiner }: Mention): boolean =>
    !partitive && determiner !== 'all' && (count?.[0]?.value ?? 0) > 1;
  return framesIn(rule)
    .filter(isActivity)
    .filter((one) => doersOf(one).some(isCounted) && !isAtOnce(one) && !isDenied(one))
    .map(({ verb }) => ({ verb }));
}

export function peopleIn(
  textFrames: readonly Frame[],
  uses: Uses,
  stepEvents: readonly StepEvent[],
  context: StepContext,
): People {
  const isRule = (frame: Frame): boolean => mainAtoms(frame).some((atom) => uses.get(atom)?.kind === 'rule');
  const [rules, story] = [textFrames.filter(isRule), textFrames.filter((frame) => !isRule(frame))];
  const verbs = new Set(stepEvents.map(({ event }) => event.verb));
  const compared = rules
    .flatMap((rule) => separationIn(rule, verbs) ?? countedDuties(rule))
    .flatMap((duty) => stepEventsOf(duty, stepEvents));
  const nounOf = (one: Mention): string | undefined =>
    one.pronoun || one.senses.includes('substitute') ? context.discourse.thingOf(one)?.noun : one.noun;
  const atoms = compared.length > 0 ? story.flatMap(framesIn).filter(isAtom) : [];
  const doers = new Set(compared.flatMap(({ event }) => doersOf(event)).map(nounOf));
  const sources = atoms.flatMap((atom) =>
    mentionsOf(atom).flatMap((one) => (doers.has(one.noun) ? (sourceOf(one, atom) ?? []) : [])),
  );
  const picked = new Set(atoms.flatMap((atom) => mentionsOf(atom).filter((one) => sourceOf(one, atom))).map(nounOf));
  const stepped = stepEvents.filter(({ awaited }) => !awaited).flatMap(({ event }) => mentionsOf(event));
  const open = stepped.filter((one) => isOpen(one) && doers.has(nounOf(one)) && !picked.has(one.noun) && !one.pronoun);

  const nouns = new Set(
    [...sources, ...open].filter((one) => !isAnybody(one) || doers.size === 1).flatMap((one) => nounOf(one) ?? []),
  );
  const events = new Set(stepEvents.map(({ event }) => event.at.start));
  const byPlace =
    compared.length > 0
      ? doersIn(story, ({ at }) => events.has(at.start), { verbs, pools: nouns, nounOf })
      : new Map<number, Doer>();
  const chosen = [...new Set(byPlace.values())];
  const mentions = story.flatMap(mentionsIn);
  // The stated number of such people, or else just enough for each doer to be a different one, and at least two.
  const sizeOf = (noun: string): number =>
    mentions.flatMap((one) => (one.noun === noun ? (sizeIn(one) ?? []) : []))[0] ??
    Math.max(2, chosen.filter(({ pool }) => pool === noun).length);
  return {
    pools: new Map(
      [...nouns].map((noun) => [noun, { name: safeName(noun), type: typeName(noun), size: sizeOf(noun) }]),
    ),
    doers: chosen,
    doerOf: (mention) => mention && byPlace.get(mention.at.start),
    verbs,
    compared,
  };
}
