// What is shown of the selected step: its state, and its lines of the specification.
import { useEffect, useRef } from 'preact/hooks';
import { Prose } from '../../page/client/prose.js';
import { reveal } from '../../page/client/reveal.js';
import { VERDICT_TONES } from '../../tones.js';
import type { TreeNode } from '../data.js';
import type { Example } from '../describe.js';

const Values = ({ example: { constants, start, steps } }: { example: Example }) => (
  <table>
    {[{ action: 'constants', changes: constants }, { action: 'at the start', changes: start }, ...steps]
      .filter(({ changes }, i) => i > 0 || changes.length > 0)
      .map(({ action, changes }) => (
        <tr key={action}>
          <td>
            <code>{action}</code>
          </td>
          <td>
            <pre>{changes.join('\n')}</pre>
          </td>
        </tr>
      ))}
  </table>
);

export const State = ({ node: { title, outcome, warnings, predicate, rows } }: { node: TreeNode }) => (
  <section class="scrolls" aria-label="State">
    <h2>
      <code>{title}</code> {outcome && <span class={`chip ${VERDICT_TONES[outcome.verdict]}`}>{outcome.verdict}</span>}
    </h2>
    {outcome?.detail && (
      <p>
        <code>{outcome.detail}</code>
      </p>
    )}
    {warnings.map((warning) => (
      <p key={warning} class="warning">
        <Prose>{warning}</Prose>
      </p>
    ))}
    <h3>State predicate</h3>
    <pre class="card">{predicate.join('\n') || 'true'}</pre>
    {rows.length > 0 && <h3>Values</h3>}
    {rows.length > 0 && (
      <table>
        {rows.map(({ place, value, changed, untouched, elsewhere }) => (
          <tr key={place} class={changed ? 'changed' : untouched ? 'faint' : ''}>
            <td>
              <code>{place}</code> {elsewhere && <span class="faint">elsewhere</span>}
            </td>
            <td>
              <code>{value}</code>
            </td>
          </tr>
        ))}
      </table>
    )}
    {outcome?.example && <h3>Values for which it fails</h3>}
    {outcome?.example && <Values example={outcome.example} />}
  </section>
);

export function Source({ source, lines }: { source: readonly string[]; lines?: TreeNode['lines'] }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const lit = [...(list.current?.querySelectorAll('.lit') ?? [])];
    reveal(lit[0], lit.at(-1));
  }, [lines]);
  return (
    <section class="scrolls source" aria-label="Specification">
      <ol ref={list}>
        {source.map((line, i) => (
          <li key={i} class={lines && lines[0] <= i + 1 && i + 1 <= lines[1] ? 'lit' : ''}>
            <code>{line}</code>
          </li>
        ))}
      </ol>
    </section>
  );
}
