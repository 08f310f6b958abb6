// The specification, marked with what is so of the history.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnimationStep } from '../../../blackbox/animation.js';
import type { Box, Row } from '../../../blackbox/box.js';
import { excerpt } from '../../../source/span.js';
import { reveal } from '../../page/client/reveal.js';
import type { Replayable } from './faults.js';

export function Macros({ box, holding }: { box: Box; holding: readonly string[] }) {
  if (box.macros.length === 0) return null;
  return (
    <section class="card" aria-label="Macros">
      <h2>Macros</h2>
      <dl class="macros">
        {box.macros.map(({ name, pattern }) => (
          <div key={name}>
            <dt class={holding.includes(name) ? 'chip good' : 'chip faint'}>
              {holding.includes(name) ? '✓' : '✗'} {name}
            </dt>
            <dd>
              <code>{excerpt(box.text, pattern.span)}</code>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface Props extends Replayable {
  readonly box: Box;
  readonly last: AnimationStep | undefined;
  /** The rows whose pattern matches the history as it now is. */
  readonly ready: readonly Row[];
}

export function Rows({ box, last, ready, cases, replay }: Props) {
  const witnesses = new Map(cases.filter(({ kind }) => kind === 'witness').map((one) => [one.lines[0], one]));
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => reveal(pane.current?.querySelector('.followed')), [last]);
  return (
    <section ref={pane} class="scrolls rows" aria-label="Rows">
      <table>
        <thead>
          <tr>
            <th class="number">Line</th>
            <th>History</th>
            <th>Stimulus</th>
            <th>Response</th>
            <th>Witness</th>
          </tr>
        </thead>
        <tbody>
          {box.rows.map((row) => {
            const { moves, message } = witnesses.get(row.line) ?? {};
            return (
              <tr
                key={row.line}
                class={row === last?.followed ? 'followed' : last?.matched.includes(row) ? 'rival' : ''}
                aria-current={row === last?.followed || undefined}
              >
                <td class="number faint">{row.line}</td>
                <td class={ready.includes(row) ? 'pattern ready' : 'pattern'}>
                  <code>{excerpt(box.text, row.history.span)}</code>
                </td>
                <td>
                  <code>{row.stimulus.name}</code>
                </td>
                <td>
                  <code>{row.response.name}</code>
                </td>
                <td>
                  {moves && (
                    <button type="button" title={message?.replaceAll('`', '')} onClick={() => replay(moves)}>
                      Reach
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="faint">The shaded row gave the last response. A dot marks each pattern that the history now matches.</p>
    </section>
  );
}
