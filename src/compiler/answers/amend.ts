// Planning under the corrections that do without the reader: `spec` and `use`.
import type { Frame, SentenceFrames } from '../../english/frames/frame.js';
import { mentionsIn, nominalOf } from '../../english/frames/walk.js';
import type { Element, Section, Sentence } from '../../english/layout/layout.js';
import { givenSentence } from '../../english/layout/sentences.js';
import type { Declaration, Statement } from '../../language/tree.js';
import { mapBodies } from '../../language/walk.js';
import { rewriteBody } from '../../planning/statements.js';
import { shiftSpans } from '../../source/map-spans.js';
import { contains, type Span } from '../../source/span.js';
import { AnswerError } from './answer.js';
import { type Fragment, fragmentOf } from './fragment.js';
import { type Change, changeAt, type Revision } from './revision.js';

/** What each sentence that is not to be read means, with spans in the revised text. */
export type Given = ReadonlyMap<Change, Fragment>;

export const givenIn = ({ changes }: Revision): Given =>
  new Map(
    changes.flatMap((change): [Change, Fragment][] => {
      const { answer, span } = change;
      if ('reads' in answer) return [];
      if (!('spec' in answer)) return [[change, { declarations: [], statements: [] }]];
      return [[change, shiftSpans(fragmentOf(answer), span.end - answer.spec.length)]];
    }),
  );

/**
 * Only its noun phrases are left, since later sentences may refer to them. One that has statements also gets a part
 * that cannot be read. Planning keeps that in the flow as `unknown`, which marks the place for the statements.
 */
function muted(sentence: Sentence, { statements }: Fragment): Sentence {
  const { passage, position } = sentence;
  const nouns = sentence.frames.parts
    .flatMap(({ frame }) => mentionsIn(frame))
    .filter(({ antecedent }) => !antecedent)
    .map((mention): Frame => {
      const filler = { ...mention, attachments: [], restrictions: [], sequels: [], remarks: [] };
      return nominalOf(filler, { ...mention, logical: false });
    });
  // It has no words, so no rule is doubted for having lost any.
  const marker: Frame = { kind: 'opaque', span: passage.span, text: '', logical: false };
  const { frames: unread } = givenSentence(passage, marker, position);
  const parts = nouns.map((frame) => ({ cues: [], opening: frame.span, frame }));
  const frames: SentenceFrames =
    statements.length > 0
      ? { ...unread, parts: [...parts, ...unread.parts], closed: true, binding: true }
      : { ...unread, parts, closed: true };
  return { passage, position, frames };
}

function refuse({ answer }: Change, what: string): never {
  throw new AnswerError(
    answer,
    `"${answer.sentence}" ${what}`,
    'correct it with `reads`, or correct the steps beside it.',
  );
}

export function withMutedSentences(sections: readonly Section[], revision: Revision, given: Given): Section[] {
  function muteSentence(sentence: Sentence): Sentence {
    const change = changeAt(revision, sentence.passage.span);
    const fragment = change && given.get(change);
    return fragment ? muted(sentence, fragment) : sentence;
  }
  function muteElement(element: Element): Element {
    if (element.kind === 'paragraph') return { ...element, sentences: element.sentences.map(muteSentence) };
    if (element.kind === 'list')
      return {
        ...element,
        items: element.items.map((item) => ({ ...item, elements: item.elements.map(muteElement) })),
      };
    if (element.kind !== 'branch') return element;
    for (const { passage } of [...element.conditions, ...element.triggers]) {
      const change = changeAt(revision, passage.span);
      if (change && given.has(change)) refuse(change, 'is the condition of a row, a scenario or an extension');
    }
    return { ...element, elements: element.elements.map(muteElement) };
  }
  return sections.map((section) => ({ ...section, elements: section.elements.map(muteElement) }));
}

/** Whatever a muted sentence gave makes way for what it is said to mean. */
export function withGiven(declarations: readonly Declaration[], revision: Revision, given: Given): Declaration[] {
  const mutedAt = (span: Span): Change | undefined => {
    const change = changeAt(revision, span);
    return change && given.has(change) && contains(change.span, span) ? change : undefined;
  };
  const waiting = new Map([...given].map(([change, { statements }]) => [change, statements]));
  function replaced(statement: Statement): readonly Statement[] {
    const change = statement.kind === 'unknown' || statement.kind === 'call' ? mutedAt(statement.span) : undefined;
    if (!change) return [statement];
    const statements = waiting.get(change) ?? [];
    waiting.delete(change);
    return statements;
  }
  const kept = declarations
    .filter((one) => 'body' in one || !mutedAt(one.span))
    .map((one) => mapBodies(one, (body) => rewriteBody(body, replaced)));
  for (const [change, statements] of waiting)
    if (statements.length > 0) refuse(change, 'stands where no step can, such as beside the steps of a table');
  return [...kept, ...[...given.values()].flatMap((fragment) => fragment.declarations)];
}
