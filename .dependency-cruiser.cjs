// A layer imports only the layers listed before it.
const LAYERS = [
  'source/',
  'documents/',
  'english/',
  'language/',
  'store/',
  'planning/',
  'meta/',
  'compiler/',
  'machine/',
  'solver/',
  'aslan/',
  'symbolic/',
  'temporal/',
  'blackbox/',
  'refinement/',
  'exports/',
  'analyses/',
  'views/',
  'assets/',
  'index\\.ts',
  'editor/',
  'cli/',
];

const anyOf = (layers) => `^src/(${layers.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, i) =>
      forbid(`layer-${i}`, { path: anyOf([layer]) }, { path: anyOf(LAYERS.slice(i + 1)) }),
    ),
    forbid('unlisted-layer', { path: '^src/', pathNot: anyOf(LAYERS) }, {}),
    forbid('no-cycles', {}, { circular: true }),
    forbid('meta-knows-no-english', { path: '^src/meta/' }, { path: anyOf(['documents/', 'english/', 'planning/']) }),
    forbid(
      'core-does-no-io',
      { path: '^src/', pathNot: anyOf(['assets/', 'cli/']) },
      { dependencyTypes: ['core'], path: '^(fs|child_process|process|worker_threads|readline|net|http|tty|os)' },
    ),
  ],
  options: { tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' }, doNotFollow: 'node_modules|^dist' },
};
