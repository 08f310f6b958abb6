// The two sides of a refinement, from texts.
import { readFileSync } from 'node:fs';
import { loadLibrary } from '../../src/assets/library.js';
import { withCode } from '../../src/cli/refine/code/open.js';
import { readDomain } from '../../src/compiler/domains.js';
import { lower } from '../../src/machine/lower.js';
import { DEFAULT_BOUNDS } from '../../src/machine/machine.js';
import { specOf } from '../../src/machine/spec.js';
import { parseRule } from '../../src/refinement/mapping/parse.js';
import { refine } from '../../src/refinement/refine.js';
import { sideOf } from '../../src/refinement/side.js';

const background = [loadLibrary()];

export const example = (name) => readFileSync(`examples/refinement/${name}`, 'utf8');

function specIn(text) {
  const source = { text, program: readDomain(text, background), background };
  return { ...specOf(text, lower(source).machine, DEFAULT_BOUNDS), source };
}

const optionsOf = ({ map = [], ...rest }) => ({
  ...{ rules: map.map(parseRule), pairings: [], hidden: [], progress: false, proviso: '' },
  ...{ states: 1000, samples: 20, steps: 60, seed: 1, seconds: 600, ...rest },
});

const named = (refinement) => ({
  ...refinement,
  of: Object.fromEntries(refinement.verdicts.map((one) => [one.name, one])),
  /** The verdicts that do not hold. */
  odd: Object.fromEntries(
    refinement.verdicts.filter(({ verdict }) => verdict !== 'holds').map(({ name, verdict }) => [name, verdict]),
  ),
});

export function refineSpec(abstract, concrete, options = {}) {
  const [upper, lower] = [specIn(abstract), specIn(concrete)];
  return named(refine(sideOf(upper, lower), sideOf(lower, upper), optionsOf(options)));
}

/** The text stands in for the file at `path`. */
export function refineCode(abstract, text, { path = 'examples/refinement/bridge/bridge1.ts', ...options } = {}) {
  const upper = sideOf(specIn(abstract));
  const settings = { set: {}, constants: [], pairings: [], ignored: [], timeout: 20, ...options };
  return withCode({ path, text }, settings, async (code) =>
    named(refine(upper, code.asConcrete(upper), optionsOf(options))),
  );
}

/** Both sides are classes. */
export function refineClass(abstract, concrete, options = {}) {
  const path = 'examples/refinement/bridge/bridge1.ts';
  const settings = { set: {}, constants: [], pairings: [], ignored: [], timeout: 20, ...options };
  return withCode({ path, text: abstract }, settings, (outer) =>
    withCode({ path, text: concrete }, settings, async (inner) => {
      const upper = outer.asAbstract(DEFAULT_BOUNDS);
      return named(refine(upper, inner.asConcrete(upper), optionsOf(options)));
    }),
  );
}

export const actionsIn = ({ trace }) => trace.map(({ action }) => action);
