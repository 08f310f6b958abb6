// A requirement as the user writes it: from this start, after this sequence, this result.
import { unlessDoubted } from '../../machine/claims.js';
import type { Term } from '../../machine/machine.js';
import { LimitReached } from '../../machine/system.js';
import { TRUE } from '../../machine/terms.js';
import type { Verdict } from '../../machine/verdict.js';
import { blaming } from '../../source/finding.js';
import type { Run } from '../../symbolic/paths.js';
import { type Passage, PredicateReader } from '../../symbolic/reader.js';
import { type Assessment, assess } from '../../symbolic/requirement.js';
import type { Subject } from './subject.js';

export interface Requirement {
  readonly start?: string;
  /** Only the initial states that meet `start` count. */
  readonly initial?: boolean;
  readonly sequence?: string;
  readonly result?: string;
}

export interface Tested extends Assessment {
  /** There is none if a limit was reached. */
  readonly run?: Run;
  readonly result?: Term;
}

function readRequirement({ machine, notation }: Subject, requirement: Requirement) {
  const reader = new PredicateReader(machine, notation);
  function read<Result>(flag: 'start' | 'sequence' | 'result', how: (passage: Passage) => Result): Result | undefined {
    const text = requirement[flag];
    return text?.trim() ? blaming(`--${flag}`, () => how({ text })) : undefined;
  }
  // The sequence goes first, since a parameter says more exactly than a comparison what type a new constant has.
  const calls = read('sequence', (passage) => reader.sequence(passage)) ?? [];
  const start = read('start', (passage) => reader.start(passage));
  const result = read('result', (passage) => reader.result(passage));
  return { calls, start, result, constants: reader.declared };
}

export function assessRun(
  { machine, executor, qualified }: Subject,
  run: Run,
  name: string,
  predicate: Term,
): Assessment {
  const { verdict, endings } = assess(executor, run, name, predicate);
  return { verdict: qualified(unlessDoubted(machine, verdict)), endings };
}

/** With no result, the question is only whether some start can run the sequence. */
export function testRequirement(subject: Subject, requirement: Requirement): Tested {
  const { executor } = subject;
  const { calls, start, result, constants } = readRequirement(subject, requirement);
  const name = result ? 'result' : 'sequence';
  let run: Run;
  try {
    run = start && !requirement.initial ? executor.start(start, constants) : executor.initial(constants);
    if (start && requirement.initial) run = executor.assume(run, start);
    run = calls.reduce((so, call) => executor.step(so, call), run);
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
    return { verdict: { name, verdict: 'unknown', basis: error.message }, endings: [] };
  }
  const { verdict, endings } = assessRun(subject, run, name, result ?? TRUE);
  const ran: Verdict = { name, verdict: 'holds', basis: 'some start can run it' };
  return { run, result, endings, verdict: !result && verdict.verdict === 'holds' ? subject.qualified(ran) : verdict };
}
