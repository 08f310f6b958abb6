// How fast `refine` visits states, from a cold start: npx tsx bench/refine.ts
import { execFileSync } from 'node:child_process';

const FOLDER = 'examples/refinement/bridge';
const CASES = [
  ['bridge1.pspec', 3],
  ['bridge1.pspec', 150],
  ['bridge1.ts', 3],
  ['bridge1.ts', 20],
] as const;

// Loaded into the command, so that the figure is its own processor time, whatever else the machine is doing.
const METER = 'data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.cpuUsage())))';

for (const [concrete, cars] of CASES) {
  const sides = [`${FOLDER}/bridge0.pspec`, `${FOLDER}/${concrete}`, '--map', 'n = a + b + c'];
  const flags = ['--set', `d=${cars}`, '--states', '1000000', '--timeout', '600', '--format', 'json'];
  const started = performance.now();
  const output = execFileSync(process.execPath, ['--import', METER, 'dist/cli/main.js', 'refine', ...sides, ...flags]);
  const elapsed = (performance.now() - started) / 1000;
  const [{ basis }, { user, system }] = String(output)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const processor = (user + system) / 1e6;
  console.log(
    `${concrete}, d = ${cars}: ${processor.toFixed(1)} s of processor, ${elapsed.toFixed(1)} s in all; ${basis}`,
  );
}
