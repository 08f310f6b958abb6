// Simulation beside Quint's TypeScript back end, and exploration beside Spin, on the same two models.
// Usage: npx tsx bench/machine/speed.ts. It needs a build, and `quint`, `spin`, `gcc` and `bash` on PATH.
// Every figure is the CPU time of a whole process. Spin's leaves out the compilation of its verifier.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'plainspec-'));

/** Makes Node print its peak memory, in kilobytes, as it ends. */
const PEAK = 'data:text/javascript,process.on("exit",()=>console.log("peak",process.resourceUsage().maxRSS))';

function timed(...command: string[]): { seconds: number; number: (pattern: RegExp) => number } {
  const script = 'TIMEFORMAT="cpu %U %S"; { time "$@"; } 2>&1';
  const output = execFileSync('bash', ['-c', script, 'bash', ...command], {
    cwd: scratch,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const number = (pattern: RegExp): number => {
    const digits = pattern.exec(output)?.[1];
    if (digits === undefined) throw new Error(`${command.join(' ')} did not print ${pattern}:\n${output.slice(-2000)}`);
    return Number(digits.replaceAll(',', ''));
  };
  return { seconds: number(/^cpu (\S+)/m) + number(/^cpu \S+ (\S+)/m), number };
}

const plainspec = (...args: string[]) =>
  timed(process.execPath, '--import', PEAK, resolve('dist/cli/main.js'), ...args);

/** Steps a second. The time of one sample is taken off, so that neither tool is charged for starting up. */
function rate(samples: number, sample: (count: number) => { seconds: number; steps: number }): number {
  const [one, many] = [sample(1), sample(samples)];
  return (many.steps - one.steps) / (many.seconds - one.seconds);
}

function simulation(model: string, samples: number) {
  const ours = rate(50 * samples, (count) => {
    const { seconds, number } = plainspec('run', `${model}.pspec`, `--samples=${count}`, '--steps=200');
    return { seconds, steps: number(/([\d,]+) steps:/) };
  });
  const quint = rate(samples, (count) => {
    const flags = [
      '--backend=typescript',
      '--invariant=constraints',
      '--seed=1',
      `--max-samples=${count}`,
      '--max-steps=200',
    ];
    const { seconds, number } = timed('quint', 'run', `${model}.qnt`, ...flags);
    return { seconds, steps: count * (number(/average=([\d.]+)/) - 1) };
  });
  return {
    'steps/s': Math.round(ours),
    'Quint steps/s': Math.round(quint),
    'times Quint': Number((ours / quint).toFixed(1)),
  };
}

/** Spin searches depth first or breadth first, whichever is the faster here. */
function exploration(model: string, hashBits: number) {
  const ours = plainspec('check', `${model}.pspec`, '--timeout=3600');
  const states = ours.number(/holds +constraints .*: ([\d,]+) states/);
  timed('spin', '-a', `${model}.pml`);
  const searches = [[], ['-DBFS']].map((order) => {
    timed('gcc', '-O2', '-DSAFETY', '-DNOREDUCE', '-DNOBOUNDCHECK', ...order, '-o', 'pan', 'pan.c');
    const { seconds, number } = timed('./pan', `-m${states + 10}`, `-w${hashBits}`);
    if (number(/(\d+) states, stored/) !== states || number(/errors: (\d+)/) > 0)
      throw new Error(`Spin disagrees on ${model}`);
    return seconds;
  });
  const spin = Math.min(...searches);
  return {
    states,
    'states/s': Math.round(states / ours.seconds),
    'Spin states/s': Math.round(states / spin),
    'share of Spin': Number((spin / ours.seconds).toFixed(2)),
    'peak MB': Math.round(ours.number(/^peak (\d+)/m) / 1024),
  };
}

const path = (name: string): string => resolve('bench/machine', name);
try {
  console.table({ bridge: simulation(path('bridge'), 500), lending: simulation(path('lending'), 100) });
  console.table({ bridge: exploration(path('bridge'), 24), lending: exploration(path('lending'), 20) });
} finally {
  rmSync(scratch, { recursive: true });
}
