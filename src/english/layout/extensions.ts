// The ways out of a use case's main steps: "3a. The PIN is wrong.", "A1 Lost card. At step 3, if the card is lost, …".

import type { Passage } from '../../documents/document.js';
import { FLOW } from '../lexicon/flow.js';
import type { ExtensionDraft } from './extension-labels.js';
import { ANY_STEP, LABEL, NUMBER, SUB_STEP, stepNamedIn } from './extension-labels.js';
import { branchOf, hasTest, isOffered, withOwnTest } from './extension-tests.js';
import { type Branch, type Element, type Item, sentencesIn } from './layout.js';
import type { Grammar } from './sentences.js';
import { wordsOf } from './sentences.js';

/**
 * "Whenever it rains, …" and "she may cancel it at any time" stand among the extensions, but branch from no one step.
 */
function belongsToNoStep({ elements }: ExtensionDraft): boolean {
  const frame = sentencesIn(elements)[0]?.frames.parts[0]?.frame;
  return frame?.kind === 'link'
    ? frame.marker === 'whenever'
    : frame?.kind === 'event' &&
        isOffered(frame) &&
        frame.marks.includes('always') &&
        sentencesIn(elements).length === 1;
}

const withoutBullets = (element: Element): readonly Element[] =>
  element.kind === 'list' && element.items.every(({ number }) => number === undefined)
    ? element.items.flatMap(({ elements }) => elements)
    : [element];

/** What stands under a heading of its own among the extensions is one of them. */
export const titledExtension = (heading: Passage, elements: readonly Element[], grammar: Grammar): Branch =>
  branchOf({ heading, elements: elements.flatMap(withoutBullets) }, grammar);

/** Whether a paragraph opens an extension. After a label, an "if" only goes on with that one. */
function opens(element: Element | undefined, last: ExtensionDraft | undefined): boolean {
  const [first] = element?.kind === 'paragraph' ? element.sentences : [];
  if (element?.kind !== 'paragraph' || !first) return false;
  const { text } = first.passage;
  if (element.tag !== undefined) return !SUB_STEP.test(element.tag);
  const isLabelled = (LABEL.test(text) && !SUB_STEP.test(text)) || NUMBER.test(text);
  const isUnderLabel =
    last?.label !== undefined || LABEL.test(sentencesIn(last?.elements ?? [])[0]?.passage.text ?? '');
  const isCase = stepNamedIn(first.passage) !== undefined || hasTest(withOwnTest(first));
  return isLabelled || FLOW.at(wordsOf(text), 0, 'anytime') !== undefined || (isCase && !isUnderLabel);
}

/** "(a) Visitor not listed. In step 2, …" */
const isTitled = ({ number, elements: [first] }: Item): boolean =>
  number !== undefined && !/^\d+$/.test(number) && first?.kind === 'paragraph' && first.sentences.length > 1;

/** The elements under "Extensions". What opens none goes on with the one before. */
export function extensionsOf(all: readonly Element[], grammar: Grammar): Element[] {
  // A further field, such as "Postcondition: …", is no part of the last extension.
  const isField = (one: Element): boolean => sentencesIn([one])[0]?.position.caption === 'postcondition';
  const elements = all.filter((one) => !isField(one));
  const drafts: ExtensionDraft[] = [];
  const before: Element[] = [];
  const goOn = (element: Element): void => {
    const last = drafts.pop();
    if (last) drafts.push({ ...last, elements: [...last.elements, element] });
    else before.push(element);
  };
  for (const element of elements) {
    const isOwn = ({ number = '', elements: [first] }: Item): boolean =>
      NUMBER.test(number) ||
      ANY_STEP.test(number) ||
      (drafts.length === 0 ? opens(first, undefined) : opens(first, { label: '', elements: [] }));
    const areTitled = element.kind === 'list' && drafts.length === 0 && element.items.every(isTitled);
    if (element.kind === 'list' && (areTitled || element.items.some(isOwn)))
      for (const { number = '', elements: own } of element.items)
        drafts.push({
          label:
            areTitled || NUMBER.test(number) || ANY_STEP.test(number)
              ? number
              : own[0]?.kind === 'paragraph'
                ? own[0].tag
                : undefined,
          elements: own,
        });
    else if (element.kind === 'paragraph' && opens(element, drafts.at(-1)))
      drafts.push({ label: element.tag, elements: [element] });
    else goOn(element);
  }
  return [
    ...before,
    ...drafts.flatMap((one) => (belongsToNoStep(one) ? one.elements : branchOf(one, grammar))),
    ...all.filter(isField),
  ];
}

/** "4. The system checks the PIN. [E1]" says where E1 leaves the main steps. */
export function withMarkedSteps(elements: readonly Element[]): Element[] {
  const items = elements.flatMap((one) => (one.kind === 'list' ? one.items : []));
  const marks = (item: Item, label: string): boolean =>
    sentencesIn(item.elements).some(({ passage }) => passage.text.split(/[^\w-]+/).includes(label));
  return elements.map((one) => {
    const label = one.kind === 'branch' && one.extends === '' ? one.label : undefined;
    const number = label && items.find((item) => marks(item, label))?.number;
    return one.kind === 'branch' && number ? { ...one, extends: number } : one;
  });
}
