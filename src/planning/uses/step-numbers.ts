// The number of the step that a clause points to.

import type { Atom } from '../../english/frames/frame.js';
import { mentionsOf, roleOf } from '../../english/frames/walk.js';
import { isFlowWord, STEP_TAG } from '../../english/lexicon/flow.js';
import { means } from './claims.js';

export function stepNumberIn(atom: Atom): string | undefined {
  const step = mentionsOf(atom).find(
    ({ noun, senses, suffix }) =>
      (senses.includes('step') ||
        (isFlowWord(noun, 'origin') && !roleOf(atom, 'object') && means(atom, 'continuing'))) &&
      suffix.length > 0,
  );
  // "Go on to 5", "rejoin at 6"
  const bare =
    atom.tense === 'order' && means(atom, 'continuing') && atom.roles.length === 1 ? atom.roles[0]?.filler : undefined;
  const [bound] = bare?.kind === 'measure' ? bare.bounds : [];
  // "Proceeds to 6.1" and "repeats 3.3" name a clause.
  const clause = means(atom, 'continuing', 'redoing')
    ? atom.roles.find(({ filler }) => /^\d+(\.\d+)+$/.test(filler.text))?.filler.text
    : undefined;
  if (clause) return clause;
  const tagged = mentionsOf(atom).flatMap(({ word }) => STEP_TAG.exec(word)?.[1] ?? [])[0];
  return (
    step?.suffix[0]?.replace(/[-–].*/, '') ??
    (means(atom, 'continuing') && !roleOf(atom, 'object') ? tagged : undefined) ??
    (bound && !bound.unit ? String(bound.value) : undefined)
  );
}
