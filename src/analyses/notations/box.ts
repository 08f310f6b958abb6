import type { BoxState } from '../../blackbox/interpreter.js';
import { readBox } from '../../blackbox/read.js';
import { propositionOf, systemOf } from '../../blackbox/system.js';
import { verdictsOf } from '../../blackbox/verdicts.js';
import type { Bounds } from '../../machine/machine.js';
import type { Spec } from '../../machine/spec.js';

export default (text: string, bounds: Bounds): Spec => {
  const box = readBox(text);
  const spec: Spec<BoxState> = {
    text,
    bounds,
    system: () => systemOf(box),
    proposition: (name) => propositionOf(box, name),
    verdicts: () => verdictsOf(box),
  };
  return spec as Spec;
};
