// The winning simulation, a statement at a time.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { spoken } from '../../../compiler/words.js';
import type { Moment } from '../../../meta/evaluation.js';
import { excerpt } from '../../../source/span.js';
import { Code } from './code.js';
import { reveal } from './marking.js';
import { data, placed, text, useSelect } from './model.js';
import { Place } from './place.js';

const { replay } = data;
const statements = new Map(data.lines.map(({ statement, text }) => [statement, text.trim()]));

/** How many moments are listed on each side of the current one. */
const AROUND = 30;

const CHANGES = [
  ['assumed', 'warning'],
  ['removed', 'error'],
  ['added', 'good'],
] as const;

function Changes(moment: Moment): JSX.Element {
  return (
    <ul class="changes">
      {moment.backtracks.map(({ reference, thing, reason }, i) => (
        <li key={i}>
          <span class="chip note">backtrack</span>
          <span>
            If “{excerpt(text, reference)}” meant <b>{spoken(thing)}</b>: {reason} <Place span={reference} />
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

export function Replay(): JSX.Element {
  const [select, list] = [useSelect(), useRef<HTMLOListElement>(null)];
  const [now, setNow] = useState(0);
  useEffect(() => reveal(list.current?.querySelector('[aria-current]')), [now]);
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
          return (
            <li key={i} class={i > now ? 'ahead' : ''} aria-current={i === now ? 'step' : undefined}>
              <button type="button" tabIndex={-1} data-number={i + 1} onClick={() => go(i)}>
                <Code>{statements.get(moment.statement) ?? excerpt(text, moment.span)}</Code>
              </button>
              {i <= now && <Changes {...moment} />}
            </li>
          );
        })}
      </ol>
    </>
  );
}
