import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TracedLine } from '../../../compiler/traced.js';
import { reveal } from '../../page/client/reveal.js';
import { Code } from './code.js';
import { indexAt, neighbour } from './marking.js';
import { data, type Selection, useSelect } from './model.js';
import { LazyLines } from './runs.js';

function drawLine({ text, sentence, isComment }: TracedLine, i: number): JSX.Element {
  const kind = isComment ? 'comment' : /^\s*unknown "/.test(text) ? 'not-understood' : '';
  const indent = text.length - text.trimStart().length;
  return (
    <div
      key={i}
      class={`row ${kind}`}
      data-number={i + 1}
      data-line={i}
      data-sentence={sentence < 0 ? undefined : sentence}
    >
      <div style={{ '--indent': indent }}>{isComment ? <code>{text.trim()}</code> : <Code>{text.trim()}</Code>}</div>
    </div>
  );
}

/** The lines that state something of a sentence. */
const TRACED = data.lines.flatMap(({ sentence, isComment }, i) => (sentence >= 0 && !isComment ? i : []));

const atLine = (line: number): Selection => ({ line, sentence: data.lines[line]?.sentence });

export function Specification({ selection, shown }: { selection: Selection; shown: unknown }): JSX.Element {
  const [select, pane] = [useSelect(), useRef<HTMLElement>(null)];
  const [hasComments, setComments] = useState(false);
  const current = selection.line ?? TRACED.find((i) => data.lines[i]?.sentence === selection.sentence);
  useEffect(() => reveal(pane.current?.querySelector(`[data-line="${current}"]`)), [selection, shown, hasComments]);
  const onClick = (event: Event): void =>
    select({ ...atLine(indexAt(event, 'line') ?? -1), thing: indexAt(event, 'thing') });
  const onKeyDown = (event: KeyboardEvent): void => {
    const line = neighbour(event, TRACED, current);
    if (line !== undefined) select(atLine(line));
  };
  return (
    <>
      <section
        ref={pane}
        class={`scrolls formal ${hasComments ? '' : 'terse'}`}
        aria-label="Specification. Up and down choose a statement."
        tabIndex={0}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <LazyLines items={data.lines} draw={drawLine} />
      </section>
      <footer>
        <label>
          <input type="checkbox" checked={hasComments} onChange={() => setComments(!hasComments)} /> Show each sentence
          as a comment
        </label>
      </footer>
    </>
  );
}
