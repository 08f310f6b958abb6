// The two long panes are drawn once. Selection and hovering then only move classes about, which is quick at any length.
import { useLayoutEffect } from 'preact/hooks';

/** Gives a class to the elements whose `data-KEY` lists this index. */
export function useMark(className: string, key: string, index: number | undefined, redrawn?: unknown): void {
  useLayoutEffect(() => {
    const marked = index === undefined || index < 0 ? [] : [...document.querySelectorAll(`[data-${key}~="${index}"]`)];
    for (const { classList } of marked) classList.add(className);
    return () => {
      for (const { classList } of marked) classList.remove(className);
    };
  }, [className, key, index, redrawn]);
}

/** The index in `data-KEY` of an event's element, or of the nearest one round it. Of several, the innermost. */
export function indexAt({ target }: Event, key: string): number | undefined {
  const list = (target as Element).closest(`[data-${key}]`)?.getAttribute(`data-${key}`);
  return list ? Number(list.split(' ').at(-1)) : undefined;
}

/** Where an up or down arrow leads among rising indices. */
export function neighbour(event: KeyboardEvent, indices: readonly number[], current = -1): number | undefined {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return undefined;
  event.preventDefault();
  return event.key === 'ArrowDown' ? indices.find((i) => i > current) : indices.findLast((i) => i < current);
}
