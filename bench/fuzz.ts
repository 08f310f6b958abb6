// The long run of test/fuzz: npx tsx bench/fuzz.ts [COUNT] [READER...]
import { crashes, TARGETS } from '../test/fuzz/targets.js';

const [count = '100000', ...names] = process.argv.slice(2);
for (const name of names.length > 0 ? names : Object.keys(TARGETS)) {
  const found: { input: string; error: string }[] = await crashes(name, Number(count), 2);
  console.log(`${name}: ${count} inputs, ${found.length} crashes`);
  const shortestFirst = found.toSorted((a, b) => a.input.length - b.input.length);
  for (const [error, input] of new Map(
    shortestFirst.reverse().map((one) => [one.error.replace(/`.*?`/g, '…'), one.input]),
  ))
    console.log(`  ${error}\n  on ${JSON.stringify(input)}`);
  if (found.length > 0) process.exitCode = 1;
}
