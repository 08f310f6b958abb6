import { open } from '../../src/index.js';

/** The verdicts on the rules that a text states. */
export async function verdictOf(text) {
  const { verdicts } = await (await open(text, { name: 'text.md' })).check();
  return verdicts
    .filter(({ sentence }) => sentence)
    .map(({ verdict }) => verdict)
    .join();
}

/** Each is a sound text, some of its words, and what they become in a text that breaks the rule. */
export function pairs(t, cases) {
  for (const [name, [sound, words, changed]] of Object.entries(cases))
    t.test(name, async (t) => {
      t.equal(await verdictOf(sound), 'holds');
      t.equal(await verdictOf(sound.replace(words, changed)), 'fails');
    });
}
