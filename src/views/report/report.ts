import type { Compilation } from '../../compiler/compile.js';
import { Lines } from '../../source/position.js';
import type { Span } from '../../source/span.js';
import { type Html, html } from '../page/html.js';
import { page } from '../page/page.js';
import { headline, STATUS } from '../wording.js';

const section = (title: string, items: readonly Html[]): Html =>
  html`<h2>${title}</h2>\n${items.length ? html`<ul>\n${items}</ul>` : html`<p>None.</p>`}\n`;

export function renderReport({ result, specification }: Compilation, title: string): string {
  const lines = new Lines(result.text);
  const line = (span: Span): string => `line ${lines.positionOf(span.start).line}`;
  const findings = result.findings.map(
    ({ span, severity, code, message, hint }) =>
      html`<li>${line(span)}: <b class="${severity}">${severity} ${code}</b>: ${message}${hint ? html`<br>Hint: ${hint}` : ''}</li>\n`,
  );
  const decisions = result.decisions.map((decision) => {
    const candidates = decision.candidates.map(
      ({ thing, verdict, reason, rule, at }) =>
        html`<li>${thing}: <b class="${verdict}">${verdict}</b>${rule ? ` by ${rule}` : ''}, ${reason}${at ? ` (${line(at)})` : ''}</li>`,
    );
    const list = candidates.length > 1 ? html`<ol>${candidates}</ol>` : '';
    return html`<li>${line(decision.span)}: ${headline(result, decision)} (${STATUS[decision.status]})${list}</li>\n`;
  });
  return page({
    title,
    body: html`<div class="sides">
<section><h2>Text</h2><pre>\n${result.text}</pre></section>
<section><h2>Specification</h2><pre>\n${specification}</pre></section>
</div>
${section('Findings', findings)}${section('Decisions', decisions)}`,
  });
}
