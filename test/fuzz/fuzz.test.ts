import t from 'tap';
import { crashes, TARGETS } from './targets.js';

for (const name of Object.keys(TARGETS)) t.same(await crashes(name, name === 'english' ? 150 : 400, 1), [], name);
