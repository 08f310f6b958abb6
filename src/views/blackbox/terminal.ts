// The animation in a terminal: each line that is typed gets some lines in answer.
import { type AnimationStep, endsHistory, type Move, play, stateAfter } from '../../blackbox/animation.js';
import { type Box, namesIn } from '../../blackbox/box.js';
import type { Case } from '../../blackbox/cases.js';
import { Interpreter } from '../../blackbox/interpreter.js';
import { didYouMean } from '../../language/checks/problem.js';
import { inert } from '../../source/inert.js';
import { excerpt } from '../../source/span.js';
import type { Paint } from '../terminal/style.js';
import { isFault, remarkOn, responseOf } from './wording.js';

const HELP = [
  '  NAME...       send these stimuli',
  '  undo          take the last one back',
  '  restart       empty the history',
  '  history       show each step so far',
  '  follow LINE   after an overlap, take the row on that line instead',
  '  faults        list the gaps and overlaps',
  '  replay N      play the history of that fault',
  '  reach LINE    play a shortest history that reaches the row on that line',
  '  quit',
];

const RECENT = 8;

export class TerminalAnimation {
  readonly stimuli: readonly string[];
  private readonly interpreter: Interpreter;
  private readonly faults: readonly Case[];
  private steps: readonly AnimationStep[] = [];

  constructor(
    private readonly box: Box,
    private readonly cases: readonly Case[],
    private readonly paint: Paint,
  ) {
    this.stimuli = namesIn(box, 'stimulus');
    this.interpreter = new Interpreter(box);
    this.faults = cases.filter(({ kind }) => kind === 'gap' || kind === 'overlap');
  }

  get isAtFault(): boolean {
    return this.steps.some(isFault);
  }

  opening(): string[] {
    return [
      `Stimuli: ${this.stimuli.join(', ')}`,
      'Type a stimulus, or undo, help or quit.',
      ...(this.faults.length > 0 ? this.showFaults() : []),
      ...this.showState(),
    ];
  }

  /** Undefined ends the animation. A command that a stimulus hides can be typed with a `:` before it. */
  answer(line: string): string[] | undefined {
    const words = line.normalize('NFKC').match(/[^\s,]+/g) ?? [];
    const [first = '', argument] = words;
    if (this.stimulusOf(first)) return this.send(words);
    const number = Number(argument);
    switch (first.toLowerCase().replace(/^:/, '')) {
      case '':
        return this.showState();
      case 'undo':
        return this.steps.length > 0 ? this.go(this.steps.slice(0, -1)) : ['There is nothing to undo.'];
      case 'restart':
        return this.go([]);
      case 'history':
        return [...this.showSteps(0), ...this.showState()];
      case 'follow': {
        const last = this.steps.at(-1);
        if (!last?.matched.some((row) => row.line === number)) return ['Give the line of a row that just matched.'];
        return this.go(this.steps.slice(0, -1), [{ stimulus: last.stimulus, line: number }]);
      }
      case 'faults':
        return this.showFaults();
      case 'replay': {
        const moves = this.faults[number - 1]?.moves;
        return moves ? this.go([], moves) : this.showFaults();
      }
      case 'reach': {
        const moves = this.cases.find(({ kind, lines }) => kind === 'witness' && lines[0] === number)?.moves;
        return moves ? this.go([], moves) : ['Give the line of a row that can be reached.'];
      }
      case 'help':
      case '?':
        return [`Stimuli: ${this.stimuli.join(', ')}`, ...HELP];
      case 'quit':
      case 'exit':
        return undefined;
      default:
        return this.send(words);
    }
  }

  private stimulusOf(word: string): string | undefined {
    return this.stimuli.find((name) => name.toLowerCase() === word.toLowerCase());
  }

  private send(words: readonly string[]): string[] {
    const stray = words.find((word) => !this.stimulusOf(word));
    if (stray) return [`\`${inert(stray)}\` is no stimulus; ${didYouMean(stray, this.stimuli) ?? 'help lists them.'}`];
    if (this.steps.some(endsHistory)) return ['The history has ended. Undo to go on.'];
    return this.go(
      this.steps,
      words.map((word) => ({ stimulus: this.stimulusOf(word) as string })),
    );
  }

  private go(before: readonly AnimationStep[], moves: readonly Move[] = []): string[] {
    this.steps = play(this.interpreter, moves, before);
    return [...this.showSteps(before.length), ...this.showState()];
  }

  private showSteps(from: number): string[] {
    const { box, paint } = this;
    return this.steps.slice(from).flatMap((step, i) => {
      const { stimulus, followed } = step;
      const response = paint(isFault(step) ? 'error' : 'bold', responseOf(step));
      const row = followed
        ? paint('dim', `   line ${followed.line}: ${inert(excerpt(box.text, followed.history.span))}`)
        : '';
      const remark = remarkOn(step);
      return [
        `${String(from + i + 1).padStart(4)}. ${stimulus} → ${response}${row}`,
        ...(remark ? [`      ${paint('warning', remark)}`] : []),
      ];
    });
  }

  private showState(): string[] {
    const { interpreter, steps, paint } = this;
    const recent = steps.slice(-RECENT).map((step) => `${step.stimulus}/${responseOf(step)}`);
    const history = [...(steps.length > RECENT ? ['…'] : []), ...recent].join(', ') || '(empty)';
    const holding = interpreter.holding(stateAfter(interpreter, steps)).join(', ') || '(no macro)';
    return [
      `      ${paint('dim', 'history:')} ${history}`,
      ...(this.box.macros.length > 0 ? [`      ${paint('dim', 'holding:')} ${holding}`] : []),
    ];
  }

  private showFaults(): string[] {
    if (this.faults.length === 0) return ['No gap or overlap was found.'];
    return this.faults.map(({ message }, i) => `  ${this.paint('error', `replay ${i + 1}`)}  ${message}`);
  }
}
