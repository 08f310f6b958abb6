// The words of a paragraph, from the HTML that Asciidoctor makes of it.
import { Html5Converter, type Inline } from '@asciidoctor/core';
import { htmlParts } from '../../html/read.js';
import { type Words, wordsIn } from '../../parts.js';

const FOOTNOTE_OR_INCLUDE = /(<footnote>.*?<\/footnote>|<a [^>]*\binclude"[^>]*>.*?<\/a>)/s;

/** Puts a footnote's own text where its number would be. */
export class Converter extends Html5Converter {
  override async convert_inline_footnote({ text }: Inline): Promise<string> {
    return `<footnote>${text ?? ''}</footnote>`;
  }
}

export function wordsOf(html: string): Words[] {
  // Asciidoctor draws "<=" as an arrow, but its author meant a comparison.
  const stretches = html.replaceAll('&#8656;', '&lt;=').replaceAll('&#8658;', '=&gt;').split(FOOTNOTE_OR_INCLUDE);
  return stretches.flatMap((stretch, i): Words[] => {
    // The dot keeps a leading space from being dropped.
    const words = htmlParts({ text: `<i>.</i>${stretch}`, offset: 0 })
      .flatMap(wordsIn)
      .slice(1);
    const omission = stretch.startsWith('<footnote>') ? 'footnote' : 'include';
    return i % 2 === 0 ? words : words.map((one) => ({ ...one, omitted: omission }));
  });
}
