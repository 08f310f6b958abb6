import { machineOfAslan } from '../../aslan/lower.js';
import type { Bounds } from '../../machine/machine.js';
import { type Spec, specOf } from '../../machine/spec.js';

export default (text: string, bounds: Bounds): Spec => specOf(text, machineOfAslan(text), bounds);
