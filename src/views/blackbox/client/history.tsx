import { useLayoutEffect, useRef } from 'preact/hooks';
import { reveal } from '../../page/client/reveal.js';
import { isFault, responseOf } from '../wording.js';
import type { Timeline } from './timeline.js';

export function History({ steps, at, goTo }: Timeline) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => reveal(list.current?.children[Math.max(0, at - 1)]), [at, steps]);
  return (
    <section class="card history" aria-label="History">
      <h2>History</h2>
      {steps.length === 0 && <span class="faint">Nothing has happened yet.</span>}
      <ol ref={list} class="scrolls">
        {steps.map((step, i) => (
          <li key={i} class={i < at ? 'done' : 'undone'} aria-current={i === at - 1 ? 'step' : undefined}>
            <button type="button" onClick={() => goTo(i + 1)}>
              <span class="faint number">{i + 1}</span> <code>{step.stimulus}</code>{' '}
              <code class={isFault(step) ? 'error' : ''}>{responseOf(step)}</code>{' '}
              <span class="faint">{step.followed && `line ${step.followed.line}`}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
