// A sequence diagram. It is a table, so that each arrow stays level with its sentence however that wraps.
import { type Html, html } from '../page/html.js';
import type { Scene } from './story.js';

const OUTSIDE = ['environment', 'system'];

/** Who does each step, and to whom. Where no step says, the environment acts on the system. */
export function partiesOf(story: readonly Scene[]): (readonly string[])[] {
  const isPeopled = story.some(({ parties }) => parties);
  return story.map(({ parties }) => parties ?? (isPeopled ? [] : OUTSIDE));
}

function figure(label: string, parties: readonly string[], lifelines: readonly string[]): Html {
  const centre = (party: string): number => ((lifelines.indexOf(party) + 0.5) / lifelines.length) * 100;
  const [from, to = from] = parties.map(centre);
  if (from === undefined || to === undefined) return html`<div class="aside"><code>${label}</code></div>`;
  if (from === to) return html`<div class="deed" style="--at: ${from}%"><code>${label}</code></div>`;
  const style = `margin-left: ${Math.min(from, to)}%; width: ${Math.abs(to - from)}%`;
  return html`<div class="message ${to > from ? 'right' : 'left'}" style="${style}"><code>${label}</code></div>`;
}

/** The steps from `loop` on repeat, and `failed` marks the last one. */
export function sequenceDiagram(story: readonly Scene[], { loop = story.length, failed = false }): Html {
  const parties = partiesOf(story);
  const lifelines = [...new Set(parties.flat())];
  const rows = story.map(({ action, quotation, changes }, i) => {
    const isNew = quotation && quotation.words !== story[i - 1]?.quotation?.words;
    const classes = [i >= loop ? 'loop' : '', failed && i === story.length - 1 ? 'failed' : ''].join(' ');
    return html`<tr class="${classes}"><td class="number faint">${i + 1}</td>
<td class="lanes">${figure(action, parties[i] ?? [], lifelines)}</td>
<td class="told">${isNew ? html`<p><span class="faint">line ${quotation.line}</span> ${quotation.words}</p>` : ''}${changes.length > 0 ? html`<code class="faint">${changes.join(', ')}</code>` : ''}</td></tr>\n`;
  });
  const heads = lifelines.map((name) => html`<span><b>${name.replaceAll('_', ' ')}</b></span>`);
  return html`<table class="sequence" style="--lanes: ${Math.max(1, lifelines.length)}">
<thead><tr><th></th><th class="heads"><div>${heads}</div></th><th>What the text says, and what changes</th></tr></thead>
<tbody>${rows}</tbody></table>`;
}
