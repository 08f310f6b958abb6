// Opens the two sides and checks them.
import { refineSides, refineSpec } from '../../analyses/refine.js';
import { type OpenSpec, openPair, openWritten, type Written } from '../../analyses/spec.js';
import { constantsOf } from '../../machine/settings.js';
import type { Value } from '../../machine/system.js';
import type { Refinement } from '../../refinement/refine.js';
import { sideOf } from '../../refinement/side.js';
import { InputError } from '../../source/finding.js';
import type { Text, Texts } from '../../views/refinement/report.js';
import { blame } from '../failure.js';
import { isCode } from '../notation.js';
import { readSettings, readSpec, readText, withFile } from '../spec.js';
import type { RefineOptions } from './options.js';

export interface Checked extends Texts {
  readonly abstract: OpenSpec;
  readonly refinement: Refinement;
}

async function checkSpecs(paths: readonly [string, string], options: RefineOptions): Promise<Checked> {
  if (options.ignore) throw blame('--ignore', new InputError('it names a method, so it goes only with code'));
  const read = (path: string): Promise<Written> => withFile(path, () => readSpec(path, options));
  const [abstract, concrete] = await openPair(await read(paths[0]), await read(paths[1]), await readSettings(options));
  return { abstract, concrete, refinement: await withFile(paths[0], () => refineSpec(abstract, concrete, options)) };
}

const settingOf = (written: string): Value =>
  /^(-?\d+(\.\d+)?|true|false|"[^"\\]*")$/.test(written) ? JSON.parse(written.replace(/^(-?)0+(?=\d)/, '$1')) : written;

/** `home` is where the code's imports start from. */
async function checkCode(path: string, concrete: Text, home: string, options: RefineOptions): Promise<Checked> {
  // A setting may be meant for the constructor alone.
  const abstract = await withFile(path, async () =>
    openWritten(await readSpec(path, options), await readSettings(options)),
  );
  const { machine } = abstract;
  const upper = await withFile(path, () => sideOf(abstract));
  const codeOptions = {
    set: Object.fromEntries((options.set ?? []).map(([name, written]) => [name, settingOf(written)])),
    constants: machine ? constantsOf(machine).map(({ name }) => name) : [],
    pairings: options.action ?? [],
    ignored: options.ignore ?? [],
    timeout: options.callTimeout,
  };
  const { withCode } = await import('./code/open.js');
  const refinement = await withFile(concrete.file, () =>
    withCode({ path: home, text: concrete.text }, upper, codeOptions, (lower) =>
      withFile(path, () => refineSides([abstract], upper, lower, options)),
    ),
  );
  return { abstract, concrete, refinement };
}

/** `original` is the file that `concrete` stands in for, in a round of repair. */
export async function check(
  abstract: string,
  concrete: string,
  options: RefineOptions,
  original = concrete,
): Promise<Checked> {
  if (isCode(abstract))
    throw blame(
      abstract,
      new InputError('code can only be the concrete side', undefined, 'name the specification first.'),
    );
  if (!isCode(concrete)) return checkSpecs([abstract, concrete], options);
  const text = await readText(concrete);
  return checkCode(abstract, { file: concrete, text }, original, options);
}
