// Separation of duties: whoever does one step may not do another.
import type { Atom, Event, Mention } from '../../english/frames/frame.js';
import { framesIn, mainAtoms, membersOf, mentionAs, mentionsIn, subjectOf } from '../../english/frames/walk.js';
import { participle } from '../../english/participle.js';
import { type Prohibition, THING } from '../../language/tree.js';
import { anything, applied, binary, named, placemarker } from '../expressions.js';
import { type Deed, performers } from '../setting/deeds.js';
import type { Scene } from '../setting/scene.js';
import { type Claim, isDeed, isDenied, means } from '../uses/claims.js';

const hasQuality = (mention: Mention, sense: 'own' | 'different' | 'same'): boolean =>
  mention.modifiers.some(({ senses }) => senses.includes(sense));

/** The steps that do an event, whoever does them. */
const doersOf = (event: Event, scene: Scene): Deed[] =>
  performers({ ...event, roles: [] }, scene.deeds, scene).filter(({ awaited }) => !awaited);

/** The two sets of steps that a rule keeps apart, if it is worded so. */
function sidesOf({ atom, links }: Claim, scene: Scene): Deed[][] {
  const mentions = mentionsIn(atom);
  const inner = framesIn(atom)
    .filter((one) => one !== atom)
    .filter(isDeed);
  if (links.length > 0) return [];
  // "The person who counts it must not be the person who banks it", "…must be different people".
  if (atom.kind === 'state') {
    const isApart = isDenied(atom) !== membersOf(atom.value).some((one) => hasQuality(one, 'different'));
    return isApart && atom.predicate === '' ? inner.map((one) => doersOf(one, scene)) : [];
  }
  if (!isDeed(atom)) return [];
  const own = doersOf(atom, scene);
  // "Only someone other than the requester may grant it."
  const excepted = mentionAs({ roles: subjectOf(atom)?.attachments ?? [] }, 'except');
  if (atom.marks.includes('sole'))
    return excepted?.does ? [own, scene.deeds.filter(({ verb }) => verb === excepted.does)] : [];
  if (!isDenied(atom)) return [];
  // "Nobody may approve their own claim."
  const owned = scene.discourse.thingOf(mentions.find((one) => hasQuality(one, 'own')));
  const makes = ({ event, things }: Deed): boolean =>
    means(event, 'originating') && things[1]?.some(({ noun }) => noun === owned?.noun) === true;
  if (owned) return [own, scene.deeds.filter(makes)];
  // "No one may inspect a repair that he or she made."
  return inner.length === 1 && inner.every(isBySamePerson) ? [own, ...inner.map((one) => doersOf(one, scene))] : [];
}

function isBySamePerson(atom: Atom): boolean {
  const pronoun = mentionAs(atom, 'actor')?.pronoun;
  return !isDenied(atom) && (pronoun === 'he' || pronoun === 'she' || pronoun === 'they' || pronoun === 'person');
}

/** A step's doer is someone in particular. "An engineer" and "the other one" may be anyone. */
function isByNamed({ players: [doer] }: Deed, scene: Scene): boolean {
  const isNamed = (one: Mention): boolean =>
    (one.proper || one.determiner === 'definite') &&
    !one.pronoun &&
    !one.plural &&
    !scene.casts.of(one) &&
    one.restrictions.flatMap(mainAtoms).length + one.attachments.length === 0 &&
    one.modifiers.every(({ kind }) => kind === 'noun' || one.proper);
  return membersOf(doer).length > 0 && membersOf(doer).every(isNamed);
}

export interface Separation {
  readonly rule: Prohibition;
  /** Each of the steps says just who does it. Otherwise the rule cannot be checked. */
  readonly isCheckable: boolean;
}

export function separationOf(claim: Claim, scene: Scene): Separation | undefined {
  const sides = sidesOf(claim, scene);
  const [first, later] = sides
    .flatMap((deeds) => deeds.slice(0, 1))
    .sort((a, b) => a.event.at.start - b.event.at.start);
  if (sides.length !== 2 || !first || !later || first.verb === later.verb) return undefined;
  const { span, at } = claim.atom;
  const event = { name: later.verb, at, args: [placemarker('doer', THING, at), anything(at)], extras: [] };
  // Said of "someone who is the doer", the first step is one that happens, though never by the doer in a sound text.
  const done = applied(participle(first.verb), [named('other', at), anything(at)], at, span);
  const body = binary('and', done, binary('=', named('other', at), named('doer', at)));
  const condition = { kind: 'some', binder: placemarker('other', THING, at), body, span } as const;
  const hasOneObject = (deeds: readonly Deed[]): boolean =>
    new Set(deeds.map(({ things }) => things[1]?.[0]?.noun)).size === 1;
  const isCheckable = sides.every((deeds) => hasOneObject(deeds) && deeds.every((deed) => isByNamed(deed, scene)));
  return { rule: { kind: 'prohibition', comments: [], span, event, condition }, isCheckable };
}
