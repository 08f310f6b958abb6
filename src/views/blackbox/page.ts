import * as bundle from '../../../dist/views/blackbox/bundle.js';
import { html } from '../page/html.js';
import { page } from '../page/page.js';
import type { AnimationData } from './data.js';

const BODY = html`<div id="animation" class="window"></div>
<noscript><p class="sheet">This page needs JavaScript. <code>plainspec run --interactive</code> does the same in a terminal.</p></noscript>`;

export const renderAnimation = (data: AnimationData): string => page({ title: data.title, body: BODY, bundle, data });
