// A pronoun that stands before the subject that it means: "When it has finished its work, the client logs out."

import { withInner } from '../../english/frames/walk.js';
import type { Ranking } from './candidates.js';
import type { Occurrence } from './occurrences.js';
import { isActing } from './occurrences.js';
import { leansToDoer } from './possessives.js';
import { animacyOf, fitsWell, type ReferenceContext } from './salience.js';
import type { Thing, Things } from './things.js';

/** The subject of the main clause, for a pronoun that comes before it. */
export function subjectAhead({ mention }: Occurrence, occurrences: readonly Occurrence[]): Occurrence | undefined {
  const subject = occurrences.find(({ place, clause }) => place === 'subject' && clause.marker === undefined);
  const isAhead = subject && mention.at.end < subject.mention.span.start && !subject.clause.inert;
  return isAhead && withInner(subject.mention).every(({ pronoun }) => !pronoun) ? subject : undefined;
}

/** `behind` is what the pronoun could mean of all that came before it. */
export function looksAhead(reference: ReferenceContext, subject: Thing, behind: Ranking, things: Things): boolean {
  const { pronoun, possessed, clause, place, sentence } = reference;
  const animacy = pronoun === 'it' && things.isParty(subject) ? 'someone' : things.animacy(subject);
  const isPersonal = pronoun === 'he' || pronoun === 'she' || pronoun === 'person';
  const agrees =
    animacy !== 'thing' &&
    animacy !== 'time' &&
    (isPersonal ? fitsWell(reference, animacy) || animacy === 'either' : pronoun === 'they' || animacy !== 'person') &&
    subject.plural === (pronoun === 'they');
  if (!agrees || behind.candidates.some(({ antecedent }) => antecedent.sentence === sentence)) return false;
  const hasRival = behind.candidates.some(({ antecedent }) =>
    antecedent.things.some((thing) => fitsWell(reference, animacyOf(reference, antecedent, thing, things))),
  );
  if (possessed) {
    // "On its arrival, the system scans the parcel."
    const isOfSubject = clause.subject !== undefined && clause.subject.span.start > possessed.span.start;
    return (
      isOfSubject && (!hasRival || (leansToDoer(reference) && (clause.atom?.tense !== 'present' || !possessed.verb)))
    );
  }
  return place === 'subject' && !clause.inert && (!hasRival || (pronoun === 'it' && isActing(clause.atom)));
}
