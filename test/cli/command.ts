// Runs the command, as a user does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { runProgram } from '../../src/cli/program.js';

export const MAIN = resolve('dist/cli/main.js');

/** Runs the command in this process, where the English model is already loaded, with its own folder and streams. */
async function runHere(cwd, env, args) {
  const seen = { stdout: '', stderr: '' };
  const capture = (name) =>
    new Writable({
      write(chunk, _, done) {
        seen[name] += chunk;
        done();
      },
    });
  const argv = [process.execPath, MAIN, ...args];
  const standIns = { argv, env, stdin: Readable.from([]), stdout: capture('stdout'), stderr: capture('stderr') };
  const real = Object.keys(standIns).map((name) => [name, Object.getOwnPropertyDescriptor(process, name)]);
  const [home, ownCode] = [process.cwd(), process.exitCode];
  for (const [name, value] of Object.entries(standIns)) Object.defineProperty(process, name, { value });
  process.chdir(cwd);
  process.exitCode = 0;
  try {
    await runProgram();
    return { code: process.exitCode, ...seen };
  } finally {
    Object.defineProperties(process, Object.fromEntries(real));
    process.chdir(home);
    process.exitCode = ownCode;
  }
}

/** A process has one working folder, so commands take turns. */
let lastRun = Promise.resolve();

/**
 * A folder with these files, and the command at work in it. `run` is quick, and has empty standard input.
 * `start` gives the built command a process of its own, for tests of input, signals and the environment.
 */
export function workplace(t, files, variables = {}) {
  const cwd = t.testdir(files);
  const env = { PATH: process.env.PATH, ...variables };
  const start = (...args) => {
    const child = spawn(process.execPath, [MAIN, ...args], { cwd, env });
    const seen = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
    t.teardown(() => child.kill());
    const ended = once(child, 'close').then(([code]) => ({ code, ...seen }));
    /** Waits until the command has printed something that matches. */
    const printed = async (name, pattern) => {
      while (!pattern.test(seen[name])) await once(child[name], 'data');
    };
    return { child, ended, printed };
  };
  return {
    start,
    run: (...args) => {
      // Some modules read the environment once, as they load.
      if (Object.keys(variables).length > 0) return start(...args).ended;
      lastRun = lastRun.then(() => runHere(cwd, env, args));
      return lastRun;
    },
    path: (file) => join(cwd, file),
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
  };
}
