import type { Compilation } from '../../compiler/compile.js';
import type { Declaration } from '../../language/tree.js';
import { expressionsOf, subexpressions } from '../../language/walk.js';
import type { Verdict } from '../../machine/verdict.js';
import { isChecked, stemsOf } from '../../planning/doubts/checked.js';
import { contains } from '../../source/span.js';
import type { OpenSpec } from '../spec.js';

/** No sentence states these. They follow from the shape of the steps, and from what the library knows of their verbs. */
const UNSTATED: readonly string[] = ['constraints', 'deadlock-free', 'steps-reachable', 'states-reachable'];

const doubted = (verdict: Verdict, message: string): Verdict => ({
  ...verdict,
  verdict: 'unknown',
  reasons: [...(verdict.reasons ?? []), { message }],
});

/** That something never happens, or never ends a wait, rests on every sentence. A run rests on those that it goes through. */
function restsOnUnsure({ name, trace, reasons = [] }: Verdict, { result }: Compilation): boolean {
  const unsure = result.sentences.filter(({ sure, use }) => sure === false && use !== 'commentary');
  const places = [...(trace ?? []), ...reasons].flatMap(({ span }) => span ?? []);
  return trace?.length && name !== 'deadlock-free'
    ? unsure.some(({ span }) => places.some((place) => contains(span, place)))
    : unsure.length > 0;
}

/** A test of fewer words than this, such as "there is", may stand for any other. */
const FEWEST_WORDS = 4;

/** A test that was not understood may be the very one that keeps a rule, unless it is plainly about something else. */
function withUnreadTest(verdict: Verdict, rules: readonly Declaration[]): Verdict {
  const tests = (verdict.trace ?? []).flatMap(({ action }) => [...action.matchAll(/unknown "(.*?)"/g)]);
  const stems = rules.flatMap(expressionsOf).flatMap(subexpressions).flatMap(stemsOf);
  const events = rules.flatMap((rule) => (rule.kind === 'duty' ? [rule.event.name.slice(0, 4)] : []));
  const mayKeep = ([, text = '']: readonly string[]): boolean =>
    text.split(' ').length < FEWEST_WORDS || [...stems, ...events].some((stem) => text.toLowerCase().includes(stem));
  const isDoubted = verdict.verdict === 'fails' && tests.some((test) => rules.length === 0 || mayKeep(test));
  return isDoubted ? doubted(verdict, 'the run takes a test that was not understood') : verdict;
}

/** A text that states no rule is checked for these very faults, so there they stand. */
export function withMisreadings(verdicts: readonly Verdict[], { compilation, machine, source }: OpenSpec): Verdict[] {
  if (!compilation) return [...verdicts];
  const rules = source?.program.declarations.filter(isChecked) ?? [];
  const all = verdicts.map((one) => withUnreadTest(one, rules));
  const stated = all
    .filter((one) => machine?.claims?.some(({ name }) => name === one.name))
    .map(({ verdict }) => verdict);
  const isUndecided = stated.includes('vacuous') || stated.includes('unknown');
  return all.map((one) => {
    if (one.verdict !== 'fails' || !UNSTATED.includes(one.name) || stated.length === 0) return one;
    if (one.name === 'constraints' && stated.includes('fails')) return one;
    if (isUndecided)
      return doubted(one, 'a rule of this text could not be decided, so its steps may have been misread');
    return restsOnUnsure(one, compilation) ? doubted(one, 'it rests on a sentence that is not marked sure') : one;
  });
}
