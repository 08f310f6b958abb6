// The commands that show something and change nothing.

import { printSort } from '../../aslan/print.js';
import type { Term } from '../../machine/machine.js';
import { inert } from '../../source/inert.js';
import { Lines } from '../../source/position.js';
import { cover } from '../../source/span.js';
import { indented, showDeadEnds, showHeading, showRows, showSteps } from '../../views/symbolic/terminal.js';
import { type Command, choice, fileIn, type Invocation } from './command.js';
import { judgeResult } from './executing.js';
import { savePaths } from './judged.js';
import type { Session } from './session.js';

const orNone = (lines: readonly string[]): readonly string[] => (lines.length > 0 ? lines : ['(none)']);

function listing({ subject: { telling }, paint }: Session, span = { start: 0, end: telling.text.length }): string[] {
  const lines = new Lines(telling.text);
  const [first, last] = [lines.positionOf(span.start).line, lines.positionOf(span.end - 1).line];
  return Array.from({ length: last - first + 1 }, (_, i) => {
    const { start, end } = lines.spanOf(first + i);
    return `${paint('dim', `${String(first + i).padStart(4)} │`)} ${inert(telling.text.slice(start, end))}`.trimEnd();
  });
}

const predicates = (session: Session, terms: readonly Term[]): void =>
  session.say(
    indented(
      orNone(
        terms
          .flatMap((term) => (term.kind === 'and' ? term.operands : [term]))
          .map((term) => inert(session.describer.term(term))),
      ),
    ),
  );

function signatures({ subject: { machine, notation } }: Session): string[] {
  const written = machine.transitions.map(({ name, parameters, shown }) => {
    const list = shown?.map(() => '_') ?? parameters.map((one) => `${one.name}: ${printSort(one.sort, notation)}`);
    return inert(list.length > 0 ? `${name}(${list.join(', ')})` : name);
  });
  return [...new Set(written)];
}

const DISPLAYS: Readonly<Record<string, (session: Session) => void>> = {
  current: (session) =>
    session.forEachPath((path) => [inert(session.describer.all(session.describer.predicate(path)))]),
  start: (session) => session.say(indented([inert(session.now.start?.words ?? '(the initial states)')])),
  result: (session) => session.say(indented([inert(session.result?.words ?? '(none)')])),
  transitions: (session) => session.say(indented(orNone(signatures(session)))),
  axioms: (session) => predicates(session, session.subject.machine.axioms),
  invariant: (session) =>
    predicates(
      session,
      session.subject.machine.invariants.map(({ predicate }) => predicate),
    ),
  constraint: (session) =>
    predicates(
      session,
      session.subject.machine.constraints.map(({ predicate }) => predicate),
    ),
  constants: (session) => session.say(indented(orNone(session.describer.constants(session.now.run.constants)))),
  saved: (session) => session.say(indented(orNone([...session.saved.keys()].map(inert)))),
  flags: (session) => session.say(Object.entries(session.flags).map(([flag, on]) => `  ${flag} ${on ? 'on' : 'off'}`)),
  spec: (session) => session.say(listing(session)),
};

const subjectsOf = ({ subject }: Session): string[] => [
  ...new Set([...Object.keys(DISPLAYS), ...subject.machine.transitions.map(({ name }) => name)]),
];

function display({ session, rest }: Invocation): void {
  const { transitions } = session.subject.machine;
  const [word, more] = choice(rest, [...subjectsOf(session), 'transition'], 'display');
  if (Object.hasOwn(DISPLAYS, word)) {
    DISPLAYS[word]?.(session);
    return;
  }
  const [name] =
    word === 'transition' ? choice(more, [...new Set(transitions.map((one) => one.name))], 'transition') : [word];
  const [first, ...others] = transitions.flatMap((one) => (one.name === name && one.span ? [one.span] : []));
  const whole =
    session.subject.notation === 'aslan' && first ? [cover(first, ...others)] : first ? [first, ...others] : [];
  session.say(orNone([...new Set(whole.map((span) => listing(session, span).join('\n')))]));
}

function vars({ session, rest }: Invocation): void {
  const [name] = rest.words ? choice(rest, variablesOf(session), 'variable') : [];
  session.forEachPath((path) => {
    const rows = session.describer
      .rows(path)
      .filter(({ place }) => name === undefined || place.replace(/\(.*/s, '') === name);
    return orNone(showRows(rows, session.paint));
  });
}

export const variablesOf = ({ subject }: Session): string[] =>
  subject.machine.variables.filter(({ role }) => role === 'state').map(({ name }) => name.replace(/\/\d+$/, ''));

export const DISPLAYING: readonly Command[] = [
  { names: ['vars'], usage: '[NAME]', about: 'the values of the variables', words: variablesOf, run: vars },
  {
    names: ['path'],
    usage: '',
    about: 'the transitions taken, and what each assumed',
    run: ({ session }) => session.forEachPath((path) => orNone(showSteps(session.describer, path, session.paint))),
  },
  {
    names: ['paths'],
    usage: '',
    about: 'the paths that are followed, with their numbers',
    run({ session: { describer, paint, say } }) {
      say([
        ...describer.run.paths.map((path) => showHeading(describer, path, paint)),
        ...showDeadEnds(describer, paint),
      ]);
    },
  },
  {
    names: ['display', 'show'],
    usage: 'WHAT',
    about: `${Object.keys(DISPLAYS).join(', ')}, or a transition`,
    words: subjectsOf,
    run: display,
  },
  {
    names: ['page'],
    usage: 'FILE',
    about: 'save the tree of paths as a web page',
    async run({ session, rest }) {
      await savePaths(fileIn(rest), session.subject, session.now.run, session.result && judgeResult(session));
      session.say([`Saved ${inert(fileIn(rest))}.`]);
    },
  },
];
