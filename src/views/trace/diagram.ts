// A sequence diagram. Each step is a row, so that its arrow stays with its sentence however that wraps.
import { type Html, html } from '../page/html.js';
import type { StoryStep } from './story.js';

const OUTSIDE = ['environment', 'system'];

/** Who does each step, and to whom. Where no step says, the environment acts on the system. */
export function partiesOf(story: readonly StoryStep[]): (readonly string[])[] {
  const isPeopled = story.some(({ parties }) => parties);
  return story.map(({ parties }) => parties ?? (isPeopled ? [] : OUTSIDE));
}

/** A label is as wide as its words need, whatever the length of its arrow. `--at` is where its middle should be. */
function figure(label: string, parties: readonly string[], lifelines: readonly string[]): Html {
  const centre = (party: string): number => ((lifelines.indexOf(party) + 0.5) / lifelines.length) * 100;
  const [from, to = from] = parties.map(centre);
  if (from === undefined || to === undefined) return html`<code class="label aside" style="--at: 50">${label}</code>`;
  if (from === to)
    return html`<code class="label deed" style="--at: ${from}">${label}</code><div class="doer" style="margin-left: ${from}%"></div>`;
  const style = `margin-left: ${Math.min(from, to)}%; width: ${Math.abs(to - from)}%`;
  return html`<code class="label" style="--at: ${(from + to) / 2}">${label}</code><div class="message ${to > from ? 'right' : 'left'}" style="${style}"></div>`;
}

/** The steps from `loop` on repeat, and `failed` marks the last one. */
export function sequenceDiagram(story: readonly StoryStep[], { loop = story.length, failed = false }): Html {
  const parties = partiesOf(story);
  const lifelines = [...new Set(parties.flat())];
  const rows = story.map(({ action, quotation, changes }, i) => {
    const isNew = quotation && quotation.words !== story[i - 1]?.quotation?.words;
    const classes = [i >= loop ? 'loop' : '', failed && i === story.length - 1 ? 'failed' : ''].join(' ');
    return html`<li class="step ${classes}"><div class="told"><b class="faint">${i + 1}</b><div>
${isNew ? html`<p>${quotation.words} <span class="faint">line&nbsp;${quotation.line}</span></p>` : ''}${changes.length > 0 ? html`<code class="faint">${changes.join(', ')}</code>` : ''}</div></div>
<div class="lanes">${figure(action, parties[i] ?? [], lifelines)}</div></li>\n`;
  });
  const heads = lifelines.map((name) => html`<span><b>${name.replaceAll('_', ' ')}</b></span>`);
  return html`<div class="sequence" style="--lanes: ${Math.max(1, lifelines.length)}">
<div class="step heads"><div class="told"></div><div class="lanes">${heads}</div></div>
<ol>${rows}</ol></div>`;
}
