// One process at a time, which follows the selection.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { reveal } from '../../page/client/reveal.js';
import { Diagram } from './diagram.js';
import { indexAt, neighbour, useMark } from './marking.js';
import { data, placed, type Selection, useSelect } from './model.js';

const { processes } = data;

const processOf = (sentence: number | undefined): number =>
  processes.findIndex(({ nodes }) => nodes.some(({ span }) => span && placed(span).sentence === sentence));

export function Flow({ selection, shown }: { selection: Selection; shown: unknown }): JSX.Element {
  const [select, pane] = [useSelect(), useRef<HTMLElement>(null)];
  const [picked, pick] = useState(0);
  const [fits, setFits] = useState(true);
  const followed = processOf(selection.sentence);
  const index = followed < 0 ? picked : followed;
  const process = processes[index];
  const diagram = useMemo(() => process && <Diagram process={process} />, [process]);
  useMark('current', 'step', selection.sentence, process);
  useLayoutEffect(() => {
    pick(index);
    const steps = [...(pane.current?.querySelectorAll('.current') ?? [])];
    reveal(steps[0], steps.at(-1));
  }, [index, selection, shown, fits]);
  if (!process) return <p class="empty">The text has no steps to draw.</p>;
  const choose = (to: number): void => {
    pick(to);
    const span = processes[to]?.nodes.find((node) => node.span)?.span;
    select(span && processOf(placed(span).sentence) === to ? placed(span) : {});
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const drawn = process.nodes.flatMap(({ span }) => (span && placed(span).sentence) ?? []).sort((a, b) => a - b);
    const sentence = neighbour(event, drawn, selection.sentence);
    if (sentence !== undefined) select({ sentence });
  };
  return (
    <>
      <div class="toolbar">
        <select aria-label="Process" value={index} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {processes.map(({ name }, i) => (
            <option key={i} value={i}>
              {name}
            </option>
          ))}
        </select>
        <label>
          <input type="checkbox" checked={fits} onChange={() => setFits(!fits)} /> Fit
        </label>
      </div>
      <section
        aria-label="Flow. Up and down choose a step."
        onKeyDown={onKeyDown}
        ref={pane}
        class={`scrolls flow ${fits ? 'fits' : ''}`}
        tabIndex={0}
        onClick={(event) => select({ sentence: indexAt(event, 'step') })}
      >
        {diagram}
      </section>
    </>
  );
}
