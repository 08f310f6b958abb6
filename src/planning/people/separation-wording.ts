// How a separation of duties is worded: whoever does one step may not do another.

import type { Atom, Event, Frame, Mention } from '../../english/frames/frame.js';
import {
  framesIn,
  linksOf,
  mainAtoms,
  membersOf,
  mentionAs,
  mentionsIn,
  roleOf,
  subjectOf,
} from '../../english/frames/walk.js';
import { INTERACTION_NOUNS } from '../../english/lexicon/interactions.js';
import { gerund } from '../../english/participle.js';
import { uniqueBy } from '../../source/collections.js';
import { isGeneric } from '../discourse/kinds.js';
import { isAbsent, isActivity, isDenied, means } from '../uses/claims.js';

/** The verb of a step. With none, it is whichever step gives rise to the thing: "their *own* claim", "its *author*". */
export interface SeparatedStep {
  readonly verb?: string;
}

export const hasQuality = ({ modifiers }: Mention, sense: 'own' | 'different' | 'same' | 'other'): boolean =>
  modifiers.some(({ senses }) => senses.includes(sense));

export const exceptedFrom = ({ attachments }: Mention): Mention[] =>
  membersOf(roleOf({ roles: attachments }, 'except')?.filler);

const isSamePerson = (mention: Mention | undefined): boolean =>
  mention !== undefined && ['he', 'she', 'they', 'person', 'self'].includes(mention.pronoun ?? '');

/** "…a case which *that judge* tried", "…a form that *you* filled in" */
const isPointedAt = (mention: Mention | undefined, people: readonly Mention[]): boolean =>
  mention?.pronoun === 'reader' ||
  (mention !== undefined &&
    !mention.antecedent &&
    !isGeneric(mention) &&
    people.some(({ noun }) => noun === mention.noun));

/** The step that a phrase knows someone by: "the requester", "the one who prepared it". `verbs` are those of the text's steps. */
export function identifyingStep(mention: Mention, verbs: ReadonlySet<string>): SeparatedStep | undefined {
  const done = mention.restrictions
    .flatMap(mainAtoms)
    .filter(isActivity)
    .find((one) => mentionAs(one, 'actor')?.antecedent && !isDenied(one));
  const doing = [...verbs].find((one) => mention.modifiers.some(({ word }) => word === gerund(one)));
  const verb = done?.verb ?? doing ?? (mention.does && verbs.has(mention.does) ? mention.does : undefined);
  return verb ? { verb } : INTERACTION_NOUNS.of(mention.noun).includes('author') ? {} : undefined;
}

/** "The check and the dispensing must be done by…" names its steps by their nouns. */
function dutiesTold(event: Event): SeparatedStep[] {
  const named = means(event, 'light', 'making')
    ? membersOf(roleOf(event, 'object')?.filler).flatMap(({ verb }) => verb ?? [])
    : [];
  return (named.length > 0 ? named : [event.verb]).map((verb) => ({ verb }));
}

/** The people whom an atom speaks of. */
const peopleIn = (atom: Atom): Mention[] =>
  atom.kind === 'state'
    ? [...membersOf(roleOf(atom, 'subject')?.filler), ...membersOf(atom.value)]
    : membersOf(roleOf(atom, 'actor')?.filler);

/** Whether the sentence says that two must differ, and not that they must be one. */
function keepsApart(frame: Frame, people: readonly Mention[]): boolean {
  const atoms = mainAtoms(frame);
  const differs =
    people.some(
      (one) => hasQuality(one, 'different') || one.determiner === 'another' || exceptedFrom(one).length > 0,
    ) ||
    atoms.some(
      (one) => one.kind === 'state' && (one.senses.includes('different') || roleOf(one, 'except') !== undefined),
    );
  const isBound = atoms.some(
    ({ modal, marks }) =>
      modal === 'must' || modal === 'shall' || modal === 'need' || marks.includes('sole') || marks.includes('only'),
  );
  const isRule = atoms.some(
    (one) => one.modal || one.tense === 'order' || one.marks.includes('never') || people.some(isAbsent),
  );
  return atoms.some(isDenied) ? !differs && isRule : differs && isBound;
}

/** The duties that a sentence keeps apart, if it does. They are two, or as many as its "three different people". */
export function separationIn(frame: Frame, verbs: ReadonlySet<string>): readonly SeparatedStep[] | undefined {
  const atoms = mainAtoms(frame);
  const people = [...new Set(atoms.flatMap(peopleIn))];
  const main = atoms.filter(isActivity);
  // "…a change that *they* wrote", "…if *she* prepared it"
  const own = framesIn(frame)
    .filter(isActivity)
    .filter(
      (one) =>
        !main.includes(one) &&
        !isDenied(one) &&
        (isSamePerson(mentionAs(one, 'actor')) || isPointedAt(mentionAs(one, 'actor'), people)),
    );
  const isOfOneDoer =
    people.some(
      (one) =>
        hasQuality(one, 'same') ||
        hasQuality(one, 'different') ||
        (isAbsent(one) && !hasQuality(one, 'other') && new Set(main.map(subjectOf)).size === 1),
    ) || atoms.some(({ marks }) => marks.includes('jointly'));
  const others = atoms.flatMap((one) =>
    one.kind === 'state' ? membersOf(roleOf(one, 'except', 'from', 'as')?.filler) : [],
  );
  const duties = uniqueBy<SeparatedStep>(
    [
      ...[...main, ...own].flatMap(dutiesTold),
      ...[...people, ...people.flatMap(exceptedFrom), ...others].flatMap((one) => identifyingStep(one, verbs) ?? []),
      // "Their own repairs" are those that they have made.
      ...mentionsIn(frame)
        .filter((one) => hasQuality(one, 'own'))
        .map(({ verb }) => (verb && verbs.has(verb) ? { verb } : {})),
    ],
    ({ verb }) => verb,
  );
  const size = people.find((one) => hasQuality(one, 'different'))?.count?.[0]?.value ?? 2;
  const isNarrowed = linksOf(frame).some(
    ({ marker, subordinate }) =>
      !['if', 'when', 'where'].includes(marker) ||
      !mainAtoms(subordinate).some((atom) => isActivity(atom) && own.includes(atom)),
  );
  const hasDoer = people.length > 0 || atoms.some((atom) => !subjectOf(atom));
  return duties.length === Math.max(size, 2) &&
    hasDoer &&
    !isNarrowed &&
    (main.length < 2 || isOfOneDoer) &&
    keepsApart(frame, people)
    ? duties
    : undefined;
}
