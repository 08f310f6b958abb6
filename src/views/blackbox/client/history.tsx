import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Step } from '../../../blackbox/animation.js';
import { isFault, responseOf } from '../wording.js';

interface Props {
  readonly steps: readonly Step[];
  /** How many of them are done. */
  readonly at: number;
  goTo(at: number): void;
  restart(): void;
}

export function History({ steps, at, goTo, restart }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.children[at - 1] as HTMLElement | undefined;
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [at, steps]);
  return (
    <section class="card history" aria-label="History">
      <header>
        <h2>History</h2>
        <button type="button" disabled={at === 0} onClick={() => goTo(at - 1)}>
          Undo
        </button>
        <button type="button" disabled={at === steps.length} onClick={() => goTo(at + 1)}>
          Redo
        </button>
        <button type="button" disabled={steps.length === 0} onClick={restart}>
          Restart
        </button>
      </header>
      {steps.length === 0 && <span class="faint">Nothing has happened yet.</span>}
      <ol ref={list}>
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
