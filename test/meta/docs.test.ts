// The examples of docs/findings.md and docs/simulation.md, from English.

import { readFileSync } from 'node:fs';
import t from 'tap';
import { compiled } from '../compiler/compiled.js';
import { exactly } from '../exactly.js';

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');

const rows = [...page('findings').matchAll(/^\| `([a-z-]+)` +\| (\w+) +\| [^|]+ \| (\w[^|]+?) +\|$/gm)];
t.ok(rows.length >= 14, 'the table has its examples');
for (const [, code, severity, example] of rows) {
  const { result } = await compiled(example.replaceAll('<br>', '\n\n'));
  const found = result.findings.map((finding) => `${finding.severity} ${finding.code}`);
  t.ok(found.includes(`${severity} ${code}`), `${code}: ${example}`, { found });
}

t.test('the worked example', async (t) => {
  const simulation = page('simulation').replace(/ +\|/g, ' |');
  const { result, replay } = await compiled(/```text\n(.*)\n/.exec(simulation)[1]);
  for (const { added } of replay) t.match(simulation, `| ${added.map((fact) => `\`${fact}\``).join(', ')} |`);
  t.match(
    result.decisions.find(({ status }) => status === 'forced').candidates,
    exactly([
      { thing: 'pass', verdict: 'rejected', reason: /^> (.*)/m.exec(simulation)[1] },
      { thing: 'ticket', verdict: 'chosen' },
      { thing: '[pass, ticket]', verdict: 'implausible' },
      { thing: 'porter', verdict: 'implausible' },
    ]),
  );
});
