// The long run of test/fuzz: npx tsx bench/fuzz.ts [COUNT] [READER...] [--first-seed N]
// The inputs come in batches with a seed each, so a run tells of a crash at once, and another can go on where it stopped.
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { crashes, TARGETS } from '../test/fuzz/targets.js';

const BATCH = 1000;

/** Every two neighbouring sentences of the accuracy cases, without their marks: far more wordings than the examples have. */
function sentencePairs(): string[] {
  const cases = readdirSync('bench/cases', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.cases'))
    .sort()
    .flatMap((file) => readFileSync(`bench/cases/${file}`, 'utf8').split(/^===.*\nwhy:.*\n/m));
  const pairs = cases.flatMap((text) => {
    const sentences = text.replace(/\[([^\]]*)\]\{[^}]*\}/g, '$1').split(/(?<=[a-z]\.\s)/);
    return sentences.slice(1).map((second, i) => sentences[i] + second);
  });
  return [...new Set(pairs)];
}

TARGETS.sentences = [TARGETS.english[0], sentencePairs()];

const { values, positionals } = parseArgs({ options: { 'first-seed': { type: 'string' } }, allowPositionals: true });
const [count = '100000', ...names] = positionals;
for (const name of names.length > 0 ? names : Object.keys(TARGETS)) {
  const told = new Set<string>();
  let crashed = 0;
  for (let done = 0, seed = Number(values['first-seed'] ?? 1); done < Number(count); seed++) {
    const size = Math.min(BATCH, Number(count) - done);
    const found: { input: string; error: string }[] = await crashes(name, size, seed);
    for (const { input, error } of found.toSorted((a, b) => a.input.length - b.input.length)) {
      const kind = error.replace(/`.*?`/g, '…');
      if (!told.has(kind)) console.log(`  ${error}\n  on ${JSON.stringify(input)}`);
      told.add(kind);
    }
    done += size;
    crashed += found.length;
    console.log(`${name}, to seed ${seed}: ${done} inputs, ${crashed} crashes`);
  }
  if (crashed > 0) process.exitCode = 1;
}
