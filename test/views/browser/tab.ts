// One tab of the browser, and what the suites do in it.
import { pathToFileURL } from 'node:url';

export const WIDE = { width: 1280, height: 800 };
export const NARROW = { width: 360, height: 640 };

/** Runs in the page. An element can be seen if it is what lies on top at its top and at its bottom. */
const IS_SEEN = `(one) => [...one.getClientRects()].length > 0 && [...one.getClientRects()].every((box) =>
  [box.top + 2, box.bottom - 2].every((y) => one.contains(document.elementFromPoint((box.left + box.right) / 2, y)))
  && box.left >= -1 && box.right <= innerWidth + 1)`;

export async function tabIn(browser) {
  const page = await (await browser.newContext({ viewport: WIDE })).newPage();
  const faults = [];
  page.on('console', (message) => faults.push(message.text()));
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  const texts = (selector) => page.locator(selector).allTextContents();
  const button = (name) => page.getByRole('button', { name, exact: true });
  /** Runs `code` on the elements that match, once the page has drawn what it was asked to. */
  const onAll = (selector, code) =>
    page.evaluate(`(async () => {
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done));
      return (${code})([...document.querySelectorAll(${JSON.stringify(selector)})]);
    })()`);
  return {
    page,
    faults,
    texts,
    button,
    onAll,
    async open(file, size = WIDE) {
      await page.setViewportSize(size);
      await page.goto(pathToFileURL(file).href);
    },
    joined: async (selector) => (await texts(selector)).join(''),
    press: (name) => button(name).first().click(),
    /** Whether something matches, and all that does is on the screen and not covered. */
    sees: (selector) => onAll(selector, `(all) => all.length > 0 && all.every(${IS_SEEN})`),
    /** The text of each match that is on the screen. */
    seen: (selector) => onAll(selector, `(all) => all.filter(${IS_SEEN}).map((one) => one.textContent)`),
    scrollsSideways: () => page.evaluate('document.documentElement.scrollWidth > innerWidth'),
  };
}
