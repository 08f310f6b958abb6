// A module of the user's as one side of a refinement.

import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Bounds } from '../../../machine/machine.js';
import type { Value } from '../../../machine/system.js';
import { alphabetOf } from '../../../refinement/abstract/alphabet.js';
import { inputsOf } from '../../../refinement/abstract/given-inputs.js';
import { mapActions, type Pairing, requireName } from '../../../refinement/mapping/actions.js';
import { namesake } from '../../../refinement/names.js';
import { Fault, RESPONSE, type Side } from '../../../refinement/side.js';
import { plainSteps } from '../../../refinement/steps.js';
import { InputError } from '../../../source/finding.js';
import { Lines } from '../../../source/position.js';
import type { Span } from '../../../source/span.js';
import { bundle, type Source } from './bundle.js';
import { callsOf, isHelper, isNamedAfter } from './calls.js';
import { forEachThing, likelyNamesakes, thingOf } from './pairing.js';
import type { Answers, CallFailure, Methods, Reply } from './protocol.js';
import { type Constructor, openStartsOf, startsOf } from './starts.js';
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
  readonly throwsRefuse?: boolean;
}

/** The innermost frame that lies in the module. */
function thrownAt({ stack = '' }: CallFailure, { path, text }: Source): Span | undefined {
  for (const [, file = '', line, column] of stack.matchAll(/^ +at (?:async )?(?:[^(\n]*\()?(.+):(\d+):(\d+)\)?$/gm)) {
    if ((file.startsWith('file:') ? fileURLToPath(file) : file) !== path) continue;
    const { start, end } = new Lines(text).spanOf(Number(line));
    return { start: Math.min(start + Number(column) - 1, end), end };
  }
  return undefined;
}

const told = ({ kind, message }: CallFailure): string => (kind === 'threw' ? `it threw ${message}` : message);

/** A module that is loaded in a thread. */
export class Code {
  readonly maker: Constructor;
  private readonly given: Answers['load']['calls'];

  constructor(
    private readonly thread: Thread,
    private readonly source: Source,
    private readonly options: CodeOptions,
  ) {
    const { name, parameters, calls } = this.needed(thread.ask({ kind: 'load' }));
    this.maker = { name, parameters, source: source.text, set: options.set };
    this.given = calls;
  }

  asConcrete(abstract: Side): Side {
    const { thread, maker, options, fault } = this;
    const alphabet = alphabetOf(abstract);
    const thing = thingOf(maker, alphabet);
    const starts = startsOf(maker, abstract, thing !== undefined);
    const [start = { args: [], fields: {} }] = starts;
    const common = { bounds: abstract.bounds, opaque: true };
    const first = thread.ask({ kind: 'replay', start, calls: [] });
    if ('trouble' in first && first.trouble.kind !== 'unusable')
      return { ...common, system: codeSystem({ thread, starts, calls: [], fault }), ...plainSteps([]), variables: [] };

    this.needed(first);
    const { methods: own, fields } = this.members();
    const settable = [...options.constants, ...maker.parameters.map(({ name }) => name), ...fields];
    if (!settable.includes('{'))
      for (const name of Object.keys(options.set))
        requireName(name, settable, 'constant, parameter or field, though --set names it');
    for (const name of options.ignored) requireName(name, Object.keys(own), 'method of it');
    const actual = this.actionsAmong(own);
    const methods = start.identity === undefined || !thing ? actual : forEachThing(actual, thing);
    const actions = Object.keys(methods);
    const named = mapActions(abstract.actions, actions, options.pairings);
    const unpaired = actions.filter(
      (name) => !named.has(name) && !options.pairings.some(([from]) => namesake(from, [name])),
    );
    const likely = likelyNamesakes(
      unpaired,
      abstract,
      named,
      alphabet.filter(({ args }) => args.some((arg) => isNamedAfter(thing ?? '', arg))),
    );
    const inputs = abstract.machine ? inputsOf(abstract.machine, abstract.bounds) : new Map();
    const namesakes = new Map([...named, ...likely]);
    const calls = callsOf({ methods, given: this.given, namesakes, alphabet, inputs, ...abstract.bounds });
    const answers = abstract.variables.includes(RESPONSE) && !abstract.machine && !abstract.opaque;
    const answering = answers ? new Set(named.keys()) : undefined;
    return {
      ...common,
      ...plainSteps(actions),
      system: codeSystem({ ...options, thread, starts, calls, fault, answering }),
      variables: answers ? [...fields, RESPONSE] : fields,
      likely,
      tells: calls.flatMap(({ told = [] }) => told),
      assumptions: (start.standIns ?? []).map((i) => `with a stand-in for \`${maker.parameters[i]?.name}\``),
    };
  }

  /** Its constructor and its methods say what is allowed, so what they refuse is no part of it. */
  asAbstract(bounds: Bounds): Side {
    const { thread, options, fault } = this;
    const tried = openStartsOf(this.maker, bounds.integers).map((one) => ({
      ...one,
      reply: thread.ask({ kind: 'replay', start: one.start, calls: [] }),
    }));
    const sound = tried.filter(({ reply }) => 'answer' in reply);
    this.needed(
      thread.ask({ kind: 'replay', start: ((sound[0] ?? tried[0]) as (typeof tried)[number]).start, calls: [] }),
    );
    const { methods: all, fields } = this.members();
    const methods = this.actionsAmong(all);
    const calls = callsOf({
      methods,
      given: this.given,
      namesakes: new Map(),
      alphabet: [],
      inputs: new Map(),
      ...bounds,
    });
    const system = codeSystem({ ...options, thread, starts: sound.map(({ start }) => start), calls, fault });
    const { text } = this.source;
    function step(...args: Parameters<typeof system.step>) {
      try {
        return system.step(...args).filter(({ refused }) => !refused);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        const { span } = error.reason;
        const hint = options.throwsRefuse
          ? undefined
          : 'if a throw is how it states a precondition, add --throws-refuse.';
        throw new InputError(`the abstract side must not fail, but ${error.message}`, span && { text, span }, hint);
      }
    }
    const constants = sound.map((one) => one.constants);
    return {
      bounds,
      opaque: true,
      ...plainSteps(Object.keys(methods)),
      system: { ...system, step },
      variables: fields,
      constants,
    };
  }

  private readonly fault = (trouble: CallFailure): Fault => new Fault(told(trouble), thrownAt(trouble, this.source));

  private needed<Answer>(reply: Reply<Answer>): Answer {
    if ('answer' in reply) return reply.answer;
    const span = thrownAt(reply.trouble, this.source);
    const lead = reply.trouble.kind === 'unusable' ? '' : 'it cannot be loaded: ';
    throw new InputError(lead + told(reply.trouble), span && { text: this.source.text, span });
  }

  private members(): Answers['methods'] {
    const members = this.needed(this.thread.ask({ kind: 'methods' }));
    for (const name of Object.keys(this.given))
      requireName(name, Object.keys(members.methods), 'method of it, though `calls` names it');
    return members;
  }

  private actionsAmong(methods: Methods): Methods {
    const isAction = (name: string): boolean =>
      namesake(name, this.options.ignored) === undefined && !isHelper(name, this.source.text);
    return Object.fromEntries(Object.entries(methods).filter(([name]) => isAction(name)));
  }
}

/** The thread lasts as long as `use` runs. */
export async function withCode<Result>(
  { path, text }: Source,
  options: CodeOptions,
  use: (code: Code) => Promise<Result>,
): Promise<Result> {
  const source = { path: realpathSync(path), text };
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'plainspec-')));
  let thread: Thread | undefined;
  try {
    thread = new Thread(await bundle(source, folder), options.timeout);
    return await use(new Code(thread, source, options));
  } finally {
    thread?.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
