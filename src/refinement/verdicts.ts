// What the searches found, as verdicts.
import { type Observation, showAction } from '../machine/system.js';
import type { TraceStep, Verdict } from '../machine/verdict.js';
import type { StatePair } from './obligations.js';
import type { SearchResults, VerdictSubject, Witness } from './search/results.js';
import type { Reason, Side } from './side.js';

export interface RefinementStep extends TraceStep {
  /** The state under the mapping. There is none after a throw or a hang, and `state` is then the one before. */
  readonly abstract?: Observation;
  /** The call said that it was not enabled. */
  readonly refused?: true;
}

export interface RefinementVerdict extends Verdict {
  readonly trace?: readonly RefinementStep[];
  /** `initial` under the mapping. */
  readonly initialAbstract?: Observation;
  readonly reasons?: readonly Reason[];
  /** What the abstract side would have allowed in place of the last state. */
  readonly expected?: readonly Observation[];
}

/** How far the searches went. Without any run or a whole search, nothing is known. */
export interface Coverage {
  readonly basis: string;
  readonly enough: boolean;
}

export function failingVerdict(
  name: string,
  basis: string,
  { pair, failure }: Witness,
  { system }: Side,
): RefinementVerdict {
  const run: StatePair[] = [];
  for (let at: StatePair | undefined = pair; at; at = at.before) run.push(at);
  const start = run.pop() as StatePair;
  const trace = run.reverse().flatMap(({ action, state, before, image, refused }): RefinementStep[] => {
    if (!action) return [];
    const step = { action: showAction(action), state: system.observe(state ?? before?.state), span: action.span };
    return [{ ...step, abstract: image, refused: refused || undefined }];
  });
  const initial = start.state === undefined ? undefined : system.observe(start.state);
  const { reasons, expected } = failure;
  return { name, verdict: 'fails', basis, reasons, initial, initialAbstract: start.image, trace, expected };
}

export function verdictsOf(results: SearchResults, concrete: Side, { basis, enough }: Coverage): RefinementVerdict[] {
  function verdict(name: string, subject: VerdictSubject): RefinementVerdict {
    const witness = results.witnesses.get(subject);
    if (witness) return failingVerdict(name, basis, witness, concrete);
    const culprit = results.suspects.get(subject);
    if (culprit) return { name, verdict: 'unknown', basis: `it goes wrong, but only after \`${culprit}\` has` };
    // A run that met a bound hid whatever lay beyond it from every subject.
    const limit = results.limits.get(subject) ?? [...results.limits.values()][0];
    if (limit || !enough) return { name, verdict: 'unknown', basis: limit ?? basis };
    if (results.counts.has(subject)) return { name, verdict: 'holds', basis };
    const why = subject.startsWith('action') ? 'it was never enabled' : 'the concrete side has no initial state';
    return { name, verdict: 'vacuous', basis: `${why}; ${basis}` };
  }

  // A step that is paired with nothing has a verdict only when there is something to say.
  const anonymous = concrete.bookkeeping.filter((name) => results.witnesses.has(`action ${name}`));
  return [
    verdict('initial', 'initial'),
    verdict('invariants', 'invariants'),
    ...[...new Set([...concrete.actions, ...anonymous])].map((name) => verdict(name, `action ${name}`)),
  ];
}
