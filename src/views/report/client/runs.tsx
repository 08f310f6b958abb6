// A long list of lines. The first are drawn at once and the rest between frames, so a long manual opens as quickly
// as a short one. The browser lays a run of them out only when it comes near the screen.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const RUN = 25;
const FIRST_RUNS = 4;
const RUNS_A_FRAME = 12;

export function LazyLines<Item>({
  items,
  draw,
}: {
  items: readonly Item[];
  draw: (item: Item, index: number) => JSX.Element;
}): JSX.Element {
  const runsFrom = (first: number, count: number): JSX.Element[] =>
    Array.from({ length: count }, (_, i) => (first + i) * RUN)
      .filter((start) => start < items.length)
      .map((start) => (
        <div key={start} class="run">
          {items.slice(start, start + RUN).map((item, i) => draw(item, start + i))}
        </div>
      ));
  const [runs, setRuns] = useState(() => runsFrom(0, FIRST_RUNS));
  useEffect(() => {
    if (runs.length * RUN < items.length) setRuns([...runs, ...runsFrom(runs.length, RUNS_A_FRAME)]);
  }, [runs]);
  return <>{runs}</>;
}
