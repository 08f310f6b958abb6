// Aslantest's prompt: reads commands from a person or a script until there are no more.

import type { Line } from '../../analyses/symbolic/workbench.js';
import { NameTable } from '../../aslan/scope.js';
import { didYouMean } from '../../language/checks/problem.js';
import { LimitReached } from '../../machine/system.js';
import { FileError, InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { painter } from '../../views/terminal/style.js';
import { hasColour } from '../colour.js';
import { EXIT } from '../exit.js';
import { blame, printFailure } from '../failure.js';
import { printVerdicts } from '../verdicts.js';
import { type Command, choice, fileIn, refuse } from './command.js';
import { DISPLAYING, variablesOf } from './displaying.js';
import { EXECUTING, execute, judgeResult } from './executing.js';
import { after, Cancelled, type Input, keyboardInput, readText, scriptInput } from './input.js';
import { savePaths } from './judged.js';
import { MANAGING } from './managing.js';
import { Session } from './session.js';
import { openSubject, type SymbolicOptions } from './subject.js';

const PROMPT = '# ';
const DEEPEST_SCRIPT = 16;

class Quit extends Error {}

class Conversation {
  private depth = 0;
  readonly commands: readonly Command[] = [
    ...EXECUTING,
    ...DISPLAYING,
    ...MANAGING,
    {
      names: ['script', 'read'],
      usage: 'FILE',
      about: 'run the commands in a file',
      run: ({ rest }) => this.script(rest),
    },
    {
      names: ['help', 'h', '?'],
      usage: '[COMMAND]',
      about: 'this list; /* … */ is a comment',
      words: () => this.names,
      run: ({ rest }) => this.help(rest),
    },
    { names: ['quit', 'exit', 'q'], usage: '', about: 'leave', run: () => Promise.reject(new Quit()) },
  ];

  constructor(readonly session: Session) {}

  private get names(): string[] {
    return this.commands.map(({ names }) => names[0]);
  }

  private get transitions(): string[] {
    return [...new Set(this.session.subject.machine.transitions.map(({ name }) => name))];
  }

  /** A script stops at its first mistake, since all that follows would be about another state. */
  async follow(input: Input): Promise<void> {
    const { session } = this;
    for (let line = await input.next(PROMPT); line; line = await input.next(PROMPT)) {
      session.say([session.paint('dim', PROMPT + inert(line.words))]);
      await this.obey(line, input);
    }
  }

  /** A mistake at the prompt costs its own line and nothing else. */
  async attend(input: Input): Promise<void> {
    for (;;) {
      try {
        const line = await input.next(PROMPT);
        if (!line) return;
        await this.session.atomically(() => this.obey(line, input));
      } catch (error) {
        if (error instanceof Quit) throw error;
        if (error instanceof Cancelled) this.session.say(['(quit, or Ctrl-D, leaves)']);
        else printFailure(error, 'input');
      }
    }
  }

  complete(typed: string): [string[], string] {
    const { session } = this;
    const [, before = '', word = ''] = /^(.*?)([\p{L}\p{N}_$]*)$/su.exec(typed) ?? [];
    const { variables, sorts } = session.subject.machine;
    const names = [
      ...variablesOf(session),
      ...[...variables.filter(({ role }) => role === 'constant'), ...session.now.run.constants].map(({ name }) => name),
      ...sorts.flatMap((sort) =>
        sort.kind === 'objects' ? sort.members.filter((member) => !member.includes('.')) : [],
      ),
    ];
    const isFirst = /^\s*$|;\s*$/.test(before);
    const candidates = isFirst
      ? [...(before.trim() ? [] : this.names), ...this.transitions]
      : (this.find(before.trim())?.words?.(session) ?? names);
    return [[...new Set(candidates)].filter((one) => one.startsWith(word)), word];
  }

  private find(word: string): Command | undefined {
    return this.commands.find(({ names }) => names.includes(word.toLowerCase()));
  }

  private async obey(line: Line, input: Input): Promise<void> {
    const { session } = this;
    const [word = ''] = /^(?:[\p{L}\p{N}_]+|\S)/u.exec(line.words) ?? [];
    const rest = after(line, word.length);
    const isTransition = new NameTable(this.transitions.map((name) => [name.replace(/ .*/s, ''), true])).get(word);
    const command = isTransition && /^[(;]/.test(line.words.slice(word.length)) ? undefined : this.find(word);
    try {
      if (command?.usage === '' && rest.words) refuse(rest, `nothing may follow \`${word}\``);
      if (command && isTransition) session.say([`(\`execute ${inert(word)}\` takes the transition of that name.)`]);
      if (command) return await command.run({ session, input, rest });
      if (isTransition) return execute(session, line);
      const place = { ...line, span: { start: line.span.start, end: line.span.start + word.length } };
      refuse(
        place,
        `there is no command or transition \`${word}\``,
        didYouMean(word, [...this.names, ...this.transitions]) ?? 'type help for the commands.',
      );
    } catch (error) {
      const isUnplaced =
        error instanceof LimitReached || (error instanceof InputError && !(error instanceof FileError));
      if (!isUnplaced) throw error;
      refuse(
        line,
        error instanceof LimitReached ? `it is past a limit: ${error.message}` : error.message,
        'hint' in error ? error.hint : undefined,
      );
    }
  }

  private async script(rest: Line): Promise<void> {
    if (this.depth === DEEPEST_SCRIPT)
      refuse(rest, `scripts run one another deeper than the limit of ${DEEPEST_SCRIPT}`);
    const input = scriptInput(await readText(fileIn(rest)));
    this.depth++;
    await this.follow(input)
      .catch((error) => (error instanceof Quit ? undefined : Promise.reject(error)))
      .finally(() => this.depth--);
  }

  private help(rest: Line): void {
    const { paint, say } = this.session;
    const [name] = rest.words
      ? choice(
          rest,
          this.commands.flatMap(({ names }) => names),
          'command',
        )
      : [];
    const shown = this.commands.filter(({ names }) => name === undefined || names.includes(name));
    say(
      shown.flatMap(({ names: [first], usage, about }) => {
        const width = `${first} ${usage}`.length;
        const head = `  ${paint('bold', first)} ${usage}`;
        return width < 26 ? [`${head}${' '.repeat(26 - width)}${about}`] : [head, `${' '.repeat(28)}${about}`];
      }),
    );
  }
}

export async function runPrompt(path: string, options: SymbolicOptions): Promise<number> {
  const script = options.script === undefined ? undefined : await readText(options.script);
  const subject = await openSubject(path, options, script?.text ?? '');
  // Standard output is kept for the JSON, if that is asked for.
  const output = options.format === 'json' ? process.stderr : process.stdout;
  const isQuiet = script !== undefined && options.format === 'json';
  const say = (lines: readonly string[]): void =>
    void (isQuiet || output.write(lines.map((line) => `${line}\n`).join('')));
  const session = new Session(subject, options, painter(hasColour(output)), say);
  const conversation = new Conversation(session);
  const input = script ? scriptInput(script) : keyboardInput((typed) => conversation.complete(typed), output);
  if (input.source.isPerson)
    say([`${inert(subject.telling.file)} is in its initial states. Type help for the commands; Tab completes.`]);
  try {
    await (script ? conversation.follow(input) : conversation.attend(input));
  } catch (error) {
    if (!(error instanceof Quit)) throw blame(script?.file ?? 'input', error);
  } finally {
    input.source.close?.();
  }
  if (options.page !== undefined)
    await savePaths(options.page, session.subject, session.now.run, session.result && judgeResult(session));
  const code = await printVerdicts(session.verdicts, session.subject.telling, { format: options.format }, () => '');
  return input.source.isPerson ? EXIT.done : code;
}
