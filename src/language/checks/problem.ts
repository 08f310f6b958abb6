// How the type check words what it finds.
import type { Finding } from '../../source/finding.js';
import type { Span } from '../../source/span.js';

export const problem = (code: string, span: Span, message: string, hint?: string): Finding => ({
  code,
  severity: 'error',
  message,
  span,
  ...(hint === undefined ? {} : { hint }),
});

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min((row[j] ?? 0) + (a[i] === b[j] ? 0 : 1), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    row = next;
  }
  return row[b.length] ?? 0;
}

/** A hint that names the likeliest spelling, if one is close. */
export function didYouMean(name: string, known: Iterable<string>): string | undefined {
  const limit = name.length > 4 ? 2 : 1;
  const [nearest] = [...known]
    .filter((other) => other !== name && Math.abs(other.length - name.length) <= limit)
    .map((other) => ({ other, distance: editDistance(name.toLowerCase(), other.toLowerCase()) }))
    .filter(({ distance }) => distance <= limit)
    .sort((a, b) => a.distance - b.distance);
  return nearest && `did you mean \`${nearest.other}\`?`;
}

/** `2 arguments`, `1 or 3 arguments`. */
export function argumentCounts(counts: readonly number[]): string {
  const distinct = [...new Set(counts)].sort((a, b) => a - b).map(String);
  const listed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(distinct);
  return `${listed} argument${listed === '1' ? '' : 's'}`;
}
