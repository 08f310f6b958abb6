// A rule is only as good as its ties to the steps. Where the text may say more about a rule than the program holds, those
// words are marked on the rule as unread, and it gets no verdict.

import type { Atom } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, membersOf, mentionsOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { participle } from '../../english/participle.js';
import { safeName } from '../../language/names.js';
import type { Application, Call, Declaration, Expression } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { sentenceIndex } from '../../source/sentences.js';
import { contains, type Span } from '../../source/span.js';
import { keyOf, likeliest, namesIn } from '../expressions.js';
import { performers } from '../setting/deeds.js';
import type { Scene } from '../setting/scene.js';
import { withUnread } from '../statements.js';
import { isDeed, isDenied, means } from '../uses/claims.js';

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
      .filter(({ kind }) => kind !== 'call')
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
function missedWords(rule: Checked, commentary: readonly Atom[], options: ReadonlySet<Atom>): Atom[] {
  const names = [
    ...('event' in rule ? [participle(rule.event.name)] : []),
    ...partsOf(rule).flatMap((part) => (part.kind === 'apply' ? [part.name] : [])),
  ];
  const wordOf = (atom: Atom): string =>
    atom.kind === 'event' ? participle(safeName(atom.verb)) : atom.kind === 'state' ? safeName(atom.predicate) : '';
  const isOpen = (atom: Atom): boolean =>
    atom.modal === 'may' || atom.modal === 'can' || isDenied(atom) || options.has(atom);
  const isAboutEach = (atom: Atom): boolean =>
    mentionsOf(atom).some(({ determiner, count }) => determiner === 'each' || count !== undefined);
  return commentary.filter(
    (atom) => (names.includes(wordOf(atom)) && !isOpen(atom)) || (counts(rule) && isDeed(atom) && isAboutEach(atom)),
  );
}

/** A bound on a number that the steps change needs its first value, and every change. */
function unsummed(rule: Checked, declarations: readonly Declaration[], told: readonly Atom[]): Pick<Atom, 'text'>[] {
  const bound = partsOf(rule).find(
    (part) => part.kind === 'binary' && part.left.kind === 'apply' && part.right.kind === 'literal',
  );
  if (rule.kind !== 'constraint' || bound?.kind !== 'binary' || bound.left.kind !== 'apply') return [];
  const { name } = bound.left;
  const sets = statementsIn({ declarations }).filter((one) => one.kind === 'set');
  const isAbout = (part: Expression): boolean => part.kind === 'apply' && part.name === name;
  const isGiven =
    declarations.some((one) => one.kind === 'initially' && subexpressions(one.pattern).some(isAbout)) ||
    sets.some(({ target, value }) => isAbout(target) && value.kind === 'literal');
  const hasAmount = (atom: Atom): boolean =>
    atom.roles.some(({ filler }) => filler.kind === 'measure' || membersOf(filler).some(({ size }) => size));
  const changes = told.filter((atom) => hasAmount(atom) || means(atom, 'adding', 'subtracting'));
  return isGiven ? changes.filter(({ at }) => !sets.some(({ span }) => contains(span, at))) : changes;
}

/** It has the rule's verb, and a pronoun that was taken for some other thing than the rule's. */
function isAstray({ args: [, given] }: Call, rule: Checked, scene: Scene): boolean {
  const wanted = 'event' in rule ? rule.event.args[1] : undefined;
  return (
    wanted !== undefined &&
    given?.kind === 'hole' &&
    given.form === 'pronoun' &&
    !canBe(wanted, likeliest(given), rule, scene)
  );
}

/** The steps that add to a counter whose first value is not known. */
function uncounted(declarations: readonly Declaration[]): Span[] {
  const sets = statementsIn({ declarations }).filter((one) => one.kind === 'set');
  const initial = declarations.flatMap((one) => (one.kind === 'initially' ? subexpressions(one.pattern) : []));
  const given = [
    ...sets.flatMap(({ target, value }) => (value.kind === 'literal' ? [target] : [])),
    ...initial.flatMap((part) => (part.kind === 'apply' ? [{ ...part, args: part.args.slice(0, -1) }] : [])),
  ].map(keyOf);
  return sets
    .filter(({ target, value }) => value.kind === 'binary' && !given.includes(keyOf(target)))
    .map(({ span }) => span);
}

/** The names of states that stand in a sentence, and nowhere in what it gave. */
function unentered(
  rule: Checked,
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  { enumerations, uses }: Scene,
): Pick<Atom, 'text'>[] {
  const values = enumerations.all.filter(({ changing }) => changing).flatMap((one) => [...one.values]);
  const nodes = [...declarations.filter(({ kind }) => kind !== 'procedure'), ...statementsIn({ declarations })];
  return sentences.flatMap(({ passage, frames }) => {
    const used = nodes
      .filter(({ span }) => contains(passage.span, span))
      .flatMap(expressionsOf)
      .flatMap(namesIn);
    const isListing = frames.parts
      .flatMap(({ frame }) => mainAtoms(frame))
      .some((atom) => uses.get(atom)?.kind === 'declaration');
    const isHeading = !frames.closed && !frames.parts.some(({ frame }) => frame.kind === 'link');
    const isNamed = (words: string): boolean =>
      passage.text.includes(words.replace(/\b\p{L}/gu, (letter) => letter.toUpperCase()));
    return !isListing &&
      !isHeading &&
      rule.kind !== 'duty' &&
      values.some(([words, name]) => isNamed(words) && !used.includes(name))
      ? [passage]
      : [];
  });
}

/** Where several people wait for each other. Who may go when, and what each has seen, is not read. */
const turnsIn = (declarations: readonly Declaration[]): Span[] =>
  statementsIn({ declarations })
    .flatMap((one) => (one.kind === 'for-all' && one.parallel ? statementsIn(one.body) : []))
    .filter((one) => one.kind === 'await' || one.unread)
    .map(({ span }) => span);

/** Commentary that was badly parsed, and has a word of the rule's condition. */
function unparsed(rule: Checked, sentences: readonly Sentence[], { uses }: Scene): Pick<Atom, 'text'>[] {
  const words = partsOf(rule).flatMap(wordsOf);
  const isIdle = ({ frames }: Sentence): boolean =>
    frames.parts.flatMap(({ frame }) => mainAtoms(frame)).every((atom) => uses.get(atom)?.kind === 'commentary');
  const asks = ({ frames }: Sentence): boolean =>
    frames.parts.flatMap(({ frame }) => mainAtoms(frame)).some(({ content }) => content?.kind === 'whether');
  return sentences
    .filter((one) => one.frames.closed && isIdle(one) && (one.frames.signals.faults >= 1 || asks(one)))
    .map(({ passage }) => passage)
    .filter(({ text }) => words.some((word) => text.toLowerCase().includes(word)));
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
  const options = new Set(
    sentences
      .flatMap(({ frames }) => frames.parts.flatMap(({ frame }) => framesIn(frame)))
      .flatMap((one) => (one.kind === 'or' ? mainAtoms(one) : [])),
  );
  // "…, except that the manager signs it instead" is a step of its own, and no condition.
  const exceptions = sentences
    .flatMap(({ frames }) => frames.parts.flatMap(({ frame }) => framesIn(frame)))
    .flatMap((one) => (one.kind === 'link' && one.marker === 'except' ? mainAtoms(one.subordinate) : []))
    .filter((atom) => performers(atom, scene.deeds, scene).length > 0);
  const isGarbled = ({ span }: Call): boolean =>
    (sentences[sentenceIndex(passages, span)]?.frames.signals.faults ?? 0) >= 1;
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
      ...unparsed(rule, sentences, scene),
      ...exceptions,
      ...missedWords(rule, commentary, options),
      ...unsummed(rule, declarations, told),
      ...(counts(rule) ? uncounted(declarations).map((span) => ({ text: wordsAt(span) })) : []),
      ...unentered(rule, declarations, sentences, scene),
      ...unmodelled.filter((atom) => counts(rule) || atom.marks.includes('together')),
    ];
    const garbled = behaviour.calls
      .filter(
        (call) => 'event' in rule && call.name === rule.event.name && (isGarbled(call) || isAstray(call, rule, scene)),
      )
      .map(({ span }) => span);
    return withUnread(
      rule,
      [
        ...[...misses, ...garbled, ...(counts(rule) || rule.kind === 'constraint' ? turnsIn(declarations) : [])].map(
          wordsAt,
        ),
        ...lost.map(({ text }) => text),
      ]
        .filter(Boolean)
        .slice(0, 2),
    );
  });
}
