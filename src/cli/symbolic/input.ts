// Where the commands come from: a script, or a person.

import { createInterface } from 'node:readline';
import type { Line } from '../../analyses/symbolic/workbench.js';
import { decodeText } from '../../documents/decode.js';
import { Lines } from '../../source/position.js';
import { blame } from '../failure.js';
import { labelOf, readBytes } from '../files.js';

interface Source {
  /** There is somebody to ask, and to wait for. */
  readonly isPerson: boolean;
  next(prompt: string): Promise<Omit<Line, 'words'> | undefined>;
  /** Adds to what the up arrow brings back. */
  remember?(command: string): void;
  close?(): void;
}

/** The user pressed Ctrl-C. */
export class Cancelled extends Error {}

/** The part of a line after so many characters. */
export function after(line: Line, length: number): Line {
  const words = line.words.slice(length).trimStart();
  return { ...line, words, span: { start: line.span.end - words.length, end: line.span.end } };
}

/** Several lines as one passage, which still points into their file if they have one. */
export function joined(first: Line, rest: readonly Line[], separator: string): Line {
  const words = [first, ...rest].map((line) => line.words).join(separator);
  if (rest.some(({ text, span }) => text !== first.text || span.start < first.span.end))
    return { file: first.file, text: words, span: { start: 0, end: words.length }, words };
  return { ...first, span: { start: first.span.start, end: (rest.at(-1) ?? first).span.end }, words };
}

export async function readText(path: string): Promise<Line> {
  try {
    const text = decodeText(await readBytes(path));
    return { file: labelOf(path), text, span: { start: 0, end: text.length }, words: text.trim() };
  } catch (error) {
    throw blame(labelOf(path), error);
  }
}

export class Input {
  private isInComment = false;
  private waiting: Line | undefined;

  constructor(readonly source: Source) {}

  /** The next line that has more than comments on it. With `blank`, a person may also just press Enter. */
  async next(prompt: string, blank = false): Promise<Line | undefined> {
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting) return waiting;
    for (;;) {
      const line = await this.source.next(this.isInComment ? '/* ' : prompt).catch((error) => {
        this.isInComment = false;
        throw error;
      });
      if (!line) return undefined;
      const masked = this.masked(line.text.slice(line.span.start, line.span.end));
      const [words, start] = [masked.trim(), line.span.start + masked.length - masked.trimStart().length];
      if (words || (blank && this.source.isPerson))
        return { ...line, words, span: { start, end: start + words.length } };
    }
  }

  putBack(line: Line): void {
    this.waiting = line;
  }

  private masked(raw: string): string {
    if (!this.isInComment && /^\s*#/.test(raw)) return '';
    const opener = this.isInComment ? '/*' : '';
    this.isInComment = false;
    const blanked = (opener + raw).replace(/"[^"]*"|\/\*.*?(\*\/|$)/g, (part, closer) => {
      this.isInComment = closer === '';
      return closer === undefined ? part : ' '.repeat(part.length);
    });
    return blanked.slice(opener.length);
  }
}

export function scriptInput({ file, text }: Line): Input {
  const lines = new Lines(text);
  let number = 0;
  return new Input({
    isPerson: false,
    next: async () => (number < lines.count ? { file, text, span: lines.spanOf(++number) } : undefined),
  });
}

/** The commands may also come down a pipe. */
export function keyboardInput(completer: (typed: string) => [string[], string], output: NodeJS.WriteStream): Input {
  const isPerson = process.stdin.isTTY === true;
  const reader = createInterface({
    input: process.stdin,
    output: isPerson ? output : undefined,
    completer,
    historySize: 1000,
  });
  const lines = reader[Symbol.asyncIterator]();
  let history: string[] = [];
  let [isCancelled, isClosed] = [false, false];
  reader.on('history', (all) => (history = all));
  reader.on('close', () => (isClosed = true));
  reader.on('SIGINT', () => {
    isCancelled = true;
    reader.write('\n');
  });
  return new Input({
    isPerson,
    async next(prompt) {
      reader.setPrompt(prompt);
      if (!isClosed) reader.prompt();
      const { done, value: text } = await lines.next();
      if (done) return undefined;
      if (!isCancelled) return { file: 'input', text, span: { start: 0, end: text.length } };
      isCancelled = false;
      throw new Cancelled();
    },
    remember: (command) => history.unshift(command),
    close: () => reader.close(),
  });
}
