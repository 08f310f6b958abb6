// Every page, as a user meets it in Chromium. The suites share one browser, since starting it takes longer than most.
import t from 'tap';
import { batch } from './browser/batch.js';
import { box } from './browser/box.js';
import { flow } from './browser/flow.js';
import { paths } from './browser/paths.js';
import { replay } from './browser/replay.js';
import { report } from './browser/report.js';
import { review } from './browser/review.js';
import { tabIn } from './browser/tab.js';
import { trace } from './browser/trace.js';
import { CHROMIUM, launch } from './oracles.js';

const browser = CHROMIUM ? await launch() : undefined;
t.teardown(() => browser?.close());

for (const [name, suite] of Object.entries({ report, review, flow, replay, batch, trace, box, paths }))
  t.test(name, { skip: !browser && 'no Chromium' }, async (t) => {
    const tab = await tabIn(browser);
    await suite(t, tab);
    t.same(tab.faults, [], 'no console message, error or request');
    await tab.page.context().close();
  });
