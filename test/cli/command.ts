// Runs the built command, as a user does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const MAIN = resolve('dist/cli/main.js');

/** A folder with these files, and the command at work in it. */
export function workplace(t, files, variables = {}) {
  const cwd = t.testdir(files);
  // Without the test runner's loaders, which the command does not need.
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
    run: (...args) => start(...args).ended,
    path: (file) => join(cwd, file),
    read: (file) => readFileSync(join(cwd, file), 'utf8'),
  };
}
