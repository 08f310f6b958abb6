// The formats that are read, by the endings of their files.

const ENDINGS = {
  text: /\.(txt|text)$/i,
  markdown: /\.(md|markdown|mdx)$/i,
  html: /\.x?html?$/i,
  asciidoc: /\.(adoc|asciidoc)$/i,
  rst: /\.(rst|rest)$/i,
  /** An old Word file is taken too, so that it is refused and not missed. */
  office: /\.(docx?|docm|dotx|odt|ott)$/i,
  pdf: /\.pdf$/i,
} as const;

export type Format = keyof typeof ENDINGS;

export const FORMAT_NAMES = 'text, Markdown, HTML, AsciiDoc, reStructuredText, Word, ODT or PDF';

export const formatOf = (name: string): Format | undefined =>
  (Object.keys(ENDINGS) as Format[]).find((format) => ENDINGS[format].test(name));
