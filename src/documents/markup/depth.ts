// Parsers of light markup recurse, and are quadratic or worse in its depth. So the depth is measured before they run.
import { InputError } from '../../source/finding.js';
import { checkNesting } from '../size.js';

const LINE = /[^\r\n]*(?:\r\n|[\r\n]|$)/g;
/** A quotation's mark, a list's marker or a directive, each of which opens a level. */
const OPENER = /[ \t]*(?:>|(?:[-*+•]|(?:\d{1,9}|#|\(?[a-z])[.)]|\.\. [\w-]+::|:\w+:)(?=[ \t]))/y;
/** Brackets, the start of a link's address, and runs of the marks of emphasis. */
const MARK = /\]\((?![^()\n]{0,2000}[)\n]|[^()\n]{0,2000}\([^()\n]{0,200}\))|[[\]]|\*+|_+|~+/g;
/** A parser searches back from each mark that closes nothing. No text has so many in so short a stretch. */
const STRAYS = { most: 400, within: 8000 };

function checkOpeners(text: string, start: number, outer: number): void {
  OPENER.lastIndex = start;
  for (let depth = outer + 1; OPENER.test(text); depth++) checkNesting(depth, { text, start: OPENER.lastIndex - 1 });
}

/** The brackets and marks of emphasis of a paragraph. */
class Marks {
  private open = 0;
  /** Where those that closed nothing stand. */
  private readonly strays: number[] = [];

  constructor(private readonly text: string) {}

  check(line: string, offset: number): void {
    const { text, strays } = this;
    for (const { 0: mark, index } of line.matchAll(MARK)) {
      const [left, right, start] = [line[index - 1] ?? ' ', line[index + mark.length] ?? ' ', offset + index];
      if (mark === '[' || mark === '](' || (mark !== ']' && /[\s*_~[(|"']/.test(left) && /[^\s,.;:|)]/.test(right))) {
        this.open += Math.ceil(mark.length / 2);
        checkNesting(this.open, { text, start });
      } else if (this.open > 0) {
        if (mark === ']' || /\S/.test(left)) this.open = Math.max(0, this.open - mark.length);
      } else if (/\S/.test(left) && (mark.startsWith('*') || !/[\p{L}\d]/u.test(right))) {
        strays.push(start);
        if (start - (strays.at(-STRAYS.most - 1) ?? -Infinity) > STRAYS.within) continue;
        const message = `its markup is past the limit of ${STRAYS.most} unpaired marks in one stretch`;
        throw new InputError(message, { text, span: { start, end: start + 1 } }, 'put it in a block of code.');
      }
    }
  }
}

/** `fenceOf` gives the mark of a line that opens or closes a block of code, in which nothing nests. */
export function checkDepth(text: string, fenceOf: (line: string) => string | undefined = () => undefined): void {
  const indents: number[] = [];
  let fence: string | undefined;
  let marks = new Marks(text);
  for (const { 0: line, index } of text.matchAll(LINE)) {
    const mark = fenceOf(line);
    if (mark && (!fence || mark.startsWith(fence))) fence = fence ? undefined : mark;
    // A blank line ends a paragraph, and a rule or an underline is no list.
    if (/^\s*(?:([^\w\s[>]|_)(?:\s?\1){0,999}\s*)?$/.test(line)) marks = new Marks(text);
    else if (!fence) {
      const indent = line.search(/\S/);
      indents.length = indents.findLastIndex((outer) => outer < indent) + 1;
      checkOpeners(text, index, indents.length);
      checkNesting(indents.push(indent), { text, start: index + indent });
      if (/^\s*(?:\||[-*+] |\d+[.)] )/.test(line)) marks = new Marks(text);
      marks.check(line, index);
    }
  }
}
