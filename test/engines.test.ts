import { readFileSync } from 'node:fs';
import semver from 'semver';
import t from 'tap';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

t.test('every version of Node that the package claims suits all that is installed with it', async (t) => {
  const claimed = read('package.json').engines.node;
  const needs = Object.entries(read('package-lock.json').packages).filter(
    ([, { dev, engines }]) => !dev && engines?.node,
  );
  t.ok(needs.length > 1);
  t.strictSame(
    needs.filter(([, { engines }]) => !semver.subset(claimed, engines.node)).map(([path]) => path),
    [],
  );
});
