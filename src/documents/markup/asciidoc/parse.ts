// Runs Asciidoctor on a text, within the limits and with no other file opened.
import { Reader as LineReader, LoggerManager, load, MemoryLogger } from '@asciidoctor/core';
import { InputError } from '../../../source/finding.js';
import { checkNesting } from '../../size.js';
import { checkDepth } from '../depth.js';
import { Converter } from './inline.js';

export const VERBATIM = /^(?:-{4,}|\.{4,}|\/{4,}|\+{4,}|```)/;
const COMPOUND = /^(?:={4,}|\*{4,}|_{4,})\s*$/;

/** Blocks nest by the length of their delimiters, and lists by the length of their markers. */
function checkBlocks(text: string): void {
  checkDepth(text, (line) => VERBATIM.exec(line)?.[0]);
  const open: string[] = [];
  for (const { 0: line, index: start } of text.matchAll(/^[=*_.].*/gm)) {
    checkNesting(/^(?:\*+|\.+)(?= \S)/.exec(line)?.[0].length ?? 0, { text, start });
    if (!COMPOUND.test(line)) continue;
    if (open.includes(line)) open.length = open.indexOf(line);
    else checkNesting(open.push(line), { text, start });
  }
}

const TABLE = /^(\|={3,})\s*$[\s\S]*?(?:^\1\s*$|$(?![\s\S]))|^\[.*\bcols *=.*\]\s*$/gm;
/** A count of 1,000 or more, as in the cell `2000+|` or in `cols="2000*"`. */
const HUGE_COUNT =
  /(?<=^|\s)(?:\d*\.)?\d{4,}(?:\.\d*)?[*+][<^>.]{0,3}[a-z]?[|!]|\bcols *= *["']?(?:\d{4,}["']?(?=\]|, *[a-z]+=)|[^=\n]*?\d{4}\*)/m;

/** Asciidoctor makes every column and row that a table asks for. */
function checkTables(text: string): void {
  for (const { 0: table, index } of text.matchAll(TABLE)) {
    const count = HUGE_COUNT.exec(table);
    if (!count) continue;
    const start = index + count.index;
    throw new InputError('a table asks for more than the limit of 999 columns or rows', {
      text,
      span: { start, end: start + count[0].length },
    });
  }
}

// Inside a list the library has no logger of the document's, and would print its warnings.
Object.defineProperty(LineReader.prototype, 'logger', {
  get(this: LineReader) {
    return this.getLogger() === LoggerManager.logger ? new MemoryLogger() : this.getLogger();
  },
});

export function parse(text: string, logger: MemoryLogger): ReturnType<typeof load> {
  checkBlocks(text);
  checkTables(text);
  const tidied = text.replace(/\r{0,2}\n|\r/g, '\n').replaceAll('\u00a0', ' ');
  return load(tidied, { safe: 'secure', sourcemap: true, converter: new Converter('html5'), logger });
}
