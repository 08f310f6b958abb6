// What was not understood cannot be compared. If it differs between two versions, they are not known to be the same.

import { safeName } from '../../language/names.js';
import { statementsIn } from '../../language/walk.js';
import { quoteSentences } from '../../source/quotation.js';
import { tellingOf } from '../spec.js';
import { isStatable } from '../wording/rules.js';
import type { Version } from './canonical.js';
import { type Item, type Pairing, paired, pairItems } from './changes.js';

const itemOf = (text: string, span: Item['span']): Item => ({
  kind: 'unread',
  key: safeName(text).replaceAll('_', ' '),
  text,
  span,
});

/** Words of manner are not checked, but a number among them is a change that no reader would want to miss. */
function inSteps({ written }: Version): Item[] {
  const { program, compilation } = written;
  const sentences = compilation?.result.sentences.filter(({ use }) => use === 'not-understood') ?? [];
  const passages = statementsIn(program).flatMap((one) => {
    const isKnown = sentences.some(({ span }) => span.start <= one.span.start && one.span.start < span.end);
    const own = one.kind === 'unknown' && !isKnown ? [one.text] : [];
    return [...own, ...(one.unread ?? []), ...one.annotations.filter((words) => /\d/.test(words))].map((words) =>
      itemOf(words, one.span),
    );
  });
  return [...passages, ...sentences.map(({ span }) => itemOf(quoteSentences(tellingOf(written), span), span))];
}

const inRules = ({ written }: Version): Item[] =>
  written.program.declarations
    .filter(isStatable)
    .flatMap((one) =>
      [...(one.kind === 'unknown-rule' ? [one.text] : []), ...(one.unread ?? [])].map((words) =>
        itemOf(words, one.span),
      ),
    );

function differing(old: readonly Item[], now: readonly Item[]): Pairing[] {
  const pairs = paired(old, now, (first, second) => Number(first.key === second.key));
  const alone = (side: 0 | 1): Item[] => pairs.flatMap((pair) => (pair[1 - side] ? [] : (pair[side] ?? [])));
  return pairItems(alone(0), alone(1));
}

export const compareUnread = ([old, now]: readonly [Version, Version]): Record<'steps' | 'rules', Pairing[]> => ({
  steps: differing(inSteps(old), inSteps(now)),
  rules: differing(inRules(old), inRules(now)),
});
