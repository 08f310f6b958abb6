// A call must not match a `rule: never …` while its condition is known to hold.
import type { Domain } from '../../../language/domain.js';
import { printProgram } from '../../../language/print.js';
import type { Call, Expression, Prohibition } from '../../../language/tree.js';
import { conjuncts, subexpressions } from '../../../language/walk.js';
import { groupBy, product } from '../../../source/collections.js';
import { memoised } from '../../../source/memo.js';
import { atomsIn } from '../../../store/constraints.js';
import { truthOf, unify } from '../../../store/match.js';
import type { Truth } from '../../../store/values.js';
import type { Bindings } from '../../../store/world.js';
import { type Lookup, lookUp } from '../../simulator/claim.js';
import { anonymous, type Referent, referentOf } from '../../simulator/referent.js';
import type { Visit } from '../../simulator/run.js';
import type { SimulatedState } from '../../simulator/state.js';
import type { Grade } from '../../weights.js';
import {
  eventOf,
  gradeOnBranch,
  groundsOf,
  isOnlySuggested,
  latestSource,
  occasionOf,
  onAnyBranch,
  settledIn,
} from '../evidence.js';
import { restingOn, type Simulation } from '../rule.js';
import type { ErrorCheck, StepError } from './error.js';

/** `broken`: the whole condition holds. `unproven`: all of it holds but some `not …`, which nothing rules out. */
type BreachKind = { readonly kind: 'broken' | 'kept' } | { readonly kind: 'unproven'; readonly open: Expression[] };

const byVerb = memoised((all: readonly Prohibition[]) => groupBy(all.entries(), ([, { event }]) => [event.name]));

/** Each term of the rule's event with the thing that the call has in its place, unless the call lacks one of its words. */
function pairsOf({ event }: Prohibition, call: Call, { site }: Visit): (readonly [Expression, Referent])[] | undefined {
  const extras = event.extras.map(({ word }) => call.extras.find((one) => one.word === word)?.value);
  if (extras.includes(undefined)) return undefined;
  const pair = (term: Expression, given: Expression | undefined, i: number) =>
    [term, given && given.kind !== 'anything' ? referentOf(given, site) : anonymous(`${call.id}.${i}`)] as const;
  return [
    ...event.args.map((term, i) => pair(term, call.args[i], i)),
    ...event.extras.map(({ value }, i) => pair(value, extras[i], event.args.length + i)),
  ].filter(([term]) => term.kind !== 'anything');
}

/** "Unless it is approved" and "by anyone but the manager" ask something of the steps. "Unless it is urgent" does not. */
function isRequirement(condition: Expression, { relations, participles }: Domain): boolean {
  const isDenial = 'operator' in condition && (condition.operator === 'not' || condition.operator === '!=');
  const isPlain = (part: Expression): boolean =>
    part === condition ||
    ['is', 'placemarker', 'anything'].includes(part.kind) ||
    ('name' in part && (!relations.get(part.name)?.input || participles.has(part.name)));
  return isDenial && subexpressions(condition).every(isPlain);
}

function verdictOn({ condition }: Prohibition, truth: (pattern: Expression) => Truth, domain: Domain): BreachKind {
  const whole = condition ? truth(condition) : true;
  if (whole !== undefined || !condition) return { kind: whole ? 'broken' : 'kept' };
  const open = conjuncts(condition).filter((one) => truth(one) === undefined);
  return open.length > 0 && open.every((one) => isRequirement(one, domain))
    ? { kind: 'unproven', open }
    : { kind: 'kept' };
}

/** "Never use a tray that is not sterilised": a text that says so, and has no such step, has a hole. */
function asksForAStep(
  open: readonly Expression[],
  { evidence }: Lookup<BreachKind>,
  visit: Visit,
  simulation: Simulation,
): boolean {
  const needed = open.map((one) => (one.kind === 'unary' && one.operand.kind === 'apply' ? one.operand.name : ''));
  const mayHaveSeenToIt = ({ statement }: Visit): boolean =>
    'pattern' in statement && atomsIn(statement.pattern).some(({ name }) => needed.includes(name));
  return (
    needed.every((name) => simulation.domain.participles.has(name)) &&
    !evidence.some(({ note }) => note.origin?.how === 'missed') &&
    !simulation.run.timeline.slice(0, visit.time).some(mayHaveSeenToIt)
  );
}

/**
 * Whether some unread words are in the rule's own sentence, which its comment holds. The rest are from other sentences.
 */
const isMisread = ({ unread = [], comments }: Prohibition): boolean =>
  comments.length === 0 || unread.some((words) => comments.join(' ').includes(words));

function judge(rule: Prohibition, index: number, call: Call, visit: Visit, simulation: Simulation): StepError[] {
  const { domain, stated } = simulation;
  const pairs = pairsOf(rule, call, visit);
  if (!pairs) return [];
  const alternatives = product(pairs.map(([term]) => (term.kind === 'group' ? term.members : [term])));
  const ask = (state: SimulatedState): Lookup<BreachKind> =>
    lookUp(
      domain,
      state,
      (world) => {
        const instances = product(pairs.map(([, { values }]) => values)).flatMap((values): Bindings[] =>
          alternatives.flatMap((terms) => unify(world, terms, values) ?? []),
        );
        const verdicts = instances.map((one) => verdictOn(rule, (pattern) => truthOf(world, pattern, one), domain));
        return (
          verdicts.find(({ kind }) => kind === 'broken') ??
          verdicts.find(({ kind }) => kind === 'unproven') ?? { kind: 'kept' }
        );
      },
      true,
    );
  const lookup = onAnyBranch(visit.site.state, ask, ({ kind }) => kind === 'broken');
  const { answer, guard } = lookup;
  if (answer.kind === 'kept') return [];
  const earlier = settledIn(lookup.evidence);
  function gradeOf(): Grade {
    if (answer.kind === 'unproven' && !(stated.has(rule) && asksForAStep(answer.open, lookup, visit, simulation)))
      return 'unproven';
    // Words elsewhere that were not read may meet a requirement, but hardly change who does a step.
    const restsOnUnreadWords =
      rule.unread && (isMisread(rule) || lookup.evidence.length > 0 || answer.kind === 'unproven');
    if (restsOnUnreadWords || isOnlySuggested(earlier)) return 'doubt';
    if (answer.kind === 'unproven' || rule.unread) return 'warning';
    return guard ? gradeOnBranch(visit, earlier) : 'error';
  }
  const written = (): string => printProgram({ declarations: [{ ...rule, comments: [] }] }).trim();
  return [
    {
      fault: {
        kind: 'rule-broken',
        span: call.at,
        event: visit.step && eventOf(visit.step),
        rule: stated.has(rule) ? { at: rule.span } : { written: written() },
        certain: answer.kind === 'broken',
        source: latestSource(earlier),
        occasion: occasionOf(guard),
      },
      statement: call.id,
      aspect: `prohibition ${index}`,
      grade: gradeOf(),
      basis: restingOn(visit, lookup.basis, ...pairs.map(([, { basis }]) => basis)),
      grounds: groundsOf(earlier.filter(({ note }) => note.origin.statement.unread)),
      causedAt: earlier[0]?.note.origin.time,
    },
  ];
}

export const brokenProhibitions: ErrorCheck = (visit, simulation) => {
  const { statement } = visit;
  if (statement.kind !== 'call') return [];
  const rules = byVerb(simulation.prohibitions).get(statement.name) ?? [];
  return rules.flatMap(([index, rule]) => judge(rule, index, statement, visit, simulation));
};
