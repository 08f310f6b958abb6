// What is wrong with the labels of the diagram on a page, as the browser has drawn them. The benchmark uses it too.
import type { Page } from 'playwright-core';

export const labelFaults = (page: Page): Promise<string[]> =>
  page.evaluate(`(() => {
    const inside = (a, b) => a.left > b.left - 0.5 && a.right < b.right + 0.5 && a.top > b.top - 0.5 && a.bottom < b.bottom + 0.5;
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const whole = document.querySelector('.diagram svg').getBoundingClientRect();
    const labels = [...document.querySelectorAll('.diagram foreignObject')].map((frame) => {
      const range = new Range();
      range.selectNodeContents(frame.firstChild);
      return { text: frame.textContent, box: frame.getBoundingClientRect(), words: range.getBoundingClientRect() };
    });
    return labels.flatMap(({ text, box, words }, i) => [
      ...(inside(words, box) && inside(box, whole) ? [] : ['cut off: ' + text]),
      ...labels.slice(i + 1).filter((other) => meet(box, other.box)).map((other) => text + ' overlaps ' + other.text),
    ]);
  })()`);

/** The faults of the first `most` processes of a report in turn, and how many labels there are in all. */
export async function flowFaults(page: Page, most = 20): Promise<{ labels: number; faults: string[] }> {
  await page.getByRole('button', { name: 'Flow', exact: true }).first().click();
  const menu = page.getByLabel('Process', { exact: true });
  const found = { labels: 0, faults: [] as string[] };
  for (let index = 0; index < Math.min(most, await menu.locator('option').count()); index++) {
    await menu.selectOption({ index });
    found.labels += await page.locator('.diagram foreignObject').count();
    found.faults.push(...(await labelFaults(page)));
  }
  return found;
}
