// All that is known of a document before any of its sentences becomes a statement.
import type { Atom, Frame, Mention } from '../../english/frames/frame.js';
import { framesIn, isAtom } from '../../english/frames/walk.js';
import { type Section, sentencesIn } from '../../english/layout/layout.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import { type Discourse, discourseOf } from '../discourse/discourse.js';
import type { Weights } from '../linear.js';
import { isGeneral } from '../uses/rule-forms.js';
import { type Uses, usesOf } from '../uses/uses.js';
import { type Casts, castsIn } from './casts.js';
import { stateNamesIn } from './changes.js';
import { type Deed, deedsIn } from './deeds.js';
import { type Enumerations, enumerationsIn } from './enumerations.js';
import { type Quantities, quantitiesIn } from './quantities.js';
import { type Procedures, proceduresOf } from './sections.js';

export interface Scene {
  readonly domain: Domain;
  readonly discourse: Discourse;
  readonly enumerations: Enumerations;
  readonly quantities: Quantities;
  readonly casts: Casts;
  readonly procedures: Procedures;
  readonly uses: Uses;
  readonly deeds: readonly Deed[];
  /** The text states a rule. */
  readonly ruled: boolean;
  /** Every atom of the document, at any depth. */
  readonly atoms: readonly Atom[];
  /** The phrases whose quantifier or restriction a statement around this one has already taken care of. */
  readonly scoped?: ReadonlySet<Mention>;
  /** A state is named by the text's very word, and not as the absence of its opposite. */
  readonly literal?: boolean;
}

export function sceneOf(
  sections: readonly Section[],
  domain: Domain,
  mayNameSomeone: (noun: string) => boolean,
  weights: Weights,
): Scene {
  const told: Frame[] = sections
    .flatMap(({ elements }) => sentencesIn(elements))
    .flatMap(({ frames }) => frames.parts.map(({ frame }) => frame));
  const atoms = told.flatMap(framesIn).filter(isAtom);
  const stateNames = stateNamesIn(told);
  const discourse = discourseOf(sections, { domain, mayNameSomeone, isGeneral, stateNames });
  const enumerations = enumerationsIn(told, stateNames, discourse, domain);
  const verbs = new Set(atoms.flatMap((atom) => (atom.kind === 'event' ? [safeName(atom.verb)] : [])));
  const procedures = proceduresOf(sections, verbs, domain);
  const uses = usesOf(sections, {
    domain,
    discourse,
    enumerations,
    weights,
    callsSection: (atom) => procedures.sectionCalledBy(atom) !== undefined,
  });
  const deeds = deedsIn(sections, (atom) => uses.get(atom)?.kind === 'step', { domain, discourse });
  return {
    domain,
    discourse,
    enumerations,
    quantities: quantitiesIn(told, discourse),
    casts: castsIn(told, uses, discourse),
    procedures,
    uses,
    deeds,
    ruled: [...uses.values()].some(({ kind }) => kind === 'rule'),
    atoms,
  };
}
