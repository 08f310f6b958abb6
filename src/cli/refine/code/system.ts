// The user's object as a system. An object cannot be copied, so a state is the calls that led to it.
import { type Action, type Datum, LimitReached, type Observation } from '../../../machine/system.js';
import type { Fault, Move, Side } from '../../../refinement/side.js';
import { actionOf } from './calls.js';
import type { Call, CallFailure, Snapshot, Start } from './protocol.js';
import type { Thread } from './thread.js';

export interface History extends Snapshot {
  readonly start: Start;
  readonly before?: History;
  readonly call?: Call;
  readonly length: number;
  /** What the last method that answers returned. */
  readonly response: Datum;
}

export interface Subject {
  readonly thread: Thread;
  readonly starts: readonly Start[];
  readonly calls: readonly Call[];
  /** If the abstract side has responses: the methods whose result is one. */
  readonly answering?: ReadonlySet<string>;
  /** A throw that changes no field means that the action was not enabled. */
  readonly throwsRefuse?: boolean;
  readonly fault: (trouble: CallFailure) => Fault;
}

/** To visit every state of one long run takes time in the square of its length. */
const LONGEST_REPLAY = 1000;

export function codeSystem({
  thread,
  starts,
  calls,
  answering,
  throwsRefuse,
  fault,
}: Subject): Side<History>['system'] {
  /** A method that has hung is taken off this list, since each hang costs the whole time-out. */
  let actions: readonly Action[] = calls.map(actionOf);
  /** The state that the object in the thread is in. */
  let live: History | undefined;

  function begin(start: Start): History {
    live = undefined;
    const reply = thread.ask({ kind: 'replay', start, calls: [] });
    if ('trouble' in reply) throw fault(reply.trouble);
    live = { ...reply.answer, start, length: 0, response: null };
    return live;
  }

  function replay(history: History): void {
    if (history.length > LONGEST_REPLAY) throw new LimitReached(`a run grew past ${LONGEST_REPLAY} calls`);
    const made: Call[] = [];
    for (let at: History | undefined = history; at?.call; at = at.before) made.push(at.call);
    const reply = thread.ask({ kind: 'replay', start: history.start, calls: made.reverse() });
    if ('trouble' in reply || JSON.stringify(reply.answer.fields) !== JSON.stringify(history.fields))
      throw new LimitReached('the same calls did not give the same state twice');
  }

  function step(before: History, action: Action): Move<History>[] {
    const call = calls[action.id as number] as Call;
    const isThere = live === before;
    live = undefined;
    if (!actions.includes(action)) return [];
    if (!isThere) replay(before);
    const reply = thread.ask({ kind: 'call', call });
    const answer = 'answer' in reply ? reply.answer : reply.trouble.after;
    const isIdle = answer !== undefined && JSON.stringify(answer.fields) === JSON.stringify(before.fields);
    if ('trouble' in reply && !(throwsRefuse && isIdle)) {
      if (reply.trouble.kind !== 'threw') actions = actions.filter(({ name }) => name !== call.name);
      throw fault(reply.trouble);
    }
    const snapshot = answer as Snapshot;
    const refused = snapshot.returned === false;
    const response = answering?.has(call.name) && !refused ? snapshot.returned : before.response;
    const made = { ...call, throws: 'trouble' in reply };
    live = { ...snapshot, start: before.start, before, call: made, length: before.length + 1, response };
    return [{ state: live, refused, isIdle }];
  }

  const observe = ({ fields, response }: History): Observation => (answering ? { ...fields, response } : fields);
  return {
    *initial() {
      for (const start of starts) yield begin(start);
    },
    sample: (random) => starts.slice(random(starts.length)).slice(0, 1).map(begin)[0],
    enabled: () => actions,
    step,
    observe,
    key: (history) => JSON.stringify([history.start.args, observe(history)]),
    broken: ({ broken }) => broken.map((name) => ({ name, message: 'it is false' })),
  };
}
