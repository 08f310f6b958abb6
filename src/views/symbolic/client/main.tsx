// The tree of paths, the state at the node that is selected, and the lines of the specification that led to it.

import { render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../../source/counted.js';
import { pageData } from '../../page/client/data.js';
import { reveal } from '../../page/client/reveal.js';
import { VERDICT_TONES } from '../../tones.js';
import type { PathsData, TreeNode } from '../data.js';
import { Source, State } from './details.js';
import { isBroken, Tree } from './tree.js';
import './paths.css';

const flattened = (nodes: readonly TreeNode[]): TreeNode[] =>
  nodes.flatMap((node) => [node, ...flattened(node.children)]);

function Paths({ data: { title, source, constants, result, verdict, roots } }: { data: PathsData }) {
  const nodes = flattened(roots);
  const broken = nodes.filter(isBroken);
  const [selected, select] = useState(
    nodes.find(({ outcome }) => outcome?.verdict === 'fails') ?? broken[0] ?? nodes[0],
  );
  const tree = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const current = tree.current?.querySelector<HTMLElement>('[aria-current="true"]');
    current?.focus({ preventScroll: true });
    reveal(current);
  }, [selected]);
  const nextBroken = broken.find(({ id }) => id > (selected?.id ?? -1)) ?? broken[0];
  useLayoutEffect(() => {
    const move = (event: KeyboardEvent): void => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      const next = step && nodes[(selected ? nodes.indexOf(selected) : -1) + step];
      if (!next) return;
      event.preventDefault();
      select(next);
    };
    addEventListener('keydown', move);
    return () => removeEventListener('keydown', move);
  });
  return (
    <>
      <header class="masthead">
        <span class="brand">plainspec</span>
        <h1>Paths of {title}</h1>
        {result && <code>{result}</code>}
        {verdict && <span class={`chip ${VERDICT_TONES[verdict.verdict]}`}>{verdict.verdict}</span>}
        {nextBroken && (
          <button type="button" class="chip warning" title="Go to the next" onClick={() => select(nextBroken)}>
            ⚠ {counted(broken.length, 'step')} can break a precondition or rule
          </button>
        )}
        {verdict && <span class="faint">{verdict.basis}</span>}
      </header>
      <main>
        <nav ref={tree} class="scrolls" aria-label="Paths">
          {constants.length > 0 && (
            <p class="faint">
              For any <code>{constants.join(', ')}</code>
            </p>
          )}
          {roots.length === 0 && <p>The start is contradictory, so there is no path.</p>}
          <Tree nodes={roots} selected={selected} select={select} />
        </nav>
        {selected ? <State node={selected} /> : <section />}
        <Source source={source} lines={selected?.lines} />
      </main>
    </>
  );
}

render(<Paths data={pageData<PathsData>()} />, document.getElementById('paths') as HTMLElement);
