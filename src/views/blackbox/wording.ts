// How a step is put into words, alike on the page and in the terminal.
import type { AnimationStep } from '../../blackbox/animation.js';
import { isImpossible } from '../../blackbox/box.js';

export const responseOf = ({ followed }: AnimationStep): string => followed?.response.name ?? 'no row';

export const isFault = ({ matched }: AnimationStep): boolean => matched.length !== 1;

/** What is out of the ordinary about a step, if anything. */
export function remarkOn({ stimulus, matched, followed }: AnimationStep): string | undefined {
  if (!followed) return `A gap: no row answers ${stimulus} after this history. Undo to go on.`;
  const lines = new Intl.ListFormat('en-GB').format(matched.map(({ line }) => String(line)));
  if (matched.length > 1)
    return `An overlap: the rows on lines ${lines} match. This history follows line ${followed.line}.`;
  return isImpossible(followed) ? `${stimulus} cannot occur here, so the history ends. Undo to go on.` : undefined;
}
