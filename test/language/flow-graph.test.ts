// The simulator, the machine, `next` and the BPMN export all read one flow graph. These tests hold them to each other.
import fc from 'fast-check';
import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { followersIn } from '../../src/compiler/next.js';
import { bpmnOf } from '../../src/exports/bpmn.js';
import { processesOf } from '../../src/exports/flow/processes.js';
import { domainOf } from '../../src/language/domain.js';
import { parseProgram } from '../../src/language/parse.js';
import { statementsIn } from '../../src/language/walk.js';
import { systemOf } from '../../src/machine/evaluate.js';
import { engineRuns } from '../exports/engine.js';
import { machineOf } from '../machine/harness.js';
import { evaluated } from '../meta/partial.js';
import { programsOf } from './programs.js';

/** Visits each move of the machine once for each state and each `memory` of the way to it. */
function explore(text, start, visit) {
  const system = systemOf(machineOf(text, 1), { scope: 1, integers: [0, 1] });
  const seen = new Map([...system.initial()].map((state) => [system.key(state), [state, start]]));
  for (const [state, memory] of seen.values()) {
    const moves = system
      .enabled(state)
      .flatMap((action) => system.step(state, action).map((to) => ({ action, ...to })));
    if (moves.length === 0) visit(memory, undefined, system.finished(state));
    for (const move of moves) {
      const next = visit(memory, move);
      if (next !== undefined) seen.set(`${system.key(move.state)} ${next}`, [move.state, next]);
    }
  }
}

const weighing = fc.constant('weigh(ann, pot#)');
const weighed = ({ action }) => action.name === 'weigh' && `Weigh ${action.args[1]}`;

function machineRuns(text, most) {
  const runs = new Set();
  explore(text, [], (tasks, move, isFinished) => {
    if (!move) return void runs.add([...tasks, ...(isFinished ? [] : ['stuck'])].join(', '));
    if (!weighed(move)) return tasks;
    return tasks.length < most ? [...tasks, weighed(move)] : void runs.add([...tasks, '…'].join(', '));
  });
  return [...runs].sort();
}

const exported = (text) => bpmnOf(processesOf(parseProgram(text), [loadLibrary()]));

const HARD = {
  'a case without else': 'case n\nwhen good() then weigh(ann, pot1)\nwhen not bad() then weigh(ann, pot2)\nend',
  'a stop in one thread': 'parallel\nweigh(ann, pot1)\nand\nweigh(ann, pot2); stop\nend',
  'a stop in a called procedure': 'help()',
  'a jump out of a thread': 'top:\nparallel\nweigh(ann, pot1)\nand\nweigh(ann, pot2); may resume at top\nend',
  'a jump into a thread':
    'may resume at in_\nparallel\nweigh(ann, pot1)\nand\nweigh(ann, pot2)\nin_:\nweigh(ann, pot3)\nend',
};

t.test("a BPMN engine's runs of the export are the machine's", async (t) => {
  for (const [name, body] of Object.entries(HARD)) {
    const text = `relation good()\nrelation bad()\nprocedure main\n${body}\nweigh(ann, pot8)\nend\nprocedure help on call\nweigh(ann, pot9); stop\nend`;
    t.same(await engineRuns(exported(text), 4), machineRuns(text, 4), name);
  }
  // The engine is slow, and makes each run from the start.
  const small = programsOf(weighing).filter((text) => machineRuns(text, 4).length <= 12);
  for (const text of fc.sample(small, { seed: 1, numRuns: 8 }))
    t.same(await engineRuns(exported(text), 4), machineRuns(text, 4), 'a random program', { text });
});

t.test('each step of the machine is `next` after the one before it in its thread', async (t) => {
  for (const text of fc.sample(programsOf(weighing), { seed: 2, numRuns: 25 })) {
    const program = parseProgram(text);
    const statements = statementsIn(program);
    const pots = new Map(
      statements.flatMap(({ id, name, args }) => (name === 'weigh' ? [[id, `Weigh ${args[1].name}`]] : [])),
    );
    const followers = followersIn(program, domainOf([program]), ({ id }) => pots.has(id));
    const next = new Set([...followers].flatMap(([id, ids]) => ids.map((to) => `${pots.get(id)} ${pots.get(to)}`)));
    const threaded = statements
      .filter(({ kind }) => kind === 'parallel')
      .flatMap(({ branches }) => statementsIn(branches.flat()));
    const isThreaded = (step) =>
      threaded.some(
        ({ id, name }) =>
          pots.get(id) === step ||
          (name === 'help' && text.lastIndexOf(`${step.slice(6)})`) > text.indexOf('procedure help')),
      );
    const strays = new Set();
    // Other threads may come between, so the steps since the last one outside any thread are all remembered.
    explore(text, [], (recent, move) => {
      const step = move && weighed(move);
      if (!step) return recent;
      if (recent.length > 0 && !recent.some((last) => last === 'start' || next.has(`${last} ${step}`)))
        strays.add(`${recent} ${step}`);
      return isThreaded(step) ? [...new Set([...(recent.length > 0 ? recent : ['start']), step])].sort() : [step];
    });
    t.same([...strays], [], 'a random program', { text });
  }
});

t.test('the machine can reach each error of the simulator', async (t) => {
  const thing = fc.constantFrom('map', 'pen', 'jar');
  const step = fc
    .tuple(fc.constantFrom('sign', 'sign', 'shred'), thing)
    .map(([verb, object]) => `${verb}(ann, ${object})`);
  let errors = 0;
  for (const text of fc.sample(programsOf(step), { seed: 3, numRuns: 25 })) {
    const broken = new Set();
    explore(text, '', (_, move) => {
      if (move?.violations?.length) broken.add(move.action.span.start);
      return '';
    });
    const found = evaluated(text).findings.filter(
      ({ code, severity }) => code === 'constraint-violated' && severity === 'error',
    );
    errors += found.length;
    t.same(
      found.filter(({ span }) => !broken.has(span.start)),
      [],
      'a random program',
      { text },
    );
  }
  t.ok(errors > 10, 'and many of them have one');
});
