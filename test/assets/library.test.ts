import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { participle } from '../../src/english/participle.js';
import { check } from '../../src/language/check.js';
import { domainOf } from '../../src/language/domain.js';
import { printExpression } from '../../src/language/print.js';
import { conjuncts } from '../../src/language/walk.js';

const library = loadLibrary();
const { verbs } = domainOf([library]);
const ofKind = (kind) => library.declarations.filter((declaration) => declaration.kind === kind);
const repeated = (words) => words.filter((word, i) => words.indexOf(word) !== i);
const effects = (verb) => (verbs.get(verb).ensures ? conjuncts(verbs.get(verb).ensures).map(printExpression) : []);
const synonyms = (verb) => [...verbs.keys()].filter((other) => verbs.get(other) === verbs.get(verb));

t.same(check(library, []), [], 'it is well typed');
t.ok(verbs.size > 1700, 'it has as many verbs as the docs say');
t.same(repeated(ofKind('routine').flatMap(({ name, words }) => [name, ...words])), [], 'a verb is in one routine');
t.same(repeated(ofKind('type').flatMap(({ words }) => words)), [], 'a noun is in one type');
t.same(repeated([...verbs.keys()].map(participle)), [], 'a participle names one verb');

t.same(
  [...verbs.keys()]
    .filter((verb) => /..[iy]ze$/.test(verb) && !['seize', 'resize'].includes(verb))
    .filter((verb) => verbs.get(verb.replace(/ze$/, 'se')) !== verbs.get(verb)),
  [],
  'both spellings mean the same',
);

const ROLES = ['object', 'recipient', 'source', 'place', 'topic', 'with', 'against', 'for'];
t.same(
  ofKind('routine').filter(
    ({ parameters: [first, ...rest] }) => first.name !== 'actor' || rest.some(({ name }) => !ROLES.includes(name)),
  ),
  [],
  'every role has a name that a sentence can fill',
);

t.test('opposite verbs undo all the words of each other', async (t) => {
  const stateOf = (verb) => `${participle(verb)}(${verbs.get(verb).parameters.slice(0, 2).at(-1).name})`;
  const undoes = (verb, other) => effects(verb).includes(`not ${stateOf(other)}`);
  const names = ofKind('routine').map(({ name }) => name);
  const presumes = (verb, other) => verbs.get(verb).presumes?.name === participle(other);
  const pairs = names.flatMap((verb) => names.filter((other) => presumes(verb, other)).map((other) => [verb, other]));
  t.ok(pairs.length > 50);
  const missed = (verb, other) => synonyms(other).filter((word) => !undoes(verb, word));
  t.same(
    pairs.flatMap(([verb, other]) => [...missed(verb, other), ...missed(other, verb)]),
    [],
  );
});

t.same(
  [...verbs.keys()].filter((verb) =>
    [...effects(verb), `${participle(verb)}(object)`].some((fact) => effects(verb).includes(`not ${fact}`)),
  ),
  [],
  'no verb contradicts itself',
);
