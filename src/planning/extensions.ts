// A use case's extensions: "3a. The index is invalid." is a way out of step 3.
import type { Item } from '../documents/document.js';
import { isTooLong, readSentence } from '../english/clauses/read.js';
import type { Body } from '../language/tree.js';
import { commented, commentOf } from './comments.js';
import { conditionOf } from './conditions.js';
import type { Context } from './context.js';
import { stepLabel } from './control.js';
import type { Episode, Narrator } from './episodes.js';
import { conditional } from './structures.js';

export const isExtension = ({ number }: Item): boolean => /^\d+\.?[a-z]$/.test(number ?? '');

/** Its first sentence says when it applies, unless that sentence has an "if" of its own. */
function branchOf({ blocks }: Item, into: Episode, narrate: Narrator, context: Context): Body {
  const [opening, ...rest] = blocks;
  const [first, ...more] = opening?.kind === 'paragraph' ? opening.sentences : [];
  const clause =
    first && !isTooLong(first) && !/^(if|when)\b/i.test(first.text)
      ? readSentence(first, context.grammar)[0]?.clause
      : undefined;
  if (!first || !clause) return narrate(blocks, into.span, context);
  context.discourse.beginSentence();
  context.discourse.read(clause);
  context.sentences.push({ span: first.span, use: 'step' });
  const guard = conditional(conditionOf(clause, context), first.span, context);
  return commented(
    guard(narrate([{ kind: 'paragraph', sentences: more }, ...rest], first.span, context)),
    commentOf(first.text),
  );
}

export function extend(into: Episode, item: Item, narrate: Narrator, context: Context): void {
  const { flow } = into;
  const after = stepLabel(String(Number.parseInt(item.number ?? '', 10) + 1));
  const next = flow.findIndex((body) => body.some((one) => one.kind === 'label' && one.label === after));
  const end = flow.at(-1)?.[0]?.kind === 'stop' ? flow.length - 1 : flow.length;
  flow.splice(next < 0 ? end : next, 0, branchOf(item, into, narrate, context));
}
