// A hyphen at a line's end is the typesetter's, unless the document or the word shows it to be the author's.

export type Glue = (text: string, next: string) => string;

/** First halves of compounds that a typesetter would seldom leave alone on a line. */
const COMPOUNDS =
  /^(self|non|third|first|second|well|high|low|long|short|full|half|cross|one|two|three|e|x|follow|sign|check|real)$/;
const ENDINGS = /^(ing|ings|ed|er|ers|est|ly|ness|age|ance|ature|atures|al|ity|list|lists)$/;

/** Joins a wrapped line to the next, by what all the lines of the document show. */
export function glueFor(lines: readonly string[]): Glue {
  // The first word of a line may be half of one.
  const whole = (line: string): string[] =>
    line
      .toLowerCase()
      .match(/(?<![\p{L}-])\p{L}+(?:-\p{L}+)?(?![\p{L}\u00ad‐-])/gu)
      ?.slice(1) ?? [];
  const words = new Set(lines.flatMap(whole));
  return (line, next) => {
    // A browser's own hyphen is drawn apart from the word.
    const text = line.replace(/ ‐$/, '\u00ad');
    const [, first, hyphen] = /([\p{L}\d]+)([-‐\u00ad])$/u.exec(text.slice(-30)) ?? [];
    if (!first || /^(and|or) /.test(next)) return `${text} ${next}`;
    const second = (/\p{Ll}/u.test(first) ? /^\p{Ll}+/u : /^\p{Lu}+(?!\p{Ll})/u).exec(next)?.[0];
    const [head, tail = ''] = [first.toLowerCase(), second?.toLowerCase()];
    const looksCompound = words.has(tail) || (COMPOUNDS.test(head) && !ENDINGS.test(tail));
    const isAuthors =
      !tail || /\d/.test(head) || words.has(`${head}-${tail}`) || (!words.has(head + tail) && looksCompound);
    return (isAuthors && hyphen !== '\u00ad' ? text : text.slice(0, -1)) + next;
  };
}
