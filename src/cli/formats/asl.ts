import { machineOfAslan } from '../../aslan/lower.js';
import { specOf } from '../../machine/spec.js';
import type { Format } from '../spec.js';

export default ((text, bounds) => specOf(text, machineOfAslan(text), bounds)) satisfies Format;
