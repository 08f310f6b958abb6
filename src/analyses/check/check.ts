// Every run within a scope: the constraints, deadlock, unreachable steps and temporal properties.

import { isRule, subexpressions } from '../../language/walk.js';
import { type Budget, OutOfBudget, withShare } from '../../machine/budget.js';
import { isCount } from '../../machine/lower/counts.js';
import { LimitReached } from '../../machine/system.js';
import type { Verdict } from '../../machine/verdict.js';
import type { Fairness } from '../../temporal/checking/cycles.js';
import { formulaOf, printProperty } from '../../temporal/expressions.js';
import { boundsInWords, caveatOf } from '../basis.js';
import { type OpenSpec, openAlone, type Settings, type Written } from '../spec.js';
import { withMisreadings } from './misreadings.js';
import {
  actionsOf,
  declaredProperties,
  givenProperty,
  type ModelSource,
  type Stated,
  withoutActions,
} from './properties.js';
import { withSentences } from './sentences.js';
import { machineSubject, otherSubject, type Subject } from './subject.js';
import type { TemporalOptions } from './temporal.js';
import { undecided } from './undecided.js';
import { withUnreadWords } from './unread.js';
import { onEveryCalendar, withScopeRaised, withSummary } from './variants.js';

export interface CheckOptions {
  readonly fairness?: Fairness;
  readonly states?: number;
}

const MOST_STATES = 10_000_000;

/** Each gets an equal share of the time that is left, so that one hard question does not leave the rest unasked. */
function judgeProperties(subject: Subject, properties: readonly Stated[], options: TemporalOptions): Verdict[] {
  return subject.properties.map((judge, i) => {
    const { name, formula, isEnglish } = properties[i] as Stated;
    const reading = isEnglish && { formula: printProperty(formulaOf(formula)) };
    try {
      return { ...withShare(1 / (properties.length - i), () => judge(options)), ...reading };
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      return { name, verdict: 'unknown', basis: error.message, ...reading };
    }
  });
}

function judge(
  subject: Subject,
  properties: readonly Stated[],
  basis: string,
  { states, fairness }: CheckOptions,
): Verdict[] {
  const own = withShare(properties.length > 0 ? 1 / 2 : 1, () =>
    subject.verdicts({ states: states ?? MOST_STATES, fairness }),
  );
  return [...own, ...judgeProperties(subject, properties, { states, basis, fairness })];
}

function verdictsOf(spec: OpenSpec, properties: readonly Stated[], options: CheckOptions): Verdict[] {
  const within = boundsInWords(spec);
  const reach = `exhaustive${within}`;
  try {
    return spec.machine
      ? judge(machineSubject(spec, spec.machine, properties, within), properties, reach, options)
      : judge(otherSubject(spec, properties), properties, reach, options);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    const { claims = [], invariants = [], constraints: steps = [] } = spec.machine ?? {};
    const constraints = new Set([...claims, ...invariants, ...steps].flatMap(({ name }) => name ?? []));
    const names = [
      ...constraints,
      'constraints',
      'deadlock-free',
      'steps-reachable',
      ...properties.map(({ name }) => name),
    ];
    return names.map((name) => ({ name, verdict: 'unknown', basis: error.message }));
  }
}

/** In a fair run every outside event comes as often as it may. An endless counterexample reads better with one of each. */
function withShorterCounterexamples(
  spec: OpenSpec,
  properties: readonly Stated[],
  options: CheckOptions,
  verdicts: Verdict[],
): Verdict[] {
  const endless = properties.filter(({ name }) => verdicts.some((one) => one.name === name && one.loop !== undefined));
  const hasDemons = spec.source?.program.declarations.some(({ kind }) => kind === 'whenever');
  if (endless.length === 0 || !hasDemons || !spec.machine || spec.bounds.scope === 1) return verdicts;
  const narrow = { ...spec, bounds: { ...spec.bounds, scope: 1 } };
  const within = boundsInWords(narrow);
  const subject = machineSubject(narrow, spec.machine, endless, within);
  const smaller = judgeProperties(subject, endless, { ...options, basis: `exhaustive${within}` });
  const isShorter = (one: Verdict, than: Verdict): boolean =>
    one.name === than.name && (one.trace?.length ?? Number.POSITIVE_INFINITY) < (than.trace?.length ?? 0);
  return verdicts.map((verdict) => smaller.find((one) => isShorter(one, verdict)) ?? verdict);
}

/** The verdicts that stand whatever the calendar, and at a scope that fits each claim. */
function qualifiedVerdicts(spec: OpenSpec, properties: readonly Stated[], options: CheckOptions): Verdict[] {
  const { machine, bounds, reopen } = spec;
  const { claims = [] } = machine ?? {};
  const onAll = (variant: OpenSpec, asked: readonly Stated[]): Verdict[] => {
    const verdicts = verdictsOf(variant, asked, options);
    const longest = machine?.needsCalendar && reopen?.(variant.bounds.scope, { calendar: 'longest' });
    return longest ? onEveryCalendar(verdicts, verdictsOf(longest, asked, options)) : verdicts;
  };
  const counting = properties.filter(({ formula }) => subexpressions(formula).some(isCount));
  const formulas = counting.map(({ formula }) => withoutActions(formula, actionsOf(spec)));
  const lowered = (formulas.length > 0 && spec.lowerWith?.(formulas).formulas) || [];
  const asked = lowered.flatMap(({ claim }, i) => (claim ? [{ ...claim, name: (counting[i] as Stated).name }] : []));
  const checkAt = (scope: number): Verdict[] => (reopen ? onAll(reopen(scope), counting) : []);
  return withSummary(withScopeRaised(onAll(spec, properties), [...claims, ...asked], bounds.scope, checkAt), claims);
}

/** The verdicts that need no property. */
export const checkRules = (spec: OpenSpec): Verdict[] => qualifiedVerdicts(spec, [], {});

/** "A cancelled order is never shipped" is not broken because the same order might be placed twice. */
function withEnglishApart(spec: OpenSpec, properties: readonly Stated[], options: CheckOptions): Verdict[] {
  const declarations = spec.source?.program.declarations ?? [];
  const mayRepeat = declarations.some(({ kind }) => kind === 'whenever') && !declarations.some(isRule);
  const asked = mayRepeat ? properties.filter(({ isEnglish, text }) => isEnglish && text !== undefined) : [];
  const ofCases = asked.length > 0 && spec.reopen?.(spec.bounds.scope, { isAskedOfCases: true });
  if (!ofCases) return checkSpec(spec, properties, options);
  const others = properties.filter((one) => !asked.includes(one));
  const all = [
    ...withShare(1 / 2, () => checkSpec(spec, others, options)),
    ...checkSpec(ofCases, asked, options).filter(({ name }) => asked.some((one) => one.name === name)),
  ];
  const placeOf = ({ name }: Verdict): number => properties.findIndex((one) => one.name === name);
  return all.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function checkSpec(spec: OpenSpec, properties: readonly Stated[], options: CheckOptions): Verdict[] {
  const caveat = caveatOf(spec);
  const earned = withMisreadings(
    withUnreadWords(qualifiedVerdicts(spec, properties, options), spec.source?.program),
    spec,
  );
  return withShorterCounterexamples(spec, properties, options, earned).map((one) => ({
    ...one,
    basis: one.basis + caveat,
  }));
}

export interface Question extends Settings, CheckOptions {
  /** Formulas, or English sentences. */
  readonly properties: readonly string[];
  readonly model: ModelSource;
  readonly budget: Budget;
}

export interface Checked {
  readonly verdicts: readonly Verdict[];
  /** Those that the specification declares, and then the question's. */
  readonly properties: readonly Stated[];
}

export async function check(written: Written, question: Question): Promise<Checked> {
  const { budget, model } = question;
  try {
    const spec = await openAlone(written, question, budget);
    const properties = declaredProperties(spec);
    for (const text of question.properties) properties.push(await givenProperty(spec, text, model));
    return {
      properties,
      verdicts: withSentences(
        budget.run(() => withEnglishApart(spec, properties, question)),
        written,
        properties,
      ),
    };
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return {
      properties: [],
      verdicts: withSentences(undecided(written, question.properties, error.message), written, []),
    };
  }
}
