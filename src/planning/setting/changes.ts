// The ways of saying that a thing starts in a named state, or goes into one.

import type { Atom, Frame, Mention, Modifier, RoleFiller } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, membersOf, mentionsOf, roleOf, subjectRole } from '../../english/frames/walk.js';
import { VERBS } from '../../english/lexicon/senses.js';
import { type Claim, linked, means } from '../uses/claims.js';

export interface StateChange {
  readonly bearer: RoleFiller | undefined;
  /** The words of each state that it may go to, and of each that it must come from. */
  readonly to: readonly string[];
  readonly from: readonly string[];
  /** The phrase that names where it goes. */
  readonly target?: Mention | undefined;
  /** The words themselves show that these are states: "Auto mode", "becomes Paid". */
  readonly evident: boolean;
}

/** "Winter mode", "the Created state", "state IDLE". */
export function isStateNoun({ senses, modifiers, suffix, count, determiner }: Mention): boolean {
  const isNamed =
    modifiers.some((one) => !one.senses.includes('vacuous') && !one.senses.includes('contrastive')) ||
    suffix.length > 0 ||
    modifiers.some(({ capitalised }) => capitalised || (determiner === 'bare' && senses.includes('mode')));
  const isState = senses.includes('state') || modifiers.some((one) => one.senses.includes('state'));
  return isState && isNamed && !count && (determiner === 'bare' || determiner === 'definite');
}

const endsInCapital = ({ text }: Mention): boolean => / \p{Lu}\p{Ll}+$/u.test(text);

/** The name of a state, without the word "mode" or "state". */
export function stateWordsOf(mention: Mention): string {
  const isQuality = ({ capitalised, kind }: Modifier): boolean =>
    endsInCapital(mention) && mention.determiner === 'indefinite' && !capitalised && kind !== 'noun';
  const words = mention.modifiers
    .filter((one) => !one.senses.includes('state') && !isQuality(one))
    .map(({ word }) => word);
  return [...words, ...(mention.senses.includes('state') ? [] : [mention.word]), ...mention.suffix].join(' ');
}

const isName = (mention: Mention): boolean =>
  isStateNoun(mention) ||
  mention.adjectival === true ||
  (mention.determiner === 'indefinite' && endsInCapital(mention)) ||
  (!mention.pronoun && /^\p{Lu}{3,}$/u.test(mention.text)) ||
  (mention.determiner === 'bare' && !mention.pronoun && !mention.plural && /^\p{Lu}/u.test(mention.text)) ||
  (mention.proper && !mention.pronoun && !mention.possessor && mention.determiner !== 'definite');

const namesIn = (filler: RoleFiller | undefined): Mention[] =>
  membersOf(filler).every(isName) ? membersOf(filler) : [];

const isBareState = (filler: RoleFiller | undefined): boolean =>
  membersOf(filler).some((one) => one.senses.includes('state') && !isStateNoun(one));

/** What an atom would change, if its words do name states. */
export function changeIn(atom: Atom): StateChange | undefined {
  const subject = subjectRole(atom)?.filler;
  if (atom.kind === 'state' && atom.marks.includes('becoming')) {
    const names = namesIn(atom.value);
    return {
      bearer: subject,
      to: atom.value ? names.map(stateWordsOf) : [atom.predicate],
      from: [],
      target: names[0],
      evident: names.length > 0,
    };
  }
  if (atom.kind !== 'event') return undefined;
  if (!means(atom, 'changing', 'booting') && !VERBS.of(atom.verb.split(' ')[0] ?? '').includes('changing'))
    return undefined;
  const [object, recipient] = [roleOf(atom, 'object')?.filler, roleOf(atom, 'recipient')?.filler];
  const led = [
    roleOf(atom, 'to', 'back to', 'into', 'as', 'in')?.filler,
    atom.result,
    ...(atom.tense === 'gerund' ? [roleOf(atom, 'with')?.filler] : []),
  ]
    .map(namesIn)
    .find((names) => names.length > 0);
  // "Starts out pending"
  const [outset] = atom.verb === 'start out' && object?.kind === 'mention' ? [[{ ...object, adjectival: true }]] : [];
  const names = led ?? outset ?? (recipient || means(atom, 'entering', 'reaching') ? namesIn(object) : []);
  // "When the signal arrives in Night mode" says when, and takes nothing there.
  if (names.length === 0 || (means(atom, 'arriving') && names.some(({ senses }) => senses.includes('mode'))))
    return undefined;
  const [owner] = membersOf(object).flatMap((one) =>
    isBareState(object) ? (one.possessor ?? membersOf(one.attachments[0]?.filler)) : [],
  );
  const bearer = led ? (owner ?? (isBareState(object) ? subject : (object ?? subject))) : (recipient ?? subject);
  const from = namesIn(roleOf(atom, 'from')?.filler);
  const evident =
    names.some(isStateNoun) || isBareState(object) || (from.length > 0 && !object && means(atom, 'transitioning'));
  return { bearer, to: names.map(stateWordsOf), from: from.map(stateWordsOf), target: names[0], evident };
}

/** The atom that says how something starts: "starts in Idle mode", "is initially empty", ", starting with Available". */
export function startOf(claim: Claim): Atom | undefined {
  const { atom } = claim;
  const isGiven =
    atom.marks.includes('initially') ||
    atom.roles.some(
      ({ name, filler }) => name !== 'subject' && membersOf(filler).some(({ senses }) => senses.includes('outset')),
    );
  if (isGiven && (atom.kind !== 'event' || atom.passive || means(atom, 'having'))) return atom;
  // "The balance is $100."
  const isAmount =
    atom.kind === 'comparison' &&
    atom.limit.kind === 'measure' &&
    atom.limit.bounds.every(({ operator }) => operator === '=');
  if (
    isAmount &&
    !atom.modal &&
    !atom.negated &&
    linked(claim, 'if', 'unless').length === 0 &&
    atom.tense === 'present'
  )
    return atom;
  const starts = (one: Atom): boolean => {
    if (one.kind !== 'event' || !means(one, 'booting') || (roleOf(one, 'object') && !one.passive)) return false;
    const isLeft = membersOf(roleOf(one, 'with')?.filler).some(
      ({ restrictions, count, verb, determiner }) =>
        restrictions.some(({ text }) => !text.includes(' ')) || ((count !== undefined || determiner === 'no') && !verb),
    );
    return isLeft || changeIn(one) !== undefined || roleOf(one, 'at')?.filler.kind === 'measure';
  };
  const opened = linked(claim, 'with').flatMap(({ subordinate }) => mainAtoms(subordinate));
  return linked(claim, 'if', 'when', 'after').length > 0 ? undefined : [atom, ...opened].find(starts);
}

/** The words that a text uses as names of states. A capital alone is not enough, unless the text has states anyway. */
export function stateNamesIn(frames: readonly Frame[]): Set<string> {
  const all = frames.flatMap(framesIn);
  const atoms = all.filter(isAtom);
  // What a trigger tells of is the world's doing: "when the room becomes cold".
  const triggers = new Set(all.flatMap((one) => (one.kind === 'link' ? mainAtoms(one.subordinate) : [])));
  const changes = atoms.flatMap((atom) =>
    [changeIn(atom) ?? []].flat().filter(({ evident }) => evident || !triggers.has(atom)),
  );
  const hasStart = atoms.some(
    (atom) => means(atom, 'booting') && !means(atom, 'issuing') && changeIn(atom) && !roleOf(atom, 'object'),
  );
  const hasStates = (hasStart && changes.length > 1) || changes.filter(({ evident }) => evident).length > 1;
  const named = changes.filter(({ evident }) => evident || hasStates).flatMap(({ to, from }) => [...to, ...from]);
  const tested = atoms.flatMap((atom) =>
    atom.kind === 'state' && atom.predicate !== '' ? membersOf(atom.value).filter(isStateNoun) : [],
  );
  // "A Draft prescription", where it is a prescription that changes state.
  const bearers = new Set(
    changes.flatMap(({ bearer }) => membersOf(bearer)).flatMap(({ noun, pronoun }) => (pronoun ? [] : [noun])),
  );
  const described = hasStates
    ? all.flatMap(mentionsOf).filter((one) => bearers.has(one.noun) && one.determiner === 'indefinite')
    : [];
  const before = described
    .flatMap(({ modifiers }) => modifiers.filter(({ capitalised }) => capitalised).map(({ word }) => word))
    .filter((word) => !named.some((name) => name.split(' ').includes(word)));
  const listed = hasStates ? all.flatMap(mentionsOf).filter(isStateNoun) : [];
  return new Set([...named, ...before, ...[...tested, ...listed].map(stateWordsOf)].filter(Boolean));
}
