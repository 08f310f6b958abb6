// Each quantity belongs to its thing. "An invoice over $5,000", "its amount" and "the amount" are one number.

import type { Frame, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  isAtom,
  membersOf,
  mentionAs,
  mentionsOf,
  ownerOf,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { safeName } from '../../language/names.js';
import { measure } from '../../language/units.js';
import { memoised } from '../../source/memo.js';
import type { Discourse } from '../discourse/discourse.js';
import type { Thing } from '../discourse/things.js';
import { means } from '../uses/claims.js';
import type { StepEvent } from './step-events.js';

export interface Quantity {
  readonly relation: string;
  readonly bearer: Thing;
}

export interface Quantities {
  /** The quantity that a phrase speaks of, when it is compared with a number in this unit. */
  of(mention: Mention | undefined, unit: string | undefined): Quantity | undefined;
  /** Whether some condition or rule compares it. */
  isTested(quantity: Quantity): boolean;
  /** The first thing that the text says has this one: "its amount", "a guest with a dog". */
  holderOf(thing: Thing): Thing | undefined;
}

/** What a quantity is called when the text has no noun for it, where the name of its dimension will not do. */
const NAMES: Readonly<Record<string, string>> = {
  mass: 'weight',
  time: 'duration',
  business_time: 'duration',
  data: 'size',
  percent: 'amount',
};

const dimensionOf = (unit: string | undefined): string =>
  unit === undefined ? '' : measure({ value: 1, unit }).dimension;

function holdersIn(frames: readonly Frame[], discourse: Discourse): Map<Thing, Thing> {
  const withs = (one: Mention): Mention[] =>
    one.attachments.filter(({ senses }) => senses.includes('having')).flatMap(({ filler }) => membersOf(filler));
  const pairs = frames.flatMap((frame): (readonly [Mention | undefined, Mention | undefined])[] => [
    ...mentionsOf(frame).flatMap((one) => [
      [one, ownerOf(one)] as const,
      ...withs(one).map((held) => [held, one] as const),
    ]),
    ...(frame.kind === 'event' && means(frame, 'having')
      ? membersOf(roleOf(frame, 'object')?.filler).map((held) => [held, mentionAs(frame, 'actor')] as const)
      : []),
  ]);
  const things = pairs.map(([held, holder]) => [discourse.thingOf(held), discourse.thingOf(holder)] as const);
  return new Map(
    things.flatMap(([held, holder]) => (held && holder && held !== holder ? [[held, holder] as const] : [])).reverse(),
  );
}

const isBarePronoun = (mention: Mention | undefined): boolean => mention?.pronoun === 'it' && !mention.antecedent;

const sole = <Item>(items: readonly Item[], key: (item: Item) => unknown): Item | undefined =>
  new Set(items.map(key)).size === 1 ? items[0] : undefined;

/** "One reading of its temperature" is two steps from the box that it is about. */
const MOST_HOLDERS = 3;

/** The one thing that the steps have worked on before a place in the text, in the section of the last of them. */
function soleHandled(stepEvents: readonly StepEvent[], before: number): Thing | undefined {
  const earlier = stepEvents.filter(({ event }) => event.at.start < before);
  const handled = earlier.flatMap(({ section, things }) =>
    section === earlier.at(-1)?.section ? (things[1] ?? []) : [],
  );
  return sole(handled, (thing) => thing);
}

export function quantitiesIn(
  textFrames: readonly Frame[],
  stepEvents: readonly StepEvent[],
  discourse: Discourse,
): Quantities {
  const frames = textFrames.flatMap(framesIn);
  const holders = holdersIn(frames, discourse);
  const senses = new Map(
    frames
      .flatMap(mentionsOf)
      .filter(({ pronoun }) => !pronoun)
      .map((one) => [discourse.thingOf(one), one.senses] as const),
  );
  const has = (thing: Thing, sense: 'quantity' | 'attribute'): boolean => senses.get(thing)?.includes(sense) === true;
  const isMeasure = (thing: Thing): boolean =>
    has(thing, 'quantity') || has(thing, 'attribute') || INTERACTION_NOUNS.of(thing.noun).includes('gauge');

  /** As far as the words themselves say. */
  function stated(thing: Thing, depth = 0): { attribute?: string | undefined; bearer?: Thing | undefined } {
    if (!isMeasure(thing) || depth > MOST_HOLDERS) return { bearer: thing };
    const holder =
      holders.get(thing) ??
      discourse.things.find((other) => thing.qualifiers.at(-1) === other.noun && !isMeasure(other));
    const above = holder
      ? stated(holder, depth + 1)
      : { bearer: thing.qualifiers.length > 0 && has(thing, 'attribute') ? thing : undefined };
    return { attribute: has(thing, 'attribute') ? thing.noun : above.attribute, bearer: above.bearer };
  }

  const compared = frames.filter(isAtom).flatMap((atom) => {
    const thing = atom.kind === 'comparison' ? discourse.thingOf(subjectOf(atom)) : undefined;
    const isNamed = !isBarePronoun(subjectOf(atom));
    const unit = atom.kind === 'comparison' && atom.limit.kind === 'measure' ? atom.limit.bounds[0]?.unit : undefined;
    const isBounded = atom.kind === 'comparison' && atom.limit.kind === 'measure';
    return thing ? [{ thing, isNamed, isBounded, unit, dimension: dimensionOf(unit), ...stated(thing) }] : [];
  });

  /** After "checks the claim", a bare "the amount" that is only ever compared with numbers is the claim's. */
  const impliedQuantity = memoised((thing: Thing): Quantity | undefined => {
    if (!has(thing, 'quantity') || thing.qualifiers.length > 0) return undefined;
    const mentions = frames.flatMap(mentionsOf).filter((one) => discourse.thingOf(one) === thing);
    const bearer = soleHandled(stepEvents, mentions[0]?.at.start ?? 0);
    const isOnlyCompared = mentions.length === compared.filter((one) => one.thing === thing && one.isBounded).length;
    // "A claim over 4000" speaks of its amount too. It may or may not speak of its "total".
    const isSame = (dimension: string): boolean =>
      thing.noun === 'amount' && compared.every((one) => one.thing !== thing || one.dimension === dimension);
    const isFree =
      bearer && !isMeasure(bearer) && compared.every((one) => one.bearer !== bearer || isSame(one.dimension));
    return isOnlyCompared && isFree ? { relation: safeName(thing.noun), bearer } : undefined;
  });

  /** What the phrase leaves unsaid is taken from the other comparisons of its dimension, if they all agree. */
  function quantityOf(thing: Thing, unit: string | undefined): Quantity {
    const own = stated(thing);
    const dimension = dimensionOf(unit ?? compared.find((one) => one.thing === thing && one.unit)?.unit);
    const alike = compared.filter((one) => one.dimension === dimension && (dimension !== '' || one.thing === thing));
    const attribute =
      own.attribute ??
      sole(
        alike.flatMap((one) =>
          one.attribute && (!one.bearer || !own.bearer || one.bearer.noun === own.bearer.noun) ? [one.attribute] : [],
        ),
        String,
      );
    const peers = alike.filter((one) => (one.attribute ?? attribute) === attribute);
    const bearer =
      own.bearer ??
      sole(
        peers.flatMap((one) => one.bearer ?? []),
        ({ noun }) => noun,
      );
    const named = peers.find((one) => one.attribute !== undefined)?.thing;
    if (!bearer) return (named ? undefined : impliedQuantity(thing)) ?? { relation: 'amount', bearer: named ?? thing };
    const name = attribute ?? NAMES[dimension] ?? (/^\p{Ll}/u.test(dimension) ? dimension : 'amount');
    return { relation: isMeasure(bearer) ? 'amount' : safeName(name), bearer };
  }

  const tested = new Set(
    compared
      .map(({ thing, unit }) => quantityOf(thing, unit))
      .map(({ relation, bearer }) => `${relation} ${bearer.noun}`),
  );
  return {
    of(mention, unit) {
      // "If it is over 24 °C" is about the one temperature that the text names.
      const named =
        isBarePronoun(mention) && unit
          ? compared.filter((one) => one.isNamed && one.dimension === dimensionOf(unit))
          : [];
      const thing = sole(named, (one) => one.thing)?.thing ?? discourse.thingOf(mention);
      return thing && quantityOf(thing, unit);
    },
    isTested: ({ relation, bearer }) => tested.has(`${relation} ${bearer.noun}`),
    holderOf: (thing) => holders.get(thing),
  };
}
