import * as bundle from '../../../dist/views/symbolic/bundle.js';
import { html } from '../page/html.js';
import { page } from '../page/page.js';
import type { PathsData } from './data.js';

const BODY = html`<div id="paths" class="window"></div>
<noscript><p class="sheet">This page needs JavaScript. The command prints the same paths as text.</p></noscript>`;

export const pathsPage = (data: PathsData): string =>
  page({ title: `Paths of ${data.title}`, body: BODY, bundle, data });
