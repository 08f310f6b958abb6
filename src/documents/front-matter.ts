const FRONT_MATTER =
  /^(\ufeff?\s*(---|\+\+\+)[ \t]*[\r\n]+)((?=#|["']?[\w-]+["']?\s*[:=])[\s\S]{0,65536}?[\r\n])(?:\2|\.\.\.)[ \t]*(?=[\r\n]|$)/;

/** The settings at the top of a Markdown file: where they start, and where the document starts after them. */
export function frontMatterOf(text: string): { body: string; start: number; end: number } | undefined {
  const [whole, fence, , body] = FRONT_MATTER.exec(text) ?? [];
  // Without a setting in it, this is a heading between two rules.
  if (!whole || !fence || !body || !/^["']?[\w-]+["']?\s*[:=]/m.test(body)) return undefined;
  return { body, start: fence.length, end: whole.length };
}
