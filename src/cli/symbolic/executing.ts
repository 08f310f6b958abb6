// The commands that set up a requirement, run it and check it.

import { proveSubject } from '../../analyses/symbolic/subject.js';
import type { Line } from '../../analyses/symbolic/workbench.js';
import { bindersFor } from '../../aslan/check.js';
import type { Term } from '../../machine/machine.js';
import { and, equal, forall, or, read } from '../../machine/terms.js';
import { InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { placesOf } from '../../symbolic/execution/state.js';
import type { Path } from '../../symbolic/paths.js';
import { showDeadEnds, showHeading, showPath } from '../../views/symbolic/terminal.js';
import { VERDICT_TONES } from '../../views/tones.js';
import { showSummary, showVerdicts } from '../../views/trace/terminal.js';
import { block, type Command, choice, confirm, fileIn, type Invocation, refuse } from './command.js';
import { after, readText } from './input.js';
import { type Judged, judge, withPaths } from './judged.js';
import type { Session } from './session.js';

/** A predicate from the line itself, a file or the keyboard. There is none if the default is asked for. */
async function predicateOf(invocation: Invocation, which: 'start' | 'result'): Promise<Line | undefined> {
  const { input, rest } = invocation;
  const standard = which === 'start' ? 'the initial states' : 'the state as it is now';
  const line = rest.words ? rest : await input.next(`(d)efault: ${standard}, (f)ile or (k)eyboard? `);
  if (!line) return refuse(rest, `the ${which} predicate is missing`);
  const [source = ''] =
    (rest.words ? /^(default$|file\s)/i : /^(d|default|f|file|k|keyboard)$/i).exec(line.words) ?? [];
  if (/^d/i.test(source)) return undefined;
  if (/^f/i.test(source))
    return readText(fileIn(rest.words ? after(line, source.length) : ((await input.next('File: ')) ?? rest)));
  if (rest.words) return line;
  if (!source) input.putBack(line);
  return block(invocation, `init ${which}`, 'the predicate');
}

/** The values on each path, as a result that a later run can be held against. */
function presentState({ subject, now: { run } }: Session): Line {
  const variables = [...subject.executor.evaluator.variables.values()].filter(({ role }) => role !== 'control');
  const values = ({ state }: Path): Term[] =>
    variables.map((one) => forall(bindersFor(one), equal(read(one.name, placesOf(one)), state.get(one.name) as Term)));
  const words = subject.describe(run).term(or(run.paths.map((path) => and([...path.conditions, ...values(path)]))));
  return { file: 'result', text: words, span: { start: 0, end: words.length }, words };
}

async function init(invocation: Invocation, which: 'start' | 'result'): Promise<void> {
  const { session } = invocation;
  const predicate = await predicateOf(invocation, which);
  if (which === 'start') return session.begin(predicate);
  const line = predicate ?? presentState(session);
  const { constants } = session.read(line, (reader) => reader.result(line, true));
  session.result = line;
  session.say(
    constants.map(({ name }) => `\`${inert(name)}\` is not declared yet; the start or the sequence must bring it in.`),
  );
}

export function execute(session: Session, line: Line): void {
  const { value: pending, constants } = session.read(line, (reader) => reader.sequence(line));
  if (pending.length === 0) refuse(line, 'say which transition');
  const paused = session.now.pending;
  session.moveTo({ ...session.now, run: session.declare(constants), pending });
  session.proceed(false);
  session.moveTo({ ...session.now, pending: paused });
}

async function sequence(invocation: Invocation): Promise<void> {
  const { session, input, rest } = invocation;
  const isFile = /^file\s/i.test(rest.words);
  if (rest.words) return execute(session, isFile ? await readText(fileIn(after(rest, 'file'.length))) : rest);
  const line = await block(invocation, 'sequence', 'the transitions');
  const { value: pending, constants } = session.read(line, (reader) => reader.sequence(line));
  if (pending.length === 0) refuse(line, 'say which transition');
  if (await confirm(input, 'Show the sequence?')) session.say([inert(line.words)]);
  const pauses = await confirm(input, 'Pause between transitions?');
  session.moveTo({ ...session.now, run: session.declare(constants), pending });
  session.proceed(pauses);
}

export function judgeResult(session: Session): Judged {
  const { result: line, subject, now } = session;
  if (!line) throw new InputError('there is no result predicate yet', undefined, 'give one with `init result`.');
  return judge(subject, now.run, 'result', session.read(line, (reader) => reader.result(line)).value);
}

function check({ session, rest }: Invocation): void {
  const { subject, paint, describer, options } = session;
  const { run } = session.now;
  const [which] = choice(rest, ['current', 'result'], 'check');
  const invariant = and(subject.machine.invariants.map(({ predicate }) => predicate));
  const judged = which === 'result' ? judgeResult(session) : judge(subject, run, 'current', invariant);
  const { verdict, endings } = judged;
  session.verdicts.push(options.format === 'json' ? withPaths(subject, run, judged) : verdict);
  const paths = endings.flatMap((ending) => {
    if (ending.verdict !== 'holds' || session.flags.verbose) return showPath(describer, ending.path, paint, ending);
    return endings.length > 1
      ? [showHeading(describer, ending.path, paint, ` ${paint(VERDICT_TONES.holds, 'holds')}`)]
      : [];
  });
  session.say([...paths, ...showDeadEnds(describer, paint), ...showSummary([verdict], paint)]);
}

function addpred(session: Session, line: Line): void {
  const { executor } = session.subject;
  const {
    value: [predicate, reducesTo],
    constants,
  } = session.read(line, (reader) => reader.assertion(line));
  const before = session.declare(constants);
  const run = reducesTo ? executor.reduce(before, predicate, reducesTo) : executor.assume(before, predicate);
  if (run.paths.length === 0 && session.isForgiving) refuse(line, 'this contradicts what is already known');
  session.moveTo({ ...session.now, run });
  const lost = before.paths.length - run.paths.length;
  session.say([lost > 0 ? `Added; it rules out ${lost} of the ${before.paths.length} paths.` : 'Added.']);
}

function pick({ session, rest }: Invocation): void {
  const { run } = session.now;
  const [number] = choice(
    rest,
    run.paths.map((_, i) => String(i + 1)),
    'path',
  );
  const path = run.paths[Number(number) - 1] as Path;
  const condition = session.describer.all(session.describer.condition(path));
  session.moveTo({
    ...session.now,
    run: { ...run, paths: [path], setAside: [...run.setAside, ...run.paths.filter((one) => one !== path)] },
  });
  session.say([`Assuming ${inert(condition)}.`]);
}

const transitionsOf = ({ subject }: Session): string[] => subject.machine.transitions.map(({ name }) => name);

export const EXECUTING: readonly Command[] = [
  {
    names: ['init'],
    usage: 'start|result [PREDICATE | default | file FILE]',
    about: 'set the start, which begins a new run, or the result',
    words: () => ['start', 'result'],
    run(invocation) {
      const [which, rest] = choice(invocation.rest, ['start', 'result'], 'predicate');
      return init({ ...invocation, rest }, which);
    },
  },
  {
    names: ['start'],
    usage: '[PREDICATE]',
    about: 'short for init start',
    run: (invocation) => init(invocation, 'start'),
  },
  {
    names: ['result'],
    usage: '[PREDICATE]',
    about: 'short for init result',
    run: (invocation) => init(invocation, 'result'),
  },
  {
    names: ['execute', 'exec'],
    usage: 'NAME(ARGUMENTS)',
    about: 'take a transition; the word execute may be left out',
    words: transitionsOf,
    run: ({ session, rest }) => execute(session, rest),
  },
  {
    names: ['sequence', 'seq'],
    usage: '[A; B | file FILE]',
    about: 'take several; typed one a line, they can be paused',
    words: transitionsOf,
    run: sequence,
  },
  {
    names: ['go'],
    usage: '[all]',
    about: 'take the next transition of a paused sequence, or all',
    run({ session, rest }) {
      if (session.now.pending.length === 0) refuse(rest, 'no sequence is paused');
      session.proceed(!rest.words || !choice(rest, ['all'], 'way to go'));
    },
  },
  { names: ['pick'], usage: 'N', about: 'follow only this path', run: pick },
  {
    names: ['addpred'],
    usage: '[PREDICATE | A reduces to B]',
    about: 'assume something more; a reduction also shows B for A',
    run: async (invocation) =>
      addpred(
        invocation.session,
        invocation.rest.words ? invocation.rest : await block(invocation, 'addpred', 'the predicate'),
      ),
  },
  {
    names: ['check'],
    usage: 'current|result',
    about: 'does the state meet the invariant, or the result?',
    words: () => ['current', 'result'],
    run: check,
  },
  {
    names: ['prove'],
    usage: '',
    about: 'prove the invariant and the constraint by induction',
    run({ session }) {
      const verdicts = proveSubject(session.subject);
      session.verdicts.push(...verdicts);
      session.say([showVerdicts(verdicts, session.subject.telling, session.paint).trimEnd()]);
    },
  },
];
