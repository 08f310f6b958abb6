// A dialogue of lines, on a terminal or down a pipe.
import { type Completer, createInterface } from 'node:readline';

export const printLines = (lines: readonly string[]): void =>
  void process.stdout.write(lines.map((line) => `${line}\n`).join(''));

type Reply = readonly string[] | undefined;

/** Goes on until the input ends or a line gets no reply. */
export async function prompt(completer: Completer, replyTo: (line: string) => Reply | Promise<Reply>): Promise<void> {
  const output = process.stdin.isTTY ? process.stdout : undefined;
  const reader = createInterface({ input: process.stdin, output, completer });
  try {
    reader.prompt();
    for await (const line of reader) {
      const reply = await replyTo(line);
      if (!reply) break;
      printLines(reply);
      reader.prompt();
    }
  } finally {
    reader.close();
  }
}
