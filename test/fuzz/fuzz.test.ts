import t from 'tap';
import { DOCUMENTS } from './documents.js';
import { crashes, TARGETS } from './targets.js';

const countFor = (name) => (name === 'english' ? 150 : name in DOCUMENTS ? 40 : 400);

for (const name of Object.keys(TARGETS)) t.same(await crashes(name, countFor(name), 1), [], name);

t.test('a wait for the first of some tasks is well formed where no task comes before it', async (t) => {
  const [read] = TARGETS.english;
  await t.resolves(read('When either task has finished, the cook serves the soup.'));
});
