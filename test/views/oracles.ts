// Other people's judges of what the views make: Chromium, bpmnlint, bpmn-js and Mermaid. The benchmark uses them too.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';

const require = createRequire(import.meta.url);

export const CHROMIUM: string | undefined = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

export const launch = (): Promise<Browser> => chromium.launch({ executablePath: CHROMIUM });

/** Opens a page, and keeps listing what it should not do: write to the console, throw, or ask for another file. */
export async function visit(page: Page, url: string): Promise<string[]> {
  const faults: string[] = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('request', (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  return faults;
}

/** Whatever the reader of BPMN or bpmnlint's recommended rules have to say, warnings included. */
export async function bpmnComplaints(xml: string): Promise<string[]> {
  const { BpmnModdle } = await import('bpmn-moddle' as string);
  const [{ Linter }, Resolver] = [require('bpmnlint'), require('bpmnlint/lib/resolver/node-resolver')];
  const { rootElement, warnings } = await new BpmnModdle().fromXML(xml);
  const linter = new Linter({ config: { extends: 'bpmnlint:recommended' }, resolver: new Resolver() });
  const reports: Record<string, { id: string; message: string }[]> = await linter.lint(rootElement);
  return [...warnings, ...Object.values(reports).flat()].map(({ id, message }) => `${id}: ${message}`);
}

export interface Easel {
  readonly page: Page;
  /** Each draws a diagram or throws, and gives the words that can be seen in it. */
  bpmn(xml: string): Promise<string>;
  mermaid(chart: string): Promise<string>;
}

export async function easelIn(browser: Browser): Promise<Easel> {
  const page = await browser.newPage({ viewport: { width: 1800, height: 900 } });
  for (const script of ['bpmn-js/dist/bpmn-viewer.production.min.js', 'mermaid/dist/mermaid.min.js'])
    await page.addScriptTag({ path: join('node_modules', script) });
  const drawn = (source: string, draw: string): Promise<string> =>
    page.evaluate(`(async (source) => {
      document.body.innerHTML = '<div id="canvas" style="height: 880px"></div>';
      ${draw}
      return [...canvas.querySelectorAll('text, foreignObject')].map((one) => one.textContent).join('\\n');
    })(${JSON.stringify(source)})`);
  return {
    page,
    bpmn: (xml) =>
      drawn(
        xml,
        `const viewer = new BpmnJS({ container: canvas });
        const { warnings } = await viewer.importXML(source);
        if (warnings.length > 0) throw warnings[0];
        viewer.get('canvas').zoom('fit-viewport');`,
      ),
    mermaid: (chart) => drawn(chart, `canvas.innerHTML = (await mermaid.render('chart', source)).svg;`),
  };
}
