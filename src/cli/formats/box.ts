import { readBox } from '../../blackbox/read.js';
import { propositionOf, systemOf } from '../../blackbox/system.js';
import { verdictsOf } from '../../blackbox/verdicts.js';
import type { Format } from '../spec.js';

const format: Format = (text, bounds) => {
  const box = readBox(text);
  return {
    text,
    bounds,
    system: () => systemOf(box),
    proposition: (name) => propositionOf(box, name),
    verdicts: () => verdictsOf(box),
  };
};

export default format;
