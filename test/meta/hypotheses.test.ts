import t from 'tap';
import { explain } from '../../src/compiler/explain.js';
import { check } from '../../src/language/check.js';
import { printProgram } from '../../src/language/print.js';
import { exactly } from '../exactly.js';
import { evaluated, findings, meanings, problemOf, steps } from './partial.js';

const tried = (text) =>
  evaluated(text)
    .decisions.at(-1)
    .candidates.map(({ thing }) => thing);
const status = (text) => evaluated(text).decisions.at(-1).status;

const BOATS = `
type Craft, Fleet, Skipper
type Yacht is Craft part of Fleet
type Ketch is Yacht
type Mast part of Yacht
relation command(Skipper, Yacht) single
object hull: Craft
object sloop, cutter: Yacht
object ketch: Ketch
object mast: Mast
object fleet: Fleet
object skipper: Skipper`;

t.test('a typed reference tries the six categories in order', async (t) => {
  const context = 'view(ann, [fleet, mast, skipper])\n';
  t.same(tried(steps(`${context}view(ann, the_Yacht(ketch, hull, sloop))`, BOATS)), ['sloop', 'hull', 'ketch']);
  t.same(tried(steps(`${context}view(ann, the_Yacht(ketch, hull))`, BOATS)), [
    'hull',
    'yacht_of_fleet(fleet)',
    'yacht_of_mast(mast)',
    'command(skipper)',
    'ketch',
  ]);
});

t.test('within a category, scope placemarkers come first, then parameters, then the rest', async (t) => {
  const text = `${BOATS}\nprocedure sail(given: Yacht)\nfor all each: Yacht do view(each, the_Yacht(sloop, given, each)) end\nend`;
  t.same(tried(text), ['each', 'given', 'sloop']);
});

t.test('a part gets a declared relation, and later mentions mean the same part', async (t) => {
  const problem = problemOf(steps('view(ann, sloop); view(ann, the_Mast()); paint(ann, the_Mast(mast))', BOATS));
  const { program } = explain(problem);
  t.match(printProgram(program), /view\(ann, mast_of_yacht\(sloop\)\)\n\s+paint\(ann, mast_of_yacht\(sloop\)\)/);
  t.same(check(program, problem.background), []);
});

t.test('a typed reference with nothing to mean is silently an input', async (t) => {
  const text = steps('view(ann, the_Buoy())', 'type Buoy');
  t.same([meanings(text), findings(text)], [['buoy'], []]);
});

t.test('a pronoun takes the type that its place requires', async (t) => {
  const text = steps('reef(ann, it(skipper, sloop))', `${BOATS}\nroutine reef(actor: Agent, object: Yacht)`);
  t.match(
    evaluated(text).decisions[0].candidates,
    exactly([
      { thing: 'sloop', verdict: 'chosen' },
      { thing: 'skipper', verdict: 'implausible' },
    ]),
  );
});

t.test('a pronoun may mean what an earlier one means, and one hole may stand twice', async (t) => {
  t.same(meanings(steps('view(ann, it(rope, sail)); burn(ann, it(earlier(0))); coil(ann, rope)')), ['sail', 'sail']);
  t.same(meanings(steps('view(ann, it(rope, sail)); burn(ann, earlier(0)); coil(ann, rope)')), ['sail']);
});

t.test('a close call and a pronoun with no source are findings', async (t) => {
  t.same(findings(steps('view(ann, it(rope, sail))')), ['warning ambiguous-reference: it(rope, sail)']);
  t.same(findings(steps('view(ann, it())')), ['warning dangling-reference: it()']);
});

t.test('an omitted party stays someone unless a rule or a fact picks one', async (t) => {
  const rule = `${BOATS}\nconstraint: moored(x, _) implies x is Skipper`;
  t.same(meanings(steps('moor(omitted(someone, ann, skipper), sloop)', BOATS)), ['someone']);
  t.same(meanings(steps('moor(omitted(someone, ann, skipper), sloop)', rule)), ['skipper']);
  t.same(meanings(steps('lend(cy, rope, ann); return(ann, rope, omitted(someone, bob, cy))')), ['cy']);
});

t.test('an omitted value tries the literals, and is a don’t-care if all will do', async (t) => {
  const flags = 'type Colour = red | blue\nroutine hoist(actor: Agent, object: Thing, with: Colour)';
  const body = 'hoist(ann, flag, omitted())';
  t.same([tried(steps(body, flags)), status(steps(body, flags))], [['red', 'blue'], 'any']);
  const ruled = steps(body, `${flags}\nconstraint: not hoisted(_, _, red)`);
  t.same([meanings(ruled), status(ruled)], [['blue'], 'forced']);
});

t.test('an argument of the wrong type is converted', async (t) => {
  const converting = (arg, extra = '') =>
    steps(`reef(ann, ${arg})`, `${BOATS}\n${extra}\nroutine reef(actor: Agent, object: Yacht)`);
  t.same(evaluated(converting('ketch')).decisions, [], 'a subtype needs nothing');
  t.same(meanings(converting('mast')), ['yacht_of_mast(mast)'], 'a part stands for its whole');
  t.same(meanings(converting('fleet')), ['yacht_of_fleet(fleet)'], 'a whole stands for its part');
  t.same(meanings(converting('crew', 'type Crew\nobject crew: Crew\nrelation chief(Crew, Skipper) single')), [
    'command(chief(crew))',
  ]);
  t.same(tried(converting('hull', 'relation tow(Craft, Yacht) single')), ['tow(hull)', 'hull'], 'narrowing comes last');
  t.equal(evaluated(converting('mast')).decisions[0].kind, 'conversion');
});

t.test('the author’s answer stands, even against a rule', async (t) => {
  const problem = problemOf(steps('burn(ann, rope); coil(ann, it(sail, rope))'));
  t.match(
    explain({ ...problem, answers: new Map([[0, 'rope']]) }),
    exactly({
      decisions: [{ status: 'answered', candidates: [{ thing: 'rope', verdict: 'chosen' }, { thing: 'sail' }] }],
      findings: [{ code: 'constraint-violated' }],
    }),
  );
});
