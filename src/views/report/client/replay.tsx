// The winning simulation, a statement at a time.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { excerpt } from '../../../source/span.js';
import { reveal } from '../../page/client/reveal.js';
import type { ReplayStep } from '../replay.js';
import { Code } from './code.js';
import { data, nameOf, placed, text, useSelect } from './model.js';
import { Place, Quote } from './place.js';

const { replay } = data;
const statements = new Map(data.lines.map(({ statement, text }) => [statement, text.trim()]));

/** How many moments are listed on each side of the current one. */
const AROUND = 30;

const CHANGES = [
  ['assumed', 'warning'],
  ['removed', 'error'],
  ['added', 'good'],
] as const;

function Changes(moment: ReplayStep): JSX.Element {
  return (
    <ul class="changes">
      {moment.stops && (
        <li>
          <span class="chip warning">end</span>
          <span>The process ends here. No later step is on this path.</span>
        </li>
      )}
      {moment.backtracks.map(({ reference, thing, reason }, i) => (
        <li key={i}>
          <span class="chip note">backtrack</span>
          <span>
            If “{excerpt(text, reference)}” meant <b>{nameOf(thing)}</b>: {reason} <Place span={reference} />
          </span>
        </li>
      ))}
      {CHANGES.flatMap(([change, tone]) =>
        moment[change].map((fact) => (
          <li key={change + fact}>
            <span class={`chip ${tone}`}>{change}</span>
            <Code>{fact}</Code>
          </li>
        )),
      )}
    </ul>
  );
}

/** It stays mounted behind the other views, and so keeps its place. */
export function Replay({ shown }: { shown: unknown }): JSX.Element {
  const [select, list] = [useSelect(), useRef<HTMLOListElement>(null)];
  const [now, setNow] = useState(0);
  useEffect(() => reveal(list.current?.querySelector('[aria-current]')), [now, shown]);
  if (replay.length === 0) return <p class="empty">The text has no steps to simulate.</p>;
  const go = (to: number): void => {
    const moment = replay[to];
    if (!moment) return;
    setNow(to);
    select(placed(moment.span));
  };
  const first = Math.max(0, now - AROUND);
  return (
    <>
      <div class="toolbar">
        <button type="button" disabled={now === 0} onClick={() => go(now - 1)}>
          Back
        </button>
        <button type="button" disabled={now === replay.length - 1} onClick={() => go(now + 1)}>
          Next
        </button>
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={replay.length - 1}
          value={now}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <output>
          Step {now + 1} of {replay.length}
        </output>
      </div>
      <ol ref={list} class="scrolls moments">
        {replay.slice(first, now + AROUND).map((moment, offset) => {
          const i = first + offset;
          const { within, shared, statement, span } = moment;
          const opened = offset === 0 ? 0 : shared;
          return (
            <li key={i} class={i > now ? 'ahead' : ''} aria-current={i === now ? 'step' : undefined}>
              {within.slice(opened).map((title, depth) => (
                <h4 key={depth} style={{ '--depth': Math.max(0, opened + depth - 1) }}>
                  {title}
                </h4>
              ))}
              <div class="moment" style={{ '--depth': Math.max(0, within.length - 1) }}>
                <button type="button" tabIndex={-1} data-number={i + 1} onClick={() => go(i)}>
                  <Code>{statements.get(statement) ?? excerpt(text, span)}</Code>
                </button>
                {i === now && <Quote span={span} />}
                {i <= now && <Changes {...moment} />}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
