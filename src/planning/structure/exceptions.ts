// "Hold it unless it is urgent, in which case send it": the second part is the exception's own case.
import type { Frame, Link, Part } from '../../english/frames/frame.js';
import { linksOf, mainAtoms } from '../../english/frames/walk.js';

function withCase(frame: Frame, exception: Link, steps: Frame): Frame {
  if (frame === exception)
    return { ...exception, kind: 'and', operands: [exception, { ...exception, marker: 'if', main: steps }] };
  if (frame.kind === 'link') return { ...frame, main: withCase(frame.main, exception, steps) };
  return 'operands' in frame
    ? { ...frame, operands: frame.operands.map((one) => withCase(one, exception, steps)) }
    : frame;
}

/** "She signs each one, except that a large one is signed by the head": the exception is tested first, and the rest is left to her. */
function exceptionFirst(part: Part): Part[] {
  const { frame } = part;
  const last = frame.kind === 'and' ? frame.operands.at(-1) : frame;
  if (last?.kind !== 'link' || last.marker !== 'except') return [part];
  const isBare =
    frame.kind === 'and' &&
    mainAtoms(last.subordinate).length === 0 &&
    last.subordinate.span.end <= last.main.span.start;
  const usual = isBare ? { ...frame, operands: frame.operands.slice(0, -1) } : undefined;
  return usual
    ? [
        { ...part, frame: last.main },
        { ...part, cues: ['otherwise'], frame: usual },
      ]
    : [part];
}

export function withExceptions(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts.flatMap(exceptionFirst)) {
    const before = joined.at(-1);
    const last =
      before && part.cues.includes('in-that-case')
        ? linksOf(before.frame).findLast(({ fronted }) => !fronted)
        : undefined;
    if (before && (last?.marker === 'unless' || last?.marker === 'except'))
      joined.splice(-1, 1, { ...before, frame: withCase(before.frame, last, part.frame) });
    else joined.push(part);
  }
  return joined;
}
