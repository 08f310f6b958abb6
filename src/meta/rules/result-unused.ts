import { ancestry, type Domain, isKindOf } from '../../language/domain.js';
import { type Body, type Program, type Statement, THING } from '../../language/tree.js';
import { bodiesOf } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { isPlural, labelOf, typeOf, type Value } from '../../store/values.js';
import type { Visit } from '../simulator/run.js';
import { isMadeOnSomeBranches, MADE } from '../simulator/state.js';
import { placeOf } from './evidence.js';
import { type Rule, restingOn, type Simulation, type Violation } from './rule.js';
import { means, notMeaning, type ThingUse } from './uses.js';

/** With one of these, the step that makes a thing also says where it goes. */
const DESTINATIONS = new Set(['to', 'in', 'into', 'on', 'onto']);

/** The ids of the statements after which the work may be over. What they make is output. */
function lastSteps(body: Body, isLast: boolean): number[] {
  return body.flatMap((statement, i) => {
    const next = body[i + 1];
    const ends = next ? next.kind === 'stop' || (next.kind === 'expect' && i === body.length - 2) : isLast;
    const inner = bodiesOf(statement).flatMap((one) => lastSteps(one, ends || statement.kind === 'whenever'));
    return ends ? [statement.id, ...inner] : inner;
  });
}

const outputsOf = ({ declarations }: Program): Set<number> =>
  new Set(declarations.flatMap(bodiesOf).flatMap((body) => lastSteps(body, true)));

/** "The system makes a copy. It deletes the rest": the copy is not put to use by being taken for the one who acts. */
const isGuessedActor = ({ visit, mention }: ThingUse): boolean =>
  visit.step !== undefined && mention === visit.mentions[0] && mention.rivals.length > 1;

/** After "writes an offer, or else a refusal", "the letter" is whichever was written. */
const takes = ({ visit, mention }: ThingUse, name: string): boolean =>
  means(mention, name) || [name, ...mention.values].every((thing) => isMadeOnSomeBranches(visit.site.state, thing));

/** Writers seldom follow up what lasts, like an account, or what they name in bulk, like "drafts". */
function isOutput(thing: Value, statement: Statement, domain: Domain): boolean {
  const isDefinite = statement.kind === 'call' && statement.args[1]?.kind === 'hole';
  return isKindOf(domain, typeOf(domain, thing) ?? THING, 'EndInItself') || (!isDefinite && isPlural(thing));
}

const FEWEST_WORDS_OF_AN_ACCOUNT = 3;

/** A writer who says what a thing is for, or what it holds, has not forgotten it. */
const isAccountedFor = (statement: Statement): boolean =>
  (statement.kind === 'call' && statement.extras.some(({ word }) => word === 'for')) ||
  statement.annotations.some((note) => /^\p{Ll}/u.test(note) && note.split(' ').length >= FEWEST_WORDS_OF_AN_ACCOUNT);

/** The library's types for what is made only to be used. */
const isProduct = (kind: string, domain: Domain): boolean =>
  ['Document', 'WorkProduct'].some((type) => isKindOf(domain, kind, type));

function unused(
  thing: Value,
  basis: Violation['basis'],
  visit: Visit,
  kinds: ReadonlyMap<string, string[]>,
  { domain, uses }: Simulation,
): Violation[] {
  const { statement, step } = visit;
  const name = labelOf(thing);
  const isLater = (use: ThingUse): boolean =>
    use.visit.statement !== statement &&
    !isGuessedActor(use) &&
    (use.visit.time > visit.time || use.visit.entry !== visit.entry);
  const later = (one: string): ThingUse[] => (uses.inSteps.get(one) ?? []).filter(isLater);
  const own = later(name);
  if (own.some((use) => takes(use, name)) || uses.isUsedOutside(name, placeOf(statement).end)) return [];
  const kind = typeOf(domain, thing) ?? THING;
  const wider = ancestry(domain, kind).flatMap((type) => (type === THING ? [] : (kinds.get(type) ?? [])));
  const narrower = [...kinds].flatMap(([type, names]) => (kind !== THING && isKindOf(domain, type, kind) ? names : []));
  // A thing that first comes up later, under a wider or a narrower noun, may be this one.
  const vague = [...wider, ...narrower].filter(
    (other) => other !== name && (uses.inSteps.get(other)?.[0]?.visit.time ?? 0) > visit.time,
  );
  if (vague.length > 0) return [];
  const delivered = statement.kind === 'call' && statement.extras.some(({ word }) => DESTINATIONS.has(word));
  const fault = { kind: 'result-unused', span: placeOf(statement), thing, participle: step?.participle } as const;
  const consulted = own.flatMap(({ visit: { site }, mention }) => [
    isMadeOnSomeBranches(site.state, name) ? mention.basis : notMeaning(mention, name),
    site.state.basis,
    ...(isMadeOnSomeBranches(site.state, name) ? mention.rivals : [name]).map(
      (rival) => site.state.store.get({ relation: MADE, args: [rival] })?.note.basis ?? [],
    ),
  ]);
  // "Makes a call" is only an action, where "makes a sketch" has a product.
  const isActivity =
    step?.routine.repeatable &&
    !(statement.kind === 'call' && statement.args[1]?.kind === 'name' && isProduct(kind, domain));
  const isIdle = !delivered && !isActivity && !isOutput(thing, statement, domain);
  const grade = !isIdle ? 'unlikely' : isAccountedFor(statement) ? 'doubt' : 'warning';
  return [{ statement: statement.id, grade, basis: restingOn(visit, basis, ...consulted), fault }];
}

export const resultUnused: Rule = {
  code: 'result-unused',
  check(simulation) {
    const { program, domain, run, uses } = simulation;
    const outputs = outputsOf(program);
    const kinds = groupBy(uses.inSteps.keys(), (name) => [domain.objects.get(name) ?? THING]);
    return (
      run.visits
        .filter(({ statement }) => ['call', 'create'].includes(statement.kind) && !outputs.has(statement.id))
        // A verb such as "restore" brings a thing back and makes nothing new.
        .filter(({ step }) => !step?.routine.repeatable || step.routine.ensures)
        .flatMap((visit) =>
          visit.changes
            .filter(({ fact, truth, note }) => fact.relation === MADE && truth && note.origin?.time === visit.time)
            .flatMap(({ fact, note }) =>
              fact.args.flatMap((thing) => unused(thing, note.basis, visit, kinds, simulation)),
            ),
        )
    );
  },
};
