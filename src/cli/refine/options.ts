import type { Pairing } from '../../refinement/mapping/actions.js';
import type { Effort } from '../../refinement/search/sample.js';
import type { SpecOptions } from '../spec-options.js';

export interface RefineOptions extends SpecOptions, Omit<Effort, 'seconds'> {
  readonly map?: readonly string[];
  readonly action?: readonly Pairing[];
  readonly hide?: readonly string[];
  readonly ignore?: readonly string[];
  readonly progress?: boolean;
  readonly throwsRefuse?: boolean;
  readonly states: number;
  readonly timeout: number;
  readonly callTimeout: number;
  readonly emitTest?: string;
  readonly repairWith?: string;
  readonly rounds: number;
  readonly out: string;
  readonly format: 'text' | 'json';
}

/** The flags that decide the verdicts, as they would be typed. `locate` rewrites a path. */
export function flagsOf(options: RefineOptions, locate: (path: string) => string): string[][] {
  const { domain, map, action, hide, ignore, set, scope, intRange, states, samples, steps, seed, timeout } = options;
  const values = {
    domain: domain?.map(locate),
    map,
    action: action?.map((pairing) => pairing.join('=')),
    hide,
    ignore,
    set: set?.map((setting) => setting.join('=')),
    scope,
    'int-range': intRange?.join('..'),
    ...{ states, samples, steps, seed, timeout, 'call-timeout': options.callTimeout },
  };
  const flags = Object.entries(values).flatMap(([name, value = []]) =>
    [value].flat().map((one) => [`--${name}`, String(one)]),
  );
  return [
    ...flags,
    ...(options.progress ? [['--progress']] : []),
    ...(options.throwsRefuse ? [['--throws-refuse']] : []),
  ];
}
