import type { Span } from './span.js';

const isSpan = (value: object): value is Span => 'start' in value && 'end' in value && typeof value.end === 'number';

/** A copy of plain data with every span in it moved. What was one object in two places is still one in the copy. */
export function mapSpans<Data>(data: Data, move: (span: Span) => Span): Data {
  const copies = new Map<object, unknown>();
  function copyOf(value: object): unknown {
    if (Array.isArray(value)) return value.map(visit);
    if (isSpan(value)) return move(value);
    const copy: Record<string, unknown> = { ...value };
    for (const key in copy) copy[key] = visit(copy[key]);
    return copy;
  }
  function visit(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (!copies.has(value)) copies.set(value, copyOf(value));
    return copies.get(value);
  }
  return visit(data) as Data;
}

export const shiftSpans = <Data>(data: Data, by: number): Data =>
  mapSpans(data, ({ start, end }) => ({ start: start + by, end: end + by }));
