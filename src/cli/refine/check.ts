// Opens the two sides and checks them.
import { decodeText } from '../../documents/decode.js';
import { constantsOf, withSettings } from '../../machine/settings.js';
import type { Value } from '../../machine/system.js';
import { parseRule } from '../../refinement/mapping/parse.js';
import { type Refinement, refine } from '../../refinement/refine.js';
import { RESPONSE, type Side, sideOf } from '../../refinement/side.js';
import { InputError } from '../../source/finding.js';
import type { Text, Texts } from '../../views/refinement/report.js';
import { boundsInWords, caveatOf } from '../basis.js';
import { blame } from '../failure.js';
import { readBytes } from '../files.js';
import { isCode } from '../notation.js';
import { blameSpec, type OpenSpec, openSpec, openSpecs } from '../spec.js';
import type { RefineOptions } from './options.js';

export interface Checked extends Texts {
  readonly abstract: OpenSpec;
  readonly refinement: Refinement;
}

async function blaming<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw blameSpec(path, error);
  }
}

/** The facts of an English text and the macros of a box are not state that anyone was asked to implement. */
const requiredOf = ({ compilation, machine }: OpenSpec): string[] | undefined =>
  compilation ? [] : machine ? undefined : [RESPONSE];

function judge(specs: readonly OpenSpec[], abstract: Side, concrete: Side, options: RefineOptions): Refinement {
  const { map = [], action: pairings = [], hide: hidden = [], progress = false } = options;
  const bounds = specs.map(boundsInWords).sort().at(-1);
  const proviso = [bounds, ...new Set(specs.map(caveatOf))].join('');
  const required = requiredOf(specs[0] as OpenSpec);
  try {
    const rules = map.map(parseRule);
    return refine(abstract, concrete, {
      ...options,
      seconds: options.timeout,
      rules,
      pairings,
      hidden,
      progress,
      required,
      proviso,
    });
  } catch (error) {
    throw error instanceof InputError && error.place ? blame('--map', error) : error;
  }
}

async function checkSpecs(paths: readonly [string, string], options: RefineOptions): Promise<Checked> {
  if (options.ignore) throw blame('--ignore', new InputError('it names a method, so it goes only with code'));
  const [abstract, concrete] = (await openSpecs(paths, options)) as [OpenSpec, OpenSpec];
  const upper = await blaming(paths[0], () => sideOf(abstract, concrete));
  const lower = await blaming(paths[1], () => sideOf(concrete, abstract));
  const refinement = await blaming(paths[0], () => judge([abstract, concrete], upper, lower, options));
  return { abstract, concrete, refinement };
}

const settingOf = (written: string): Value =>
  /^(-?\d+(\.\d+)?|true|false|"[^"\\]*")$/.test(written) ? JSON.parse(written.replace(/^(-?)0+(?=\d)/, '$1')) : written;

/** `home` is where the code's imports start from. */
async function checkCode(path: string, concrete: Text, home: string, options: RefineOptions): Promise<Checked> {
  // A setting may be meant for the constructor alone.
  const plain = await openSpec(path, { ...options, set: [] });
  const settings = new Map(options.set);
  const machine = await blaming(path, () => plain.machine && withSettings(plain.machine, plain.bounds, settings));
  const abstract = { ...plain, machine };
  const upper = await blaming(path, () => sideOf(abstract));
  const codeOptions = {
    set: Object.fromEntries([...settings].map(([name, written]) => [name, settingOf(written)])),
    constants: machine ? constantsOf(machine).map(({ name }) => name) : [],
    pairings: options.action ?? [],
    ignored: options.ignore ?? [],
    timeout: options.callTimeout,
  };
  const { withCode } = await import('./code/open.js');
  const refinement = await blaming(concrete.file, () =>
    withCode({ path: home, text: concrete.text }, upper, codeOptions, (lower) =>
      blaming(path, () => judge([abstract], upper, lower, options)),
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
  const text = await blaming(concrete, async () => decodeText(await readBytes(concrete)));
  return checkCode(abstract, { file: concrete, text }, original, options);
}
