// What is alike across the commands.
import { readFileSync } from 'node:fs';
import t from 'tap';
import { declareProgram } from '../../src/cli/program.js';
import { workplace } from './command.js';

const GATE = 'any | Enter | Admit\n';
const COUNTER = 'relation n(Int) single\ninitially n(0)\naction up when n < 4 do set n = n + 1 end\n';

t.test('each command has an example in its help, and a link in the manual', async (t) => {
  const program = declareProgram();
  for (const top of program.commands) {
    t.match(readFileSync('docs/commands.md', 'utf8'), `| [\`${top.name()}\`](`);
    for (const command of [top, ...top.commands]) {
      let help = '';
      command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
      t.match(help, new RegExp(`Examples:\n  plainspec (ltl )?${command.name()} `), command.name());
    }
  }
});

t.test('--version, and NO_COLOR over FORCE_COLOR', async (t) => {
  const printed = async (variables, ...args) => (await workplace(t, {}, variables).run(...args)).stdout;
  t.equal(await printed({}, '--version'), `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
  t.match(await printed({ FORCE_COLOR: '1' }, 'ltl', 'eval', 'a', 'a'), '\x1b[');
  t.notMatch(await printed({ FORCE_COLOR: '1', NO_COLOR: '1' }, 'ltl', 'eval', 'a', 'a'), '\x1b[');
});

t.test('standard input is in the notation of --from, or holds the commands of a box', async (t) => {
  const { start } = workplace(t, { 'gate.box': GATE });
  const piped = (input, ...args) => {
    const { child, ended } = start(...args);
    child.stdin.end(input);
    return ended;
  };
  t.match(await piped(COUNTER, 'check', '-', '--from', 'pspec'), {
    code: 1,
    stdout: /4\. up .*\n.*fails +deadlock-free/s,
  });
  t.match(await piped(GATE, 'export', '-', '--from', 'box', '--to', 'mermaid'), { code: 0, stdout: /^stateDiagram/ });
  t.match(await piped('Enter\nfaults\n', 'run', 'gate.box', '--interactive'), { code: 0, stdout: /Admit/ });
});

t.test('a specification or code is not read as English', async (t) => {
  const { run } = workplace(t, { 'gate.BOX': GATE, 'gate.ts': 'export default class Gate {}' });
  t.match(await run('compile', 'gate.BOX'), { code: 2, stderr: /^gate.BOX: error: it is a formal specification/ });
  t.match(await run('check', 'gate.ts'), { code: 2, stderr: /^gate.ts: error: it is code/ });
});
