// "Hold it unless it is urgent, in which case send it": the second part is the exception's own case.
import type { Frame, Link, Part } from '../../english/frames/frame.js';
import { linksOf } from '../../english/frames/walk.js';

function withCase(frame: Frame, exception: Link, steps: Frame): Frame {
  if (frame === exception)
    return { ...exception, kind: 'and', operands: [exception, { ...exception, marker: 'if', main: steps }] };
  if (frame.kind === 'link') return { ...frame, main: withCase(frame.main, exception, steps) };
  return 'operands' in frame
    ? { ...frame, operands: frame.operands.map((one) => withCase(one, exception, steps)) }
    : frame;
}

export function withExceptions(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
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
