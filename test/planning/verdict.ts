import { open } from '../../src/index.js';

/** The verdicts on the rules that a text states. */
export async function verdictOf(text) {
  const { verdicts } = await (await open(text, { name: 'text.md' })).check();
  return verdicts
    .filter(({ sentence }) => sentence)
    .map(({ verdict }) => verdict)
    .join();
}
