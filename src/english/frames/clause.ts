// What every clause has, whatever its verb.

import { withAdverbs } from './adverbs.js';
import { controlled, withOrigin } from './control.js';
import type { Frame, Predication } from './frame.js';
import type { Complements } from './governor.js';
import type { Head } from './heads.js';
import { withoutIdioms } from './idioms.js';
import { type Clause, type Line, type Parsed, stretch } from './line.js';

export function predicationOf(
  line: Line,
  from: number,
  head: Head,
  { value: read, end }: Parsed<Complements>,
): Omit<Predication, 'at' | 'roles'> {
  const { negated, marks, remarks, modal, tense } = withAdverbs(head.verb, read);
  return {
    ...stretch(line, from, end),
    tense: tense === 'order' && (head.subject || head.existential) ? 'present' : tense,
    ...(modal && { modal }),
    negated,
    marks,
    ...read.timing,
    ...(read.content && { content: read.content }),
    remarks: [...(head.remarks ?? []), ...remarks],
  };
}

/** A clause under the links that follow it, the first of them innermost. */
export function frameOf({ atom, links }: Pick<Clause, 'atom' | 'links'>, line: Line): Frame {
  return links.reduce<Frame>(
    (main, { marker, frame }) => ({
      kind: 'link',
      span: atom.span,
      text: atom.text,
      logical: true,
      marker,
      fronted: false,
      main,
      subordinate: controlled(frame, main),
    }),
    withoutIdioms(withOrigin(atom), line),
  );
}
