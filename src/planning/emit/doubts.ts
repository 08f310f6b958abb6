// A rule is only as good as its ties to the steps. Where the text may say more about a rule than the program holds, those
// words are marked on the rule as unread, and it gets no verdict.
import type { Atom } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, mentionsOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Application, Call, Declaration, Expression } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { sentenceIndex } from '../../source/sentences.js';
import { contains, type Span } from '../../source/span.js';
import { keyOf, namesIn } from '../expressions.js';
import type { Scene } from '../setting/scene.js';
import { withUnread } from '../statements.js';
import { means } from '../uses/claims.js';

type Checked = Extract<Declaration, { kind: 'prohibition' | 'duty' | 'constraint' | 'property' }>;

const isChecked = (one: Declaration): one is Checked =>
  ['prohibition', 'duty', 'constraint', 'property'].includes(one.kind);

/** What a program's steps do and ask. */
interface Behaviour {
  readonly calls: readonly Call[];
  /** The facts and the unread conditions that they test, wait for or set. */
  readonly asked: readonly Expression[];
  readonly isConcurrent: boolean;
}

function behaviourOf(declarations: readonly Declaration[]): Behaviour {
  const statements = statementsIn({ declarations });
  const nodes = [
    ...statements,
    ...declarations.filter(({ kind }) => kind === 'action' || kind === 'initially' || kind === 'derive'),
  ];
  return {
    calls: statements.filter((one) => one.kind === 'call'),
    asked: nodes
      .flatMap(expressionsOf)
      .flatMap(subexpressions)
      .filter(({ kind }) => kind === 'apply' || kind === 'opaque'),
    isConcurrent: statements.some(
      (one) =>
        one.kind === 'parallel' ||
        (one.kind === 'for-all' && one.parallel) ||
        (one.kind === 'whenever' && one.reaction),
    ),
  };
}

const partsOf = (rule: Checked): Expression[] => expressionsOf(rule).flatMap(subexpressions);

/** Each thing that a term can turn out to be. */
const meaningsOf = (term: Expression): string[] =>
  term.kind === 'hole'
    ? [term.fallback, ...term.candidates.flatMap((one) => meaningsOf(one.term))]
    : term.kind === 'group'
      ? term.members.flatMap(meaningsOf)
      : namesIn(term);

/** The type of each name that a rule binds. */
const variablesOf = (rule: Checked): Map<string, string> =>
  new Map(
    partsOf(rule)
      .flatMap((part) => (part.kind === 'placemarker' ? [part] : 'binder' in part ? [part.binder] : []))
      .map(({ name, type }) => [name, type]),
  );

function canBe(wanted: Expression, given: Expression | undefined, rule: Checked, { discourse }: Scene): boolean {
  const [name] = namesIn(wanted);
  const type = variablesOf(rule).get(name ?? '');
  const fits = (other: string): boolean =>
    meaningsOf(wanted).includes(other) ||
    discourse.things.some(
      (thing) => thing.name === other && type !== undefined && discourse.ancestry(thing.type).includes(type),
    );
  return name === undefined || (given !== undefined && meaningsOf(given).some(fits));
}

/** Steps have the verb of a fact, and none has its things: "rejects *it*" was taken for something else. */
function missedRecord(fact: Application, rule: Checked, { calls }: Behaviour, scene: Scene): Span | undefined {
  const alike = calls.filter(({ name }) => participle(name) === fact.name);
  const records = ({ args }: Call): boolean =>
    fact.args.length === 1
      ? args.slice(0, 2).some((arg) => canBe(fact.args[0] as Expression, arg, rule, scene))
      : fact.args.every((arg, i) => canBe(arg, args[i], rule, scene));
  return alike.some(records) ? undefined : alike[0]?.span;
}

/** The words of a condition, without those of the thing that it is about. */
function wordsOf(fact: Expression): string[] {
  const names =
    fact.kind === 'opaque'
      ? [fact.text]
      : fact.kind === 'apply'
        ? [fact.name, ...fact.args.slice(fact.name === 'present' ? 0 : 1).flatMap(namesIn)]
        : [];
  return names
    .flatMap((name) => name.toLowerCase().match(/\p{L}{4,}/gu) ?? [])
    .filter((word) => word !== 'present')
    .map((word) => word.slice(0, 5));
}

/** No step asks what the rule asks, and one asks something very like it. */
function missedTest(fact: Application, rule: Checked, { asked, calls }: Behaviour, scene: Scene): Span | undefined {
  const isSame = (other: Expression): boolean =>
    other.kind === 'apply' &&
    other.name === fact.name &&
    fact.args.every((arg, i) => canBe(arg, other.args[i], rule, scene));
  if (asked.some(isSame) || calls.some(({ name }) => participle(name) === fact.name)) return undefined;
  const ruled = new Set(partsOf(rule).map(keyOf));
  const words = wordsOf(fact);
  return asked.find((other) => !ruled.has(keyOf(other)) && wordsOf(other).some((word) => words.includes(word)))?.span;
}

const counts = (rule: Checked): boolean =>
  partsOf(rule).some(
    (part) =>
      part.kind === 'count' || (part.kind === 'unary' && (part.operator === 'times' || part.operator === 'being')),
  );

/** It says that steps are done again, or by several at once. */
const multiplies = (atom: Atom): boolean =>
  means(atom, 'repeating', 'redoing') ||
  atom.marks.includes('together') ||
  mentionsOf(atom).some(
    (one) =>
      (one.determiner === 'any' && one.senses.includes('quantity')) ||
      one.sequels.flatMap(mainAtoms).some((inner) => means(inner, 'handling')),
  );

/** Commentary that tells of what the rule is about may be a step or a definition that was missed. */
function missedWords(rule: Checked, commentary: readonly Atom[]): Atom[] {
  const names = [
    ...('event' in rule ? [participle(rule.event.name)] : []),
    ...partsOf(rule).flatMap((part) => (part.kind === 'apply' ? [part.name] : [])),
  ];
  const wordOf = (atom: Atom): string =>
    atom.kind === 'event' ? participle(safeName(atom.verb)) : atom.kind === 'state' ? safeName(atom.predicate) : '';
  const isAboutEach = (atom: Atom): boolean =>
    mentionsOf(atom).some(({ determiner, count }) => determiner === 'each' || count !== undefined);
  return commentary.filter(
    (atom) =>
      (names.includes(wordOf(atom)) && atom.modal !== 'may' && atom.modal !== 'can') ||
      (counts(rule) && isAboutEach(atom)),
  );
}

export function withDoubts(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  scene: Scene,
): Declaration[] {
  const behaviour = behaviourOf(declarations);
  const passages = sentences.map(({ passage }) => passage);
  const having = (...kinds: string[]): Atom[] =>
    [...scene.uses].flatMap(([atom, { kind }]) => (kinds.includes(kind) ? [atom] : []));
  const [commentary, told] = [having('commentary'), having('step', 'commentary')];
  const atoms = sentences.flatMap(({ frames }) => frames.parts.flatMap(({ frame }) => framesIn(frame))).filter(isAtom);
  const wordsAt = (span: Span): string =>
    atoms.findLast((atom) => contains(atom.span, span))?.text ?? passages[sentenceIndex(passages, span)]?.text ?? '';
  const isModelled = ({ at }: Atom): boolean =>
    statementsIn({ declarations }).some(
      (one) => (one.kind === 'repeat' || one.kind === 'resume') && contains(one.span, at),
    );
  const unmodelled = told.filter(
    (atom) => multiplies(atom) && !isModelled(atom) && !(behaviour.isConcurrent && atom.marks.includes('together')),
  );
  return declarations.map((rule) => {
    if (!isChecked(rule)) return rule;
    const facts = partsOf(rule).filter((part) => part.kind === 'apply');
    const misses = facts.flatMap(
      (fact) => missedRecord(fact, rule, behaviour, scene) ?? missedTest(fact, rule, behaviour, scene) ?? [],
    );
    const lost = [
      ...missedWords(rule, commentary),
      ...unmodelled.filter((atom) => counts(rule) || atom.marks.includes('together')),
    ];
    return withUnread(rule, [...misses.map(wordsAt), ...lost.map(({ text }) => text)].filter(Boolean).slice(0, 2));
  });
}
