// Verdicts as a page, with a sequence diagram of each trace.

import * as bundle from '../../../dist/views/trace/bundle.js';
import type { Verdict } from '../../machine/verdict.js';
import { type QuotedText, quoter } from '../../source/quotation.js';
import { type Html, html } from '../page/html.js';
import { masthead, page } from '../page/page.js';
import { VERDICT_TONES } from '../tones.js';
import { sequenceDiagram } from './diagram.js';
import { factsOf, loopWords, storyOf } from './story.js';
import { verdictsToShow } from './terminal.js';

/** The constraints hold in a run that got stuck, but that is no reason to show it in green. */
const toneOf = ({ verdict, stuck }: Verdict): string =>
  stuck && verdict === 'holds' ? 'warning' : VERDICT_TONES[verdict];

const chip = (one: Verdict): Html =>
  html`<span class="chip ${toneOf(one)}">${one.verdict}${one.stuck ? ', but got stuck' : ''}</span>`;

const STUCK = html`<p class="card warning">The run got stuck here: it has not finished, and no step can follow.</p>`;

/** A message, with what stands between backquotes as code. */
const prose = (message: string): Html[] =>
  message.split('`').map((part, i) => (i % 2 ? html`<code>${part}</code>` : html`${part}`));

/** A long name wraps between its words. */
const wrappable = (name: string): Html[] => name.split(/(?<=_)/).map((word) => html`${word}<wbr>`);

function section(verdict: Verdict, id: number, telling: QuotedText): Html {
  const quote = quoter(telling);
  const story = storyOf(verdict, telling);
  const facts = factsOf(verdict.initial ?? {}, verdict.units);
  const reasons = (verdict.reasons ?? []).map(({ message, span }) => {
    const quotation = quote(span);
    const source = quotation
      ? html`<blockquote><span class="faint">line ${quotation.line}</span> ${quotation.words}</blockquote>`
      : '';
    return html`<div class="card"><span class="${toneOf(verdict)}">${prose(message)}</span>${source}</div>`;
  });
  const failed = verdict.verdict === 'fails' && verdict.loop === undefined;
  return html`<section id="verdict-${id}"><h2>${wrappable(verdict.name)} ${chip(verdict)}</h2>
${reasons}
${facts.length > 0 ? html`<p><span class="faint">At the start:</span> <code>${facts.join(', ')}</code></p>` : ''}
${story.length > 0 ? sequenceDiagram(story, { loop: verdict.loop, failed }) : ''}
${verdict.stuck ? STUCK : ''}
<p>${loopWords(verdict) ?? ''}</p></section>\n`;
}

export function tracePage(verdicts: readonly Verdict[], telling: QuotedText): string {
  const told = verdictsToShow(verdicts);
  const rows = verdicts.map((one) => {
    const words = wrappable(one.name);
    const name = told.includes(one) ? html`<a href="#verdict-${told.indexOf(one)}">${words}</a>` : words;
    const said = [one.sentence !== one.name && one.sentence, one.reading && `Read as: ${one.reading}`].map((line) =>
      line ? html`<div class="faint">${line}</div>` : '',
    );
    return html`<tr><td>${name}${said}</td><td>${chip(one)}</td><td class="faint">${one.basis}</td></tr>\n`;
  });
  const body = html`${masthead(telling.file)}
<main class="sheet wide"><table class="verdicts"><tr><th>Name</th><th>Verdict</th><th>Basis</th></tr>\n${rows}</table>
${told.map((one, id) => section(one, id, telling))}</main>`;
  return page({ title: `Traces of ${telling.file}`, body, bundle });
}
