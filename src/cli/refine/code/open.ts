// A module of the user's as the concrete side.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Value } from '../../../machine/system.js';
import { alphabetOf } from '../../../refinement/abstract/alphabet.js';
import { known, mapActions, type Pairing } from '../../../refinement/mapping/actions.js';
import { Fault, RESPONSE, type Side } from '../../../refinement/side.js';
import { plainSteps } from '../../../refinement/steps.js';
import { InputError } from '../../../source/finding.js';
import { Lines } from '../../../source/position.js';
import type { Span } from '../../../source/span.js';
import { bundle, type Source } from './bundle.js';
import { callsOf, isHelper, startsOf } from './calls.js';
import type { Answers, Reply, Trouble } from './protocol.js';
import { codeSystem } from './system.js';
import { Thread } from './thread.js';

export interface CodeOptions {
  readonly set: Readonly<Record<string, Value>>;
  /** The abstract side's. */
  readonly constants: readonly string[];
  readonly pairings: readonly Pairing[];
  /** Methods that are no actions. */
  readonly ignored: readonly string[];
  /** Seconds for one call. */
  readonly timeout: number;
}

/** The innermost frame that lies in the module. */
function thrownAt({ stack = '' }: Trouble, { path, text }: Source): Span | undefined {
  for (const [, file = '', line, column] of stack.matchAll(/^ +at (?:async )?(?:[^(\n]*\()?(.+):(\d+):(\d+)\)?$/gm)) {
    if ((file.startsWith('file:') ? fileURLToPath(file) : file) !== path) continue;
    const { start, end } = new Lines(text).spanOf(Number(line));
    return { start: Math.min(start + Number(column) - 1, end), end };
  }
  return undefined;
}

const told = ({ kind, message }: Trouble): string => (kind === 'threw' ? `it threw ${message}` : message);

function sideIn(thread: Thread, source: Source, abstract: Side, options: CodeOptions): Side {
  function needed<Answer>(reply: Reply<Answer>): Answer {
    if ('answer' in reply) return reply.answer;
    const span = thrownAt(reply.trouble, source);
    const lead = reply.trouble.kind === 'unusable' ? '' : 'it cannot be loaded: ';
    throw new InputError(lead + told(reply.trouble), span && { text: source.text, span });
  }
  const fault = (trouble: Trouble): Fault => new Fault(told(trouble), thrownAt(trouble, source));

  const { parameters, calls: given } = needed(thread.ask({ kind: 'load' }));
  const starts = startsOf(parameters, abstract, options.set);
  const first = thread.ask({ kind: 'replay', start: starts[0] ?? { args: [], fields: {} }, calls: [] });
  const common = { bounds: abstract.bounds, opaque: true };
  if ('trouble' in first && first.trouble.kind !== 'unusable')
    return { ...common, system: codeSystem({ thread, starts, calls: [], fault }), ...plainSteps([]), variables: [] };

  const fields = Object.keys(needed(first).fields);
  const settable = [...options.constants, ...parameters.map(({ name }) => name), ...fields];
  if (!settable.includes('{'))
    for (const name of Object.keys(options.set))
      known(name, settable, 'constant, parameter or field, though --set names it');
  const all = needed(thread.ask({ kind: 'methods' }));
  const ignored = options.ignored.map((name) => known(name, Object.keys(all), 'method of it'));
  for (const name of Object.keys(given)) known(name, Object.keys(all), 'method of it, though `calls` names it');
  const actions = Object.keys(all).filter((name) => !ignored.includes(name) && !isHelper(name, source.text));
  const methods: Answers['methods'] = Object.fromEntries(actions.map((name) => [name, all[name] ?? []]));
  const namesakes = mapActions(abstract.actions, actions, options.pairings);
  const calls = callsOf({ methods, given, namesakes, alphabet: alphabetOf(abstract), ...abstract.bounds });
  const answers = abstract.variables.includes(RESPONSE) && !abstract.machine;
  const system = codeSystem({
    thread,
    starts,
    calls,
    fault,
    answering: answers ? new Set(namesakes.keys()) : undefined,
  });
  return { ...common, ...plainSteps(actions), system, variables: answers ? [...fields, RESPONSE] : fields };
}

/** The side lasts as long as `use` runs. */
export async function withCode<Result>(
  { path, text }: Source,
  abstract: Side,
  options: CodeOptions,
  use: (side: Side) => Promise<Result>,
): Promise<Result> {
  const source = { path: realpathSync(path), text };
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'plainspec-')));
  const file = join(folder, 'module.mjs');
  const thread = new Thread(file, options.timeout);
  try {
    await bundle(source, file);
    return await use(sideIn(thread, source, abstract, options));
  } finally {
    thread.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
