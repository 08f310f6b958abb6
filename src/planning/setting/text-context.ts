// All that is known of a document before any of its sentences becomes a statement.

import type { Atom, Link, Mention } from '../../english/frames/frame.js';
import { framesIn, isAtom, linksOf, mainAtoms, mentionsIn, mentionsOf } from '../../english/frames/walk.js';
import { type Section, sentencesIn } from '../../english/layout/layout.js';
import { type Model, mayNameSomeone } from '../../english/syntax/model.js';
import type { Domain } from '../../language/domain.js';
import { safeName } from '../../language/names.js';
import { type Discourse, discourseOf, type Knowledge } from '../discourse/discourse.js';
import { workingNames } from '../discourse/working-names.js';
import type { Weights } from '../linear-model.js';
import { framesOfText } from '../paraphrase/rewrite.js';
import { type People, peopleIn } from '../people/people.js';
import { crowdIn, isAnyWhoNeeds } from '../sharing/crowd.js';
import { type Sharing, sharingIn } from '../sharing/sharing.js';
import { isGeneral } from '../uses/rule-forms.js';
import type { Use, Uses } from '../uses/use.js';
import { usesOf } from '../uses/uses.js';
import { stateNamesIn } from './changes.js';
import { dichotomiesIn } from './dichotomies.js';
import { type Enumerations, enumerationsIn } from './enumerations.js';
import { type Quantities, quantitiesIn } from './quantities.js';
import { type Procedures, proceduresOf } from './sections.js';
import { type StepEvent, stepEventsIn } from './step-events.js';
import { type Teams, teamsIn } from './teams.js';

export interface TextContext {
  readonly domain: Domain;
  readonly discourse: Discourse;
  readonly enumerations: Enumerations;
  readonly quantities: Quantities;
  readonly teams: Teams;
  readonly people: People;
  readonly sharing: Sharing;
  readonly procedures: Procedures;
  readonly uses: Uses;
  readonly stepEvents: readonly StepEvent[];
  /** The words that this text sets against another, each to that other. */
  readonly dichotomies: ReadonlyMap<string, string>;
  /** The text states a rule. */
  readonly hasRules: boolean;
  /** Every atom of the document, at any depth. */
  readonly atoms: readonly Atom[];
  /** The links over what its sentences assert. */
  readonly links: readonly Link[];
  /** The phrases whose quantifier or restriction a statement around this one has already taken care of. */
  readonly scoped?: ReadonlySet<Mention>;
  /** A state is named by the text's very word, and not as the absence of its opposite. */
  readonly literal?: boolean;
}

export function textContextOf(
  sections: readonly Section[],
  domain: Domain,
  model: Model,
  weights: Weights,
): TextContext {
  const textFrames = framesOfText(sections);
  const atoms = textFrames.flatMap(framesIn).filter(isAtom);
  const stateNames = stateNamesIn(textFrames);
  const knowledge: Knowledge = {
    domain,
    mayNameSomeone: (noun) => mayNameSomeone(model, noun),
    taxonomy: model.kinds,
    isGeneral,
    stateNames,
  };
  const drafted = discourseOf(sections, knowledge);
  const listed = enumerationsIn(textFrames, stateNames, drafted, domain);
  const verbs = new Set(atoms.flatMap((atom) => (atom.kind === 'event' ? [safeName(atom.verb)] : [])));
  const procedures = proceduresOf(sections, verbs, domain);
  const crowd = crowdIn(textFrames);
  const uses = usesOf(sections, {
    crowd,
    verbs: new Set(textFrames.flatMap(mainAtoms).flatMap((atom) => (atom.kind === 'event' ? [atom.verb] : []))),
    domain,
    discourse: drafted,
    enumerations: listed,
    weights,
    callsSection: (atom) => procedures.sectionCalledBy(atom) !== undefined,
  });
  const working = textFrames.filter((frame) => mainAtoms(frame).some((atom) => uses.get(atom)?.kind !== 'commentary'));
  const renamed = workingNames(working, drafted);
  const discourse = renamed.size > 0 ? discourseOf(sections, knowledge, renamed) : drafted;
  const enumerations = renamed.size > 0 ? enumerationsIn(textFrames, stateNames, discourse, domain) : listed;
  const stepEvents = stepEventsIn(sections, (atom) => uses.get(atom)?.kind === 'step', { domain, discourse });
  const people = peopleIn(textFrames, uses, stepEvents, { domain, discourse });
  const sharing = sharingIn(textFrames, atoms, crowd, uses, stepEvents, { domain, discourse });
  // In a step, "the developers" are only those whom a doer is picked from.
  const stepped = new Set(stepEvents.filter(({ awaited }) => !awaited).flatMap(({ event }) => mentionsOf(event)));
  const teams = teamsIn(textFrames, uses, discourse, {
    teams: new Map([...people.pools, ...(crowd ? [[crowd.noun, crowd] as const] : [])]),
    isParticular: (one) =>
      people.doerOf(one) !== undefined || one.noun === crowd?.noun || (people.pools.has(one.noun) && stepped.has(one)),
  });
  const hasRules = [...uses.values()].some(({ kind }) => kind === 'rule');
  return {
    domain,
    discourse,
    enumerations,
    quantities: quantitiesIn(textFrames, stepEvents, discourse),
    teams,
    people,
    sharing,
    scoped: new Set(
      textFrames
        .flatMap(mentionsIn)
        .filter((one) => people.doerOf(one) ?? (one.noun === crowd?.noun && isAnyWhoNeeds(one))),
    ),
    procedures,
    uses: new Map([
      ...uses,
      ...sharing.occupancies.map(({ rule }): [Atom, Use] => [
        rule,
        { kind: 'rule', form: 'occupancy', reason: 'it limits how many at once' },
      ]),
    ]),
    stepEvents,
    hasRules,
    dichotomies: dichotomiesIn(
      hasRules ? sections.flatMap(({ elements }) => sentencesIn(elements)) : [],
      atoms,
      stepEvents,
    ),
    atoms,
    links: textFrames.flatMap(linksOf),
  };
}
