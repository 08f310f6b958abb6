import { quintOf } from '../exports/quint/quint.js';
import { InputError } from '../source/finding.js';
import { declaredProperties } from './check/properties.js';
import type { OpenSpec } from './spec.js';
import { tellingOf } from './spec.js';

/** What `export --to quint` prints. */
export function quintOfSpec(spec: OpenSpec): string {
  const declared = declaredProperties(spec);
  const { machine = spec.machine, formulas = [] } = spec.lowerWith?.(declared.map(({ formula }) => formula)) ?? {};
  if (!machine)
    throw new InputError('only an English document, a .pspec file or an Aslan file can be exported to Quint');
  const properties = declared.flatMap((property, i) => (formulas[i] ? [{ ...property, meaning: formulas[i] }] : []));
  return quintOf(machine, spec.bounds, tellingOf(spec), properties);
}
