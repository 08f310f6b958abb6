// A page that is one file and asks the network for nothing.
import { style as common } from '../../../dist/views/page/bundle.js';
import { jsonPieces } from '../../source/json-pieces.js';
import { type Html, html } from './html.js';

export interface Page {
  readonly title: string;
  readonly body: Html;
  /** What `scripts/bundle.ts` makes of the view's `client/` folder. Never a user's text. */
  readonly bundle?: { readonly script: string; readonly style: string };
  /** For the script, which reads it with `pageData`. */
  readonly data?: unknown;
}

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** Whether a file starts as every page of every version does. */
export const isPage = (start: string): boolean =>
  start.slice(0, 2000).includes(html`<meta http-equiv="content-security-policy" content="${POLICY}">`.markup);

/** The `data` of a page that `page` made, if it has any. */
export const dataIn = <Data>(markup: string): Data | null =>
  JSON.parse(/<script id="data" type="application\/json">([^<]*)/.exec(markup)?.[1] ?? 'null');

/** With no `<` in it, nothing in the data can end its element. */
function* embedded(data: unknown): Generator<string> {
  yield '<script id="data" type="application/json">';
  for (const piece of jsonPieces(data)) yield piece.replaceAll('<', '\\u003c');
  yield '</script>';
}

/** The markup in pieces, for a page whose data may be too long to copy. */
export function* pagePieces({ title, body, bundle, data }: Page): Generator<string> {
  yield html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="plainspec">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${{ markup: common + (bundle?.style ?? '') }}</style>
</head>
<body>
${body}
`.markup;
  if (data !== undefined) yield* embedded(data);
  yield html`
${bundle?.script ? html`<script>${{ markup: bundle.script }}</script>` : ''}
</body>
</html>
`.markup;
}

export const page = (parts: Page): string => [...pagePieces(parts)].join('');

/** The bar at the top of every page. */
export const masthead = (title: string): Html =>
  html`<header class="masthead"><span class="brand">plainspec</span><h1>${title}</h1></header>`;
