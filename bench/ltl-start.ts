// How long `ltl eval` takes from start to end, beside an empty Node script.
//   npx tsx bench/ltl-start.ts
import { execFileSync } from 'node:child_process';

const ROUNDS = 21;

function timed(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

const median = (times: readonly number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

// In turn, so that both meet the same load.
const rounds = Array.from({ length: ROUNDS }, () => ({
  empty: timed('--eval', ''),
  ltl: timed('dist/cli/main.js', 'ltl', 'eval', 'G(a -> F b)', '-a-b-'),
}));
const [empty, ltl] = [median(rounds.map((one) => one.empty)), median(rounds.map((one) => one.ltl))];
console.log(`empty ${empty.toFixed(0)} ms, ltl eval ${ltl.toFixed(0)} ms: ${(ltl / empty).toFixed(1)} times`);
