// What each pronoun, and each omitted role, agrees with.
import type { Clause } from '../../english/clauses/clause.js';
import type { Fit, Reference } from './salience.js';
import type { Position } from './things.js';

type Agreement = Pick<Reference, 'fit' | 'number'>;

const PERSON: Fit = { person: 0, someone: 0, either: 2, agent: 2, organisation: 1.8, system: 4 };
const ACTING_THING: Fit = { system: 0, organisation: 0, agent: 0, someone: 1, either: 1.2, process: 1.5, thing: 1.2 };
const THING: Fit = { thing: 0, process: 1.5, system: 0.8, agent: 2, someone: 2.5, either: 1, organisation: 2.5 };
const ACTING: Fit = { person: 0, someone: 0, either: 1, organisation: 0, agent: 0, system: 0.3, thing: 4 };
const ANY: Fit = {
  thing: 0,
  process: 1.5,
  person: 0.5,
  someone: 0.5,
  either: 0.5,
  system: 0.8,
  agent: 1,
  organisation: 1.2,
};
const AGENT: Fit = { person: 0, someone: 0, either: 1, organisation: 0, agent: 0, system: 0.3 };

const singular: Agreement['number'] = ({ plural }) => (plural ? undefined : 0);
/** A step that leaves its object unsaid seldom means several things at once. */
const either: Agreement['number'] = ({ plural, things }) => (plural && things.length > 1 ? 3 : 0);
/** "They" may be one person or organisation. */
const plural: Agreement['number'] = (mention, animacy) => {
  if (mention.plural) return 0;
  return ['person', 'someone', 'either', 'organisation', 'agent'].includes(animacy) ? 0.6 : undefined;
};

/** The people that a text speaks to or for, who are never named. */
export const SPEAKERS: readonly (readonly [RegExp, string])[] = [
  [/^(you|your|yourself|yourselves)$/, 'reader'],
  [/^(i|me|my|myself)$/, 'author'],
  [/^(we|us|our|ourselves)$/, 'we'],
];

export function agreementOf(pronoun: string, position: Position, clause: Clause): Agreement {
  const governs = clause.object ?? clause.complement ?? clause.indirect;
  const acts = position === 'subject' && !clause.passive && clause.verb !== 'be' && governs !== undefined;
  if (/^(he|him|his|she|her)$/.test(pronoun)) return { fit: PERSON, number: singular };
  if (/^(they|them|their|both)$/.test(pronoun))
    return { fit: acts || pronoun === 'their' ? ACTING : ANY, number: plural };
  if (/^(these|those)$/.test(pronoun)) return { fit: THING, number: plural };
  return { fit: acts ? ACTING_THING : THING, number: singular };
}

export const agreementOfOmitted = (isAgent: boolean): Agreement => ({ fit: isAgent ? AGENT : THING, number: either });
