import { spawnSync } from 'node:child_process';
import t from 'tap';

const check = (folder) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/word-lists.ts', folder], { encoding: 'utf8', env: {} });

const LISTS = [
  'const a = /^(if|when)$/;',
  String.raw`const b = /\bholds?\b|\boccurs?\b/i;`,
  "const c = new RegExp('as soon as|once');",
  `const d = new RegExp(\`\${a}(?:must|shall)\`);`,
];

const OTHERS = String.raw`// if|when
const tags = /^(NOUN|PROPN)$/, labels = /^(nsubj|obj)/, endings = /(ed|ing)$/;
const shapes = /\p{Lu}|\p{Ll}|[a-z]\d/u, row = 'left | right';
type Kind = 'and'|'or';`;

t.test('each list of words is refused, by its line', async (t) => {
  const { status, stderr } = check(t.testdir({ 'lists.ts': LISTS.join('\n') }));
  t.equal(status, 1);
  t.same(
    stderr.match(/lists\.ts:\d/g),
    LISTS.map((_, i) => `lists.ts:${i + 1}`),
  );
});

t.test('tags, affixes, comments and the lexicon pass', async (t) => {
  t.match(check(t.testdir({ 'others.ts': OTHERS, lexicon: { 'words.ts': LISTS[0] } })), { status: 0, stderr: /^$/ });
});
