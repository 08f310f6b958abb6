// Several of a role: "three reviewers", of whom the text then says "each", "all" or "any".

import type { Determiner, Frame, Mention } from '../../english/frames/frame.js';
import { linksOf, membersOf, mentionAs, mentionsIn, roleOf } from '../../english/frames/walk.js';
import { safeName, typeName } from '../../language/names.js';
import { groupBy } from '../../source/collections.js';
import type { Discourse } from '../discourse/discourse.js';
import { isOneCase } from '../paraphrase/likely-rules.js';
import { receiversIn } from '../paraphrase/messages.js';
import type { Claim } from '../uses/claims.js';
import { claimsIn, isAbsent, means } from '../uses/claims.js';
import type { Use, Uses } from '../uses/use.js';
import { isQuantified, sizeIn, type Team } from './team-size.js';

export interface Teams {
  readonly all: readonly Team[];
  of(mention: Mention | undefined): Team | undefined;
}

/** What is already known of who acts. */
interface Given {
  /** By their noun. */
  readonly teams: ReadonlyMap<string, Team>;
  /** Whether a phrase means one particular member, and not each or any of them. */
  isParticular(mention: Mention): boolean;
}

/** More members than this make a check too long to be of use. */
const LARGEST_TEAM = 6;

/** What a text says of one noun. */
interface Usage {
  /** The text tells of one case. */
  readonly isShort: boolean;
  readonly all: readonly Mention[];
  /** Those of its phrases that stand in a rule, in a condition, and as the doer of a step. */
  readonly ruled: readonly Mention[];
  readonly tested: readonly Mention[];
  readonly doers: readonly Mention[];
}

const hasAny = (mentions: readonly Mention[], ...determiners: Determiner[]): boolean =>
  mentions.some(({ determiner, pronoun }) => !pronoun && determiners.includes(determiner));

/** How many the text says that there are. The count in "two migrations never run at once" does not say. */
function statedSize({ all, ruled }: Usage): number | undefined {
  // "Five *consecutive* bottles" are some of many.
  const isRun = ({ modifiers }: Mention): boolean => modifiers.some(({ senses }) => senses.includes('consecutive'));
  const counted = all
    .filter((one) => !isRun(one))
    .find(
      (one) =>
        sizeIn(one) &&
        !one.pronoun &&
        !one.senses.some((sense) => sense === 'kind' || sense === 'state') &&
        (!ruled.includes(one) || one.determiner !== 'indefinite' || one.total) &&
        all.some((other) => other !== one && (isQuantified(other) || !other.plural)),
    );
  // "Both spouses" and "either spouse" are of two.
  return counted ? sizeIn(counted) : hasAny(all, 'both') && hasAny(all, 'any', 'no') ? 2 : undefined;
}

/** "No parcel may…" is of any one parcel. "Unless all parcels…" and "in which any parcel…" are of several. */
const isOfSeveral = (one: Mention): boolean => hasAny([one], 'each', 'all', 'any') || (isAbsent(one) && one.plural);

/** With no number: "Each participant votes. If any has refused, …", or "if any query is open" beside "if every query is closed". */
const isRangedOver = ({ isShort, all, tested, doers, ruled }: Usage): boolean =>
  (hasAny(doers, 'each') && tested.some(isQuantified)) ||
  (isShort &&
    hasAny(all, 'each', 'all') &&
    ruled.some(isOfSeveral) &&
    tested.some(
      (one) =>
        !ruled.includes(one) &&
        (one.plural || one.count || ruled.some(({ partitive }) => partitive)) &&
        isQuantified(one),
    )) ||
  (hasAny(tested, 'each', 'all') && hasAny(tested, 'any', 'not-all'));

function teamOf(noun: string, usage: Usage, isReceiver: boolean): Team | undefined {
  const team = { name: safeName(noun), type: typeName(noun) };
  const size = statedSize(usage);
  const isToldApart = usage.ruled.length + usage.tested.length + usage.doers.length > 0;
  if (size && size <= LARGEST_TEAM && isToldApart) return { ...team, size };
  // A few can stand for many, as long as nothing asks for a number of them.
  const isCounted = ({ count, determiner }: Mention): boolean =>
    determiner !== 'all' && determiner !== 'no' && (count?.[0]?.value ?? 0) > 1;
  const isTooMany =
    usage.all.some((one) => (sizeIn(one) ?? 0) > LARGEST_TEAM) && [...usage.ruled, ...usage.tested].some(isCounted);
  return isReceiver || (isRangedOver(usage) && !isTooMany) ? team : undefined;
}

/** Only a rule, a message or a test of what each has done can tell one member from another. */
export function teamsIn(textFrames: readonly Frame[], uses: Uses, discourse: Discourse, given: Given): Teams {
  const nounOf = (mention: Mention | undefined): string | undefined => discourse.thingOf(mention)?.noun;
  const claims = textFrames.flatMap((frame) => claimsIn(frame));
  const having = (kind: Use['kind']): Claim[] => claims.filter(({ atom }) => uses.get(atom)?.kind === kind);
  const ruled = new Set(
    having('rule')
      .flatMap(({ atom, links }) => [atom, ...links.map(({ subordinate }) => subordinate)])
      .flatMap(mentionsIn),
  );
  const tested = new Set(textFrames.flatMap(linksOf).flatMap(({ subordinate }) => mentionsIn(subordinate)));
  const doers = new Set(having('step').map(({ atom }) => mentionAs(atom, 'actor')));
  const receivers = receiversIn(textFrames);
  // "Merges the two reports" is one step on a pair, and says nothing of how many reports there are.
  const joined = new Set(
    having('step')
      .flatMap(({ atom }) => (means(atom, 'joining') ? membersOf(roleOf(atom, 'object')?.filler) : []))
      .filter(({ count }) => count),
  );
  const each = new Set([...doers].flatMap((one) => (one?.determiner === 'each' && !one.pronoun ? [nounOf(one)] : [])));
  const polled = new Set([...tested].filter((one) => isQuantified(one) && each.has(nounOf(one))).map(nounOf));
  const isRuled = having('rule').length + receivers.size > 0;
  const isToldApart = (one: Mention): boolean => isRuled || (isOneCase(textFrames) && polled.has(nounOf(one)));
  const mentions = textFrames.flatMap(mentionsIn).filter((one) => !joined.has(one) && isToldApart(one));
  const teams = new Map<string | undefined, Team>(given.teams);
  for (const [noun, all] of groupBy(mentions, (one) => [nounOf(one)])) {
    const among = (set: ReadonlySet<Mention | undefined>): Mention[] => all.filter((one) => set.has(one));
    const usage = {
      isShort: isOneCase(textFrames),
      all,
      ruled: among(ruled),
      tested: among(tested),
      doers: among(doers),
    };
    const team = noun && !teams.has(noun) && teamOf(noun, usage, receivers.has(noun));
    if (team) teams.set(noun, team);
  }
  // The one who has just received something is no other.
  const isReceiver = (one: Mention): boolean =>
    receivers.has(one.noun) && !one.plural && !isQuantified(one) && !ruled.has(one);
  // "The upper gates" are not all the gates, where there are "the lower gates" too.
  const sortOf = ({ modifiers }: Mention): string =>
    modifiers
      .flatMap(({ word, kind, senses }) => (kind !== 'participle' && !senses.includes('other') ? [word] : []))
      .join(' ');
  const sorted = mentions.filter((one) => one.plural && one.determiner === 'definite' && sortOf(one) !== '');
  const isOneSort = (one: Mention): boolean =>
    sortOf(one) !== '' &&
    sorted.some((other) => other.noun === one.noun && sortOf(other) !== sortOf(one)) &&
    sorted.some((other) => other.noun === one.noun && sortOf(other) === sortOf(one));
  return {
    all: [...teams.values()],
    of: (mention) =>
      mention && (given.isParticular(mention) || isReceiver(mention) || isOneSort(mention))
        ? undefined
        : teams.get(nounOf(mention)),
  };
}
