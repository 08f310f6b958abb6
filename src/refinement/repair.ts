// What counts as a repair, and how to find the code in a reply.
import { listed } from './names.js';
import type { Refinement } from './refine.js';

/**
 * The cheapest way to make a failure go away is to take the action out, or never to enable it. This gives the
 * complaint if a repair did either.
 */
export function cheatingIn(before: Refinement, after: Refinement): string | undefined {
  const now = new Map(after.verdicts.map(({ name, verdict }) => [name, verdict]));
  if ([...now.values()].includes('fails')) return undefined;
  const gone = before.verdicts.filter(({ name }) => !now.has(name)).map(({ name }) => name);
  if (gone.length > 0) return `it takes out ${listed(gone)}`;
  const idle = before.verdicts.filter(({ name, verdict }) => verdict !== 'vacuous' && now.get(name) === 'vacuous');
  return idle.length > 0 ? `it never enables ${listed(idle.map(({ name }) => name))}` : undefined;
}

const FENCED = /^(`{3,})[^`\n]*\n(.*?)^\1[ \t\r]*$/gms;

function codeField(reply: string): string | undefined {
  try {
    const { code } = JSON.parse(reply);
    return typeof code === 'string' ? code : undefined;
  } catch {
    return undefined;
  }
}

/** A program may print the bare code, `{"code": ...}`, or Markdown, whose longest fenced block is the code. */
export function codeIn(reply: string): string {
  const blocks = [...reply.matchAll(FENCED)].map(([, , block = '']) => block);
  return codeField(reply) ?? blocks.sort((a, b) => b.length - a.length)[0] ?? reply;
}
