// Keeps what is selected in view, in whichever `.scrolls` pane holds it.

function isInView(element: Element): boolean {
  const pane = element.closest('.scrolls')?.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  return !pane || (bottom > pane.top && top < pane.bottom);
}

/**
 * Shows the stretch from `first` to `last`, or its start if the pane is too small for it. What can be seen already
 * moves no more than it must, so that a click leaves what was clicked under the pointer.
 */
export function reveal(first: Element | null | undefined, last = first): void {
  if (!first || !last) return;
  const nudge = (): void => {
    for (const one of [last, first]) one.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  if (!isInView(first)) first.scrollIntoView({ block: 'center', inline: 'nearest' });
  nudge();
  // Lines far from the screen have only a guessed height, which the next frame corrects.
  requestAnimationFrame(() => requestAnimationFrame(nudge));
}
