// `run --interactive`: the user picks each step. The commands may also come down a pipe.

import { type Random, seeded } from '../machine/search/random.js';
import { type Option, Session } from '../machine/search/session.js';
import { someStart } from '../machine/search/simulate.js';
import { LimitReached, type System, showAction } from '../machine/system.js';
import { traceOf, type Verdict } from '../machine/verdict.js';
import { InputError } from '../source/finding.js';
import { inert } from '../source/inert.js';
import type { QuotedText } from '../source/quotation.js';
import { painter } from '../views/terminal/style.js';
import { changesBetween, factsOf, storyOf } from '../views/trace/story.js';
import { listed, showReasons, showStoryStep, showTrace } from '../views/trace/terminal.js';
import { hasColour } from './colour.js';
import { printLines, prompt } from './prompt.js';
import { exitCodeOfVerdicts, savePage } from './verdicts.js';

const HELP = [
  '  3, or a name   take that step',
  '  random [N]     take one step at random, or N',
  '  undo           take the last step back',
  '  list           show the steps on offer',
  '  state          show all that holds now',
  '  trace          show the steps so far',
  '  save FILE      save them as a page',
  '  quit',
];

const MOST_LISTED = 50;

const squeezed = (words: string): string => words.replace(/\s/g, '').toLowerCase();

class Stepper {
  private readonly paint = painter(hasColour(process.stdout));
  private options: Option<unknown>[] = [];

  constructor(
    private readonly session: Session<unknown>,
    private readonly telling: QuotedText,
    private readonly random: Random,
  ) {}

  get verdict(): Verdict {
    const { system, path, state, firstViolations: reasons } = this.session;
    const isStuck = this.session.options().length === 0 && !system.finished?.(state);
    return {
      name: 'constraints',
      verdict: reasons.length > 0 ? 'fails' : 'holds',
      basis: 'one run, stepped by hand',
      ...traceOf(system, path),
      reasons,
      ...(isStuck && { stuck: true }),
    };
  }

  get labels(): string[] {
    return this.options.map(({ action }) => showAction(action));
  }

  /** The lines to print in answer. A step of the specification comes before a command of the same name. */
  async answer(line: string): Promise<string[]> {
    const { session, options, labels, telling, paint } = this;
    const named = options.filter(({ action }, i) =>
      [labels[i] ?? '', action.name, String(i + 1)].map(squeezed).includes(squeezed(line)),
    );
    if (named.length === 1) return [...this.take(named[0] as Option<unknown>), ...this.offer()];
    if (named.length > 1) return [`That fits ${named.length} steps; give its number.`, ...this.offer()];
    const [, command = '', argument = ''] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
    switch (command.toLowerCase()) {
      case 'random':
      case 'r':
        return [...this.wander(Math.min(Number.parseInt(argument, 10) || 1, 1000)), ...this.offer()];
      case 'undo':
      case 'u': {
        const undone = session.undo();
        return [
          undone ? `Took back ${inert(showAction(undone.action))}.` : 'There is nothing to undo.',
          ...this.offer(),
        ];
      }
      case 'list':
      case '':
        return this.offer(Number.POSITIVE_INFINITY);
      case 'state':
        return ['Now:', ...factsOf(session.system.observe(session.state)).map((fact) => `  ${inert(fact)}`)];
      case 'trace':
        return showTrace(this.verdict, telling, paint);
      case 'save':
        if (!argument) return ['Say where: save trace.html'];
        await savePage(argument, [this.verdict], telling);
        return [`Saved ${inert(argument)}.`];
      case 'help':
      case '?':
        return HELP;
      default:
        return [`\`${inert(line)}\` is not a step on offer, nor a command. Type help for those.`];
    }
  }

  offer(most = MOST_LISTED): string[] {
    const { session, telling, paint } = this;
    const { system, state } = session;
    this.options = session.options();
    const { options, labels } = this;
    if (options.length === 0)
      return system.finished?.(state)
        ? ['It has finished.']
        : ['It is stuck.', ...showReasons(system.waiting?.(state) ?? [], telling, paint)];
    const now = system.observe(state);
    const rows = options.slice(0, most).map((option, i) => {
      const isAmbiguous = labels.indexOf(labels[i] ?? '') !== labels.lastIndexOf(labels[i] ?? '');
      const changes = isAmbiguous ? listed(changesBetween(now, system.observe(option.state))) : '';
      return `  [${i + 1}] ${inert(labels[i] ?? '')}${changes && paint('dim', `  → ${changes}`)}`;
    });
    return options.length > most ? [...rows, `  and ${options.length - most} more, which \`list\` shows`] : rows;
  }

  opening(): string[] {
    return [
      ...showTrace(this.verdict, this.telling, this.paint),
      ...showReasons(this.session.violations, this.telling, this.paint),
      ...this.offer(),
    ];
  }

  private take(option: Option<unknown>): string[] {
    const { session, telling, paint } = this;
    session.take(option);
    const story = storyOf(traceOf(session.system, session.path), telling).slice(-1);
    return [
      ...story.flatMap((entry) => showStoryStep(entry, session.path.steps.length, undefined, paint)),
      ...showReasons(session.violations, telling, paint),
    ];
  }

  private wander(steps: number): string[] {
    const lines: string[] = [];
    for (let i = 0; i < steps && (i === 0 || this.session.violations.length === 0); i++) {
      const options = this.session.options();
      const option = options[this.random(options.length)];
      if (option) lines.push(...this.take(option));
    }
    return lines;
  }
}

export async function stepThrough(
  system: System,
  telling: QuotedText,
  { seed, page }: { seed: number; page?: string },
): Promise<number> {
  const random = seeded(seed);
  const start = someStart(system, random);
  if (start === undefined) throw new InputError('no state meets its initial condition');
  const stepper = new Stepper(new Session(system, start), telling, random);
  printLines(['Type the number or name of a step, or undo, state, help or quit.', ...stepper.opening()]);
  const completer = (typed: string): [string[], string] => [
    [...new Set(stepper.labels)].filter((label) => label.startsWith(typed)),
    typed,
  ];
  // A file that cannot be saved, or a bound that is met, must not lose the run.
  const mishap = (error: unknown) =>
    error instanceof InputError || error instanceof LimitReached ? [inert(error.message)] : Promise.reject(error);
  await prompt(completer, (typed) => {
    const line = typed.trim();
    const quits = /^(quit|exit|q)$/i.test(line) && !stepper.labels.includes(line);
    return quits ? undefined : stepper.answer(line).catch(mishap);
  });
  if (page !== undefined) await savePage(page, [stepper.verdict], telling);
  return exitCodeOfVerdicts([stepper.verdict]);
}
