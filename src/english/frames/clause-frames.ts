// What every clause has, whatever its verb.

import { withAdverbs } from './adverbs.js';
import type { Frame, Predication } from './frame.js';
import type { Complements } from './governor.js';
import type { ClauseHead } from './heads.js';
import { withoutIdioms } from './idioms.js';
import { supplySubject, withDeadlineSubject } from './implicit-subjects.js';
import { type Clause, type Parsed, type SentenceReader, wordingOf } from './sentence-reader.js';

export function predicationOf(
  line: SentenceReader,
  from: number,
  head: ClauseHead,
  { value: read, end }: Parsed<Complements>,
): Omit<Predication, 'at' | 'roles'> {
  const { negated, marks, remarks, modal, tense } = withAdverbs(head.verb, read);
  return {
    tense: tense === 'order' && (head.subject || head.existential) ? 'present' : tense,
    ...wordingOf(line, from, end),
    ...(modal && { modal }),
    negated,
    marks,
    ...read.timing,
    ...(read.content && { content: read.content }),
    remarks: [...(head.remarks ?? []), ...remarks],
  };
}

/** A clause under the links that follow it, the first of them innermost. */
export function frameOf({ atom, links }: Pick<Clause, 'atom' | 'links'>, line: SentenceReader): Frame {
  return links.reduce<Frame>(
    (main, { marker, frame }) => ({
      kind: 'link',
      span: atom.span,
      text: atom.text,
      logical: true,
      marker,
      fronted: false,
      main,
      subordinate: supplySubject(frame, main),
    }),
    withoutIdioms(withDeadlineSubject(atom), line),
  );
}
