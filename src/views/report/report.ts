import * as bundle from '../../../dist/views/report/bundle.js';
import type { Compilation } from '../../compiler/compile.js';
import { html } from '../page/html.js';
import type { Page } from '../page/page.js';
import { type AnswersText, dataOf } from './data.js';

const BODY = html`<div id="report" class="window"></div>
<noscript><p class="sheet">This report needs JavaScript. The specification is in the .pspec file beside it.</p></noscript>`;

export const reportOf = (compilation: Compilation, title: string, answers: AnswersText): Page => ({
  title,
  body: BODY,
  bundle,
  data: dataOf(compilation, title, answers),
});
