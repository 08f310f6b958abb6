// What a pronoun can mean by its form alone: "she" a person, "they" several things or one party. A cost of 0 is a
// perfect fit.
import type { Pronoun } from '../../english/frames/frame.js';
import { roleOf } from '../../english/frames/walk.js';
import { REFERENCE_WORDS } from '../../english/lexicon/references.js';
import type { Antecedent } from './memory.js';
import type { Occurrence } from './occurrences.js';
import type { Animacy } from './things.js';

/** What a reference may stand for, and what each sort of thing costs it. A sort that is missing cannot be meant. */
export type Fit = Partial<Record<Animacy, number>>;

export interface Agreement {
  readonly fit: Fit;
  /** The cost of a mention in the singular and in the plural; undefined where that cannot be meant. */
  readonly number: (antecedent: Antecedent, animacy: Animacy) => number | undefined;
}

const PERSON: Fit = { person: 0, someone: 0, either: 2, animal: 2, agent: 1.5, organisation: 2.5 };
const ACTING_THING: Fit = {
  // A protocol calls its sender and its coordinator "it".
  person: 1.8,
  system: 0,
  organisation: 0,
  agent: 0,
  someone: 1,
  either: 1.2,
  process: 2.5,
  animal: 1.2,
  thing: 1.2,
};
/** For "it must reconnect", which is also said of dough that must rest. */
const { person: _, ...OBLIGED } = ACTING_THING;
const THING: Fit = {
  thing: 0,
  animal: 0,
  process: 1.5,
  system: 0.8,
  agent: 1.4,
  someone: 2.5,
  either: 1,
  organisation: 2.5,
};
/** For a possessive such as "its". An organisation is an unlikely object of a step, but a likely owner. */
const OWNER: Fit = { ...THING, organisation: 0.8, agent: 0.8, someone: 1.5, person: 1.5 };
const ACTING: Fit = { person: 0, someone: 0, either: 1, organisation: 0, agent: 0, system: 0.3, animal: 2, thing: 4 };
const ANY: Fit = {
  thing: 0,
  animal: 0,
  process: 1.5,
  person: 0.5,
  someone: 0.5,
  either: 0.5,
  system: 0.8,
  agent: 1,
  organisation: 1.2,
};
const AGENT: Fit = { person: 0, someone: 0, either: 1, organisation: 0, agent: 0, system: 0.3 };

const singular: Agreement['number'] = ({ plural, unnumbered }) => (plural && !unnumbered ? undefined : 0);
/** A step that leaves its object unsaid seldom means several things at once. */
const either: Agreement['number'] = ({ plural, things }) => (plural && things.length > 1 ? 3 : 0);
const several: Agreement['number'] = ({ plural, unnumbered }) => (plural || unnumbered ? 0 : undefined);
/** "They" may be one person or organisation. */
const plural: Agreement['number'] = (antecedent, animacy) => {
  if (antecedent.plural || antecedent.unnumbered) return 0;
  if (animacy === 'either' || animacy === 'agent') return 2;
  return ['person', 'someone', 'organisation'].includes(animacy) ? 0.6 : undefined;
};

/** "They are happy", "helps them apply", "offers them a refund". */
export const needsSomeone = ({ mention, place, clause: { atom } }: Occurrence): boolean =>
  atom && place === 'indirect'
    ? roleOf(atom, 'recipient')?.filler === mention
    : atom?.kind === 'state'
      ? place === 'subject' && REFERENCE_WORDS.of(atom.predicate).includes('feeling')
      : place === 'object' &&
        atom?.kind === 'event' &&
        (atom.senses.includes('telling') || (atom.senses.includes('directing') && atom.content !== undefined));

export function agreementOf(pronoun: Pronoun, occurrence: Occurrence): Agreement {
  const { place, possessive, clause } = occurrence;
  const { atom } = clause;
  const verb = place === 'subject' && !clause.inert && atom?.kind === 'event' ? atom : undefined;
  const acts =
    verb !== undefined &&
    ((roleOf(verb, 'object', 'recipient') ?? verb.content) !== undefined || verb.senses.includes('answering'));
  // "They match the total" and "they pose a risk" are said of things as well.
  const describes = verb?.senses.some((one) => one === 'stative' || (one === 'bearing' && !verb.modal));
  const isObliged = verb?.modal !== undefined && clause.marker === undefined && !describes;
  if (pronoun === 'he' || pronoun === 'she' || pronoun === 'person') return { fit: PERSON, number: singular };
  const isSeveral = pronoun === 'both' || (place === 'subject' && atom?.marks.includes('together'));
  if (pronoun === 'they' || pronoun === 'both')
    return {
      fit: (acts && !describes) || needsSomeone(occurrence) ? ACTING : ANY,
      number: isSeveral ? several : plural,
    };
  if (pronoun === 'these') return { fit: THING, number: plural };
  return { fit: acts ? ACTING_THING : isObliged ? OBLIGED : possessive ? OWNER : THING, number: singular };
}

export const agreementOfOmitted = (isAgent: boolean): Agreement => ({ fit: isAgent ? AGENT : THING, number: either });
