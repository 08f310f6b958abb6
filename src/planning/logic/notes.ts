// Words that a statement has no place for. They are kept as annotations, or as unread if they bear on the logic.
import type { Frame, Wording } from '../../english/frames/frame.js';
import { GRAMMAR, PREPOSITIONS } from '../../english/lexicon/function-words.js';
import type { Body, StatementBase } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { bySpan, contains } from '../../source/span.js';
import { rewriteBody, withUnread } from '../statements.js';

export type Notes = Pick<StatementBase, 'annotations' | 'unread'>;

/** `quoted` words say what is asked or why. `dropped` ones were meant to narrow or order something, and do not. */
export function notesOf(quoted: readonly Wording[], dropped: readonly Wording[]): Notes {
  const kept = [...quoted, ...dropped.filter(({ logical }) => !logical)].sort(bySpan);
  const isInner = (one: Wording): boolean =>
    kept.some(({ span, text }) => text !== one.text && contains(span, one.span) && text.includes(one.text));
  const annotations = kept.filter((one) => !isInner(one) && saysSomething(one)).map(({ text }) => text);
  const unread = dropped.filter(({ logical }) => logical).map(({ text }) => text);
  return { annotations: [...new Set(annotations)], ...(unread.length > 0 && { unread }) };
}

/** A preposition whose noun went elsewhere, or a lone "and", says nothing by itself. */
const saysSomething = ({ text }: Wording): boolean =>
  /[\p{L}\p{N}]/u.test(text) &&
  PREPOSITIONS.of(text).length === 0 &&
  !GRAMMAR.of(text).some((name) => name === 'by' || name === 'and' || name === 'that');

export const withNotes = <Node extends Notes>(node: Node, { annotations, unread = [] }: Notes): Node =>
  withUnread(
    {
      ...node,
      annotations: [
        ...node.annotations,
        ...annotations.filter((note) => !node.annotations.some((own) => own.endsWith(` ${note}`))),
      ],
    },
    unread,
  );

/** Puts notes on the first statement that does something. */
export function attachNotes(body: Body, notes: Notes): Body {
  const first = statementsIn(body).find(({ kind }) => kind === 'call' || kind === 'set') ?? body[0];
  return rewriteBody(body, (one) => [
    one.span === first?.span && one.kind === first.kind ? withNotes(one, notes) : one,
  ]);
}

/** Keeps a clause as text, after the word that opened it. */
export const withQuoted = (body: Body, word: string, clause: Frame): Body =>
  attachNotes(body, notesOf([{ ...clause, text: `${word} ${clause.text}`.trim() }], []));
