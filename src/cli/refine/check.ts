// Opens the two sides and checks them.

import { refineSides, refineSpec } from '../../analyses/refine.js';
import { type OpenSpec, openPair, openWritten, type Written } from '../../analyses/spec.js';
import { DEFAULT_BOUNDS } from '../../machine/machine.js';
import { constantsOf } from '../../machine/settings.js';
import type { Value } from '../../machine/system.js';
import type { Refinement } from '../../refinement/refine.js';
import { type Side, sideOf } from '../../refinement/side.js';
import { InputError } from '../../source/finding.js';
import type { Text, Texts } from '../../views/refinement/report.js';
import { blame } from '../failure.js';
import { isCode } from '../notation.js';
import { readSettings, readSpec, readText, withFile } from '../spec.js';
import type { RefineOptions } from './options.js';

export interface Checked extends Texts {
  readonly abstract: Text & Pick<OpenSpec, 'compilation'>;
  readonly refinement: Refinement;
}

async function checkSpecs(paths: readonly [string, string], options: RefineOptions): Promise<Checked> {
  if (options.throwsRefuse) throw blame('--throws-refuse', new InputError('it goes only with code'));
  if (options.ignore) throw blame('--ignore', new InputError('it names a method, so it goes only with code'));
  const read = (path: string): Promise<Written> => withFile(path, () => readSpec(path, options));
  const [abstract, concrete] = await openPair(await read(paths[0]), await read(paths[1]), await readSettings(options));
  return { abstract, concrete, refinement: await withFile(paths[0], () => refineSpec(abstract, concrete, options)) };
}

const settingOf = (written: string): Value =>
  /^(-?\d+(\.\d+)?|true|false|"[^"\\]*")$/.test(written) ? JSON.parse(written.replace(/^(-?)0+(?=\d)/, '$1')) : written;

/** One side, while it is open. */
interface Opened {
  readonly text: Checked['abstract'];
  readonly spec?: OpenSpec;
  readonly side: Side;
}

/** A specification takes only the settings that it has constants for, since one may be meant for a constructor alone. */
async function openSpec(path: string, options: RefineOptions): Promise<Opened> {
  const spec = await withFile(path, async () =>
    openWritten(await readSpec(path, options), await readSettings(options)),
  );
  return { text: spec, spec, side: await withFile(path, () => sideOf(spec)) };
}

/** The code is the concrete side if there is an `abstract` one already. `home` is where its imports start from. */
async function withSide<Result>(
  [path, home]: readonly [string, string],
  options: RefineOptions,
  abstract: Opened | undefined,
  use: (opened: Opened) => Promise<Result>,
): Promise<Result> {
  if (!isCode(path)) return use(await openSpec(path, options));
  const { scope = DEFAULT_BOUNDS.scope, intRange: integers = DEFAULT_BOUNDS.integers } = options;
  const { machine, constants = [], variables = [] } = abstract?.side ?? {};
  const codeOptions = {
    set: Object.fromEntries((options.set ?? []).map(([name, written]) => [name, settingOf(written)])),
    constants: machine
      ? constantsOf(machine).map(({ name }) => name)
      : [...Object.keys(constants[0] ?? {}), ...variables],
    pairings: options.action ?? [],
    ignored: options.ignore ?? [],
    timeout: options.callTimeout,
    throwsRefuse: options.throwsRefuse,
  };
  const [text, { withCode }] = await Promise.all([readText(path), import('./code/open.js')]);
  return withFile(path, () =>
    withCode({ path: home, text }, codeOptions, (code) =>
      use({
        text: { file: path, text },
        side: abstract ? code.asConcrete(abstract.side) : code.asAbstract({ scope, integers }),
      }),
    ),
  );
}

/** `original` is the file that `concrete` stands in for, in a round of repair. */
export function check(
  abstract: string,
  concrete: string,
  options: RefineOptions,
  original = concrete,
): Promise<Checked> {
  if (!isCode(abstract) && !isCode(concrete)) return checkSpecs([abstract, concrete], options);
  return withSide([abstract, abstract], options, undefined, (upper) =>
    withSide([concrete, original], options, upper, async (lower) => {
      const specs = [upper, lower].flatMap(({ spec }) => spec ?? []);
      const refinement = await withFile(abstract, () => refineSides(specs, upper.side, lower.side, options));
      return { abstract: upper.text, concrete: lower.text, refinement };
    }),
  );
}
