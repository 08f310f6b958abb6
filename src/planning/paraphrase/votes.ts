// Several who each give an answer: "Each member votes yes or no. If all three have voted yes, …"

import type { Event, Frame, Measure, Mention, Nominal, Role, RoleFiller } from '../../english/frames/frame.js';
import {
  isAtom,
  membersOf,
  mentionAs,
  mentionsIn,
  ownerOf,
  roleFor,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS, INTERACTION_VERBS, INTERACTION_WORDS } from '../../english/lexicon/interactions.js';
import { isQuantified, sizeIn } from '../setting/team-size.js';
import { type Rewrite, stateFrame, withoutDescription, wordingFrom } from './rewrite.js';

/** "In favour" and "for" are "yes". */
const answerNamed = (words: string): string =>
  INTERACTION_WORDS.of(words.toLowerCase()).find((one) => one === 'yes' || one === 'no') ?? words.toLowerCase();

function asAnswer(mention: Mention, words: string = mention.word): Mention {
  const word = answerNamed(words);
  const { pronoun: _, ...plain } = withoutDescription(mention);
  return {
    ...plain,
    word,
    noun: word,
    modifiers: [],
    determiner: 'bare',
    adjectival: false,
    proper: false,
    plural: false,
  };
}

const isWord = (filler: RoleFiller | undefined): boolean =>
  membersOf(filler).length > 0 &&
  membersOf(filler).every((one) => answerNamed(one.word) !== one.word || INTERACTION_WORDS.of(one.word).length > 0);

/** What is said becomes the object, so that a condition can ask who said it. */
function withAnswer(event: Event): Event {
  if (!INTERACTION_VERBS.of(event.verb).includes('declaring')) return event;
  const sided = event.roles.find(
    ({ name, text }) => event.verb === 'vote' && [name, text].some((one) => INTERACTION_WORDS.of(one).length > 0),
  );
  const given = event.roles.find(({ name, filler }) => (name === 'object' || name === 'with') && isWord(filler));
  const said = event.result ?? (sided ?? given)?.filler;
  const words =
    sided && !event.result ? (INTERACTION_WORDS.of(sided.name).length > 0 ? sided.name : sided.text) : undefined;
  const [first, ...rest] = membersOf(said).map((one) => asAnswer(one, words));
  if (!said || !first || (event.verb !== 'vote' && !given && roleOf(event, 'object'))) return event;
  const answer: RoleFiller = said.kind === 'coordination' ? { ...said, members: [first, ...rest] } : first;
  const { result: _, ...plain } = event;
  const others = event.roles.filter((one) => one !== sided && one !== given && one.name !== 'object');
  return { ...plain, roles: [...others, roleFor('object', answer)] };
}

/** "All three" and "each of the three" have a number where their noun should be. */
export const isNounless = ({ word, count, total, text }: Mention): boolean =>
  (count !== undefined || total !== undefined) &&
  (word === '' || INTERACTION_WORDS.of(word).includes('nounless') || !/\p{L}/u.test(text));

/** Some members of a group, in the place of the words that leave its noun out. */
const ofGroup = (group: Mention, words: Mention | Measure, particulars: Partial<Mention>): Mention => ({
  ...withoutDescription(group),
  ...wordingFrom(words),
  at: words.kind === 'mention' ? words.at : words.span,
  partitive: true,
  ...particulars,
});

function withNoun(mention: Mention, groups: readonly Mention[]): Mention {
  const owner = ownerOf(mention);
  const whole = groups.find(({ noun }) => noun === owner?.noun) ?? (owner && !owner.pronoun ? undefined : groups[0]);
  if (whole && INTERACTION_NOUNS.of(mention.noun).includes('majority'))
    return ofGroup(whole, mention, {
      determiner: 'indefinite',
      count: [{ operator: '>', value: Math.floor((sizeIn(whole) ?? 0) / 2) }],
    });
  const size = mention.total ?? mention.count?.[0]?.value;
  const group = groups.find((one) => sizeIn(one) === size) ?? groups[0];
  const isOfThem = mention.pronoun === 'they' && mention.partitive === true && groups.length === 1;
  const isEach = mention.word.toLowerCase() === 'each' && groups.length === 1;
  if (!group || !(isNounless(mention) || isOfThem || isEach)) return mention;
  const { determiner, count, restrictions, remarks } = mention;
  const modifiers = mention.modifiers.filter(({ senses }) => senses.includes('other'));
  return ofGroup(group, mention, { determiner, restrictions, remarks, modifiers, ...(count && { count }) });
}

const isVote = (mention: Mention | undefined): mention is Mention =>
  mention !== undefined && INTERACTION_NOUNS.of(mention.noun).includes('vote');

/** "Without the votes of three trustees" is unless they have voted for it. */
function votesOf(frame: Nominal): Event | undefined {
  const [votes] = membersOf(frame.filler);
  const voters = isVote(votes) ? ownerOf(votes) : undefined;
  if (!votes || !voters) return undefined;
  const { predicate: _, ...plain } = stateFrame(voters, '', frame);
  return {
    ...plain,
    kind: 'event',
    verb: 'vote',
    senses: [],
    passive: false,
    roles: [roleFor('actor', voters), roleFor('object', asAnswer(votes, 'yes'))],
  };
}

/** "Each casts a vote", "four votes are in favour" and "there are three yes votes" all speak of members voting. */
function asVoting(frame: Frame, group: Mention): Event | undefined {
  if (frame.kind === 'nominal') return votesOf(frame);
  if (!isAtom(frame) || frame.kind === 'comparison') return undefined;
  const team = frame.kind === 'event' && !frame.passive ? mentionAs(frame, 'object') : undefined;
  const votes = isVote(team) && team.count?.[0]?.value !== 1 && team.plural ? team : subjectOf(frame);
  const voting = { ...frame, kind: 'event', verb: 'vote', senses: [], passive: false } as const;
  if (isVote(team) && !team.plural)
    return { ...voting, roles: [...frame.roles.filter(({ filler }) => filler !== team), ...team.attachments] };
  if (!isVote(votes) || !(votes.count ?? isQuantified(votes))) return undefined;
  const said =
    frame.kind === 'state' ? [frame.predicate, ...membersOf(frame.value).map(({ word }) => word)].join(' ').trim() : '';
  const words = [
    said,
    ...votes.modifiers.map(({ word }) => word),
    ...[...votes.attachments, ...frame.roles].map(({ text }) => text),
  ];
  const answer = words.find((one) => answerNamed(one) !== one || INTERACTION_WORDS.of(one).length > 0);
  const voters = ofGroup(group, votes, { determiner: votes.determiner, ...(votes.count && { count: votes.count }) });
  const at = { start: votes.at.start + 1, end: votes.at.end };
  return answer === undefined
    ? undefined
    : { ...voting, roles: [roleFor('actor', voters), roleFor('object', asAnswer({ ...votes, at }, answer))] };
}

export function votesIn(textFrames: readonly Frame[]): Rewrite {
  const counted = textFrames
    .flatMap(mentionsIn)
    .filter((one) => sizeIn(one) && one.plural && !one.pronoun && !isNounless(one));
  const groups = counted.filter((one, i) => counted.findIndex(({ noun }) => noun === one.noun) === i);
  const [only] = groups.length === 1 ? groups : [];
  // "If at least three agree"
  const asMembers = (role: Role): Role =>
    only && role.name === 'actor' && role.filler.kind === 'measure' && role.filler.bounds.every(({ unit }) => !unit)
      ? { ...role, filler: ofGroup(only, role.filler, { determiner: 'indefinite', count: role.filler.bounds }) }
      : role;
  return {
    mention: (mention) => withNoun(mention, groups),
    frame(frame) {
      const event = (only && asVoting(frame, only)) ?? frame;
      return event.kind === 'event' ? withAnswer({ ...event, roles: event.roles.map(asMembers) }) : frame;
    },
  };
}
