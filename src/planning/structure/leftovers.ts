// No word of a step is lost. What its sentence says, and no statement shows, is kept as text on the nearest statement.

import type { Passage } from '../../documents/document.js';
import type { Atom, Frame, Mention, Wording } from '../../english/frames/frame.js';
import { allFrames, isAtom, mentionsOf, subjectOf } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import { wordsOf } from '../../english/layout/sentences.js';
import { FLOW, isFlowWord } from '../../english/lexicon/flow.js';
import { deniedBy } from '../../english/lexicon/opposites.js';
import { NUMBERS } from '../../english/lexicon/quantities.js';
import { ADJECTIVES } from '../../english/lexicon/senses.js';
import type { Lexeme } from '../../english/trees/lexeme.js';
import type { Declaration, Expression, Statement } from '../../language/tree.js';
import { expressionsOf, mapBodies, statementsIn, subexpressions } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { sentenceIndex } from '../../source/sentences.js';
import { contains, type Span } from '../../source/span.js';
import { isShortName } from '../discourse/naming.js';
import { keyOf } from '../expressions.js';
import { concurrentSteps, controlStatements, isSteps, pointsAhead } from '../logic/control.js';
import type { TextContext } from '../setting/text-context.js';
import { isProcess, means } from '../uses/claims.js';

type Node = Declaration | Statement;

/** A node, or an arm of a `case`, with the expressions that it has from one sentence. */
interface Coverage {
  readonly node: Node;
  readonly span: Span;
  readonly expressions: readonly Expression[];
  /** "If it is not signed, …" only says an earlier test again. */
  readonly isRestated?: boolean;
}

const CONTENT = ['NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV', 'NUM', 'X'];
const DANGLING = ['ADP', 'DET', 'AUX', 'PART', 'SCONJ', 'CCONJ', 'PUNCT'];

const piecesOf = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(?<=...)s$/, ''));

function coverageOf(node: Node): Coverage[] {
  if (node.kind === 'case')
    return node.arms.map(({ condition, body: [first = node] }) => ({
      node: first,
      span: condition.span,
      expressions: [condition],
    }));
  const own = { node, span: node.span, expressions: expressionsOf(node) };
  return node.kind === 'if' && node.otherwiseAt
    ? [own, { ...own, node: node.otherwise[0] ?? node, span: node.otherwiseAt, isRestated: true }]
    : [own];
}

const callOf = (node: Node) => (node.kind === 'call' ? node : 'event' in node ? node.event : undefined);

const notesOn = (node: Node): string[] => [
  ...('annotations' in node ? node.annotations : []),
  ...('unread' in node ? (node.unread ?? []) : []),
];

const wordsShownBy = ({ node, expressions }: Coverage): string[] =>
  [
    callOf(node)?.name ?? '',
    ...(callOf(node)?.extras ?? []).map(({ word }) => word),
    ...expressions.map(keyOf),
    ...notesOn(node),
  ].flatMap(piecesOf);

/** The words that a node stands for, whatever it calls them: "fails" for `not successful(…)`. */
function anchorsOf({ node, span, expressions, isRestated }: Coverage): Span[] {
  const isWhole = node.kind === 'resume' || (node.kind === 'call' && node.args.length === 0);
  if (isWhole || isRestated) return [span];
  const inner = expressions.flatMap(subexpressions).flatMap((part) => {
    if (part.kind === 'apply') return [part.at];
    const isLogic = part.kind === 'binary' && (part.operator === 'and' || part.operator === 'or');
    return isLogic || part.kind === 'unary' || part.kind === 'group' || 'binder' in part ? [] : [part.span];
  });
  return [...inner, ...[callOf(node)?.at ?? []].flat()];
}

/** The program's own shape says it: "the process goes on", "when both are done", "if she finds that…". */
function isStructural(atom: Atom, context: TextContext): boolean {
  const subject = subjectOf(atom);
  const isOver = atom.kind === 'state' ? atom.senses.includes('over') : means(atom, 'completing', 'elapsing');
  return (
    controlStatements(atom, context) !== undefined ||
    (isOver && (!subject || subject.pronoun !== undefined || isSteps(subject))) ||
    means(atom, 'redoing', 'persisting', 'waiting', 'light') ||
    (means(atom, 'finding') && atom.content !== undefined)
  );
}

const namesFlow = (mention: Mention): boolean =>
  isProcess(mention) ||
  (mention.plural && mention.senses.includes('rival')) ||
  isFlowWord(mention.noun, 'affair') ||
  mention.senses.some((sense) => sense === 'step' || sense === 'wait' || sense === 'ahead');

const timesOf = (frame: Frame): Wording[] =>
  isAtom(frame) ? [frame.duration, frame.delay, frame.deadline, frame.period].filter((one) => one !== undefined) : [];

/** The stretches that say something. All other words are grammar, which the frames have taken up. */
function contentOf(frame: Frame, context: TextContext): Span[] {
  // What a lead-in shares with its items shows in their statements.
  if (frame.kind === 'blank') return [];
  const phrases = mentionsOf(frame).flatMap((one) => [...(one.pronoun || namesFlow(one) ? [] : [one]), ...one.remarks]);
  if (!isAtom(frame)) return (frame.kind === 'opaque' ? [frame] : phrases).map(({ span }) => span);
  const use = context.uses.get(frame)?.kind;
  if (concurrentSteps(frame) || pointsAhead(frame) || use === 'declaration' || use === 'rule') return [];
  const times = timesOf(frame);
  const measures = frame.roles.filter(({ filler }) => filler.kind === 'measure');
  const spans = [...phrases, ...frame.remarks, ...times].map(({ span }) => span);
  return isStructural(frame, context) ? spans : [frame.at, ...spans, ...measures.map(({ span }) => span)];
}

const isTimed = ({ node }: Coverage): boolean => 'takes' in node || 'within' in node || node.kind === 'wait';

/** An adverb stands alone, and a preposition has nothing before it but the "out" of "out of" or the "such" of "such as". */
function opensPhrase(words: readonly Lexeme[], at: number): boolean {
  const [before, word] = [words[at - 1], words[at]];
  const isFixed = before?.label !== 'compound:prt' && (before?.pos === 'ADP' || word?.label === 'fixed');
  return word?.pos === 'ADV' || (word?.pos === 'ADP' && !isFixed);
}

/** The runs of words around those that are lost, up to the nearest word that a statement stands for. */
function phrasesAround(words: readonly Lexeme[], lost: ReadonlySet<Lexeme>, isFree: (word: Lexeme) => boolean): Span[] {
  const goesOn = (word: Lexeme | undefined): word is Lexeme =>
    word !== undefined && (lost.has(word) || (isFree(word) && !['PUNCT', 'CCONJ'].includes(word.pos)));
  const phrases: Span[] = [];
  for (let at = 0; at < words.length; at++) {
    if (!lost.has(words[at] as Lexeme)) continue;
    const barrier = words.findIndex((word, i) => i > at && !isFree(word) && !lost.has(word));
    let [from, to] = [at, words.findLastIndex((word, i) => lost.has(word) && (barrier < 0 || i < barrier))];
    const last = to;
    // An adjective brings its noun, though a statement has that already: "after *successful* testing".
    const isModifier = words[last]?.pos === 'ADJ' && words[last + 1]?.pos === 'NOUN' && at === last;
    if (isModifier) to++;
    else while (goesOn(words[from - 1]) && !opensPhrase(words, from)) from--;
    while (goesOn(words[to + 1]) && words[to + 1]?.pos !== 'ADV') to++;
    while (to > last && DANGLING.includes(words[to]?.pos ?? '')) to--;
    phrases.push({ start: words[from]?.span.start ?? 0, end: words[to]?.span.end ?? 0 });
    at = to;
  }
  return phrases;
}

function textAt({ text, starts }: Passage, { start, end }: Span): string {
  const offsets = Array.from(starts);
  const to = offsets.findIndex((at) => at >= end);
  return text
    .slice(
      offsets.findIndex((at) => at >= start),
      to < 0 ? undefined : to,
    )
    .trim();
}

function leftoversIn(
  { tree, frames, passage }: Sentence,
  coverages: readonly Coverage[],
  context: TextContext,
): Span[] {
  const words = tree?.words ?? [];
  const shown = new Set(coverages.flatMap(wordsShownBy));
  const isShown = (text: string): boolean => piecesOf(text).every((piece) => shown.has(piece));
  const all = allFrames(frames);
  const times = coverages.some(isTimed) ? all.flatMap(timesOf).map(({ span }) => span) : [];
  // "An accountant other than the one who prepared it" is told apart from that one where the doers are chosen.
  const parts = all.flatMap(mentionsOf).filter((one) => context.people.doerOf(one));
  const team = parts.flatMap(({ attachments, restrictions }) =>
    [...attachments, ...restrictions].map(({ span }) => span),
  );
  const anchors = [...coverages.flatMap(anchorsOf), ...times, ...team];
  const quoted = coverages
    .flatMap(({ node }) => notesOn(node))
    .flatMap((note) => {
      const at = passage.text.indexOf(note);
      return at < 0 ? [] : [{ start: passage.starts[at] ?? 0, end: passage.ends[at + note.length - 1] ?? 0 }];
    });
  const isFree = ({ span }: Lexeme): boolean => ![...anchors, ...quoted].some((one) => contains(one, span));
  const stressed = words.flatMap((word, at) => {
    const found = FLOW.at(words, at, 'stressed');
    const last = found && words[found.end - 1];
    return last ? [{ start: word.span.start, end: last.span.end }] : [];
  });
  const content = [...all.flatMap((one) => contentOf(one, context)), ...stressed];
  const lost = words.filter(
    (word) =>
      CONTENT.includes(word.pos) &&
      isFree(word) &&
      !isShown(word.lower) &&
      !isShown(word.lemma) &&
      !ADJECTIVES.of(word.lower).includes('vacuous') &&
      content.some((span) => contains(span, word.span)),
  );
  // A new thing's name may leave out a word before its noun: "a *numbered* bag".
  const narrowed = all
    .flatMap(mentionsOf)
    .filter((one) => one.determiner !== 'definite' && anchors.some((span) => contains(span, one.span)))
    .filter(
      ({ modifiers, size }) =>
        size?.bounds.some(({ value }) => !isShown(String(value)) && !isShown(size.text)) ||
        modifiers.some(({ word, senses }) => senses.length === 0 && !isShown(word) && !deniedBy(word).some(isShown)),
    );
  const phrases = [...phrasesAround(words, new Set(lost), isFree), ...new Set(narrowed.map(({ span }) => span))];
  const asides = frames.asides.filter(
    ({ text, span }) => !isShown(text) && !isShortName(text) && !phrases.some((one) => contains(one, span)),
  );
  return [...phrases, ...asides.map(({ span }) => span)]
    .filter((span) => contains(passage.span, span))
    .sort((a, b) => a.start - b.start);
}

/** Those that stand for the last word before a phrase, or else for the first after it. */
function carriersOf(phrase: Span, coverages: readonly Coverage[], within: Span): Node[] {
  const carriers = coverages.filter(({ node }) => 'id' in node && node.kind !== 'unknown' && node.kind !== 'case');
  const anchored = carriers.flatMap((coverage) =>
    anchorsOf(coverage).flatMap((span) => (contains(within, span) ? [{ node: coverage.node, at: span.start }] : [])),
  );
  const before = anchored.filter(({ at }) => at <= phrase.start).map(({ at }) => at);
  const nearest = before.length > 0 ? Math.max(...before) : Math.min(...anchored.map(({ at }) => at));
  const near = anchored.filter(({ at }) => at === nearest).map(({ node }) => node);
  // Two verbs may share that word. Only the alternatives of one verb all get the phrase.
  const verbs = near.flatMap((node) => callOf(node)?.at.start ?? []);
  const verb = verbs.findLast((at) => at <= phrase.start) ?? verbs[0];
  const own = verb === undefined ? near : near.filter((node) => callOf(node)?.at.start === verb);
  return own.length > 0 ? [...new Set(own)] : carriers.slice(0, 1).map(({ node }) => node);
}

/** One that counts has taken up its number in another form. */
const isTest = (node: Node): boolean =>
  (node.kind === 'if' || node.kind === 'await' || node.kind === 'whenever') &&
  expressionsOf(node)
    .flatMap(subexpressions)
    .every((part) => part.kind !== 'literal' && !('binder' in part));

/** "If it fails *after two* adjustments" is another test without its number. */
const changesTest = (note: string): boolean =>
  wordsOf(note).some((_, at, words) => NUMBERS.at(words, at) !== undefined && !NUMBERS.at(words, at, '1'));

export function withLeftovers(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  context: TextContext,
): Declaration[] {
  const passages = sentences.map(({ passage }) => passage);
  const nodes = [...new Set<Node>([...declarations, ...statementsIn({ declarations })])];
  const coverages = nodes.filter(({ kind }) => kind !== 'procedure' && kind !== 'label').flatMap(coverageOf);
  const kept = [...groupBy(coverages, ({ span }) => [sentenceIndex(passages, span)])].flatMap(([i, own]) => {
    const sentence = sentences[i];
    // A change of state is read from a chart of the whole section, and not from its sentence's words.
    if (!sentence || own.some(({ node }) => node.kind === 'action' || node.kind === 'unknown')) return [];
    return leftoversIn(sentence, own, context).flatMap((phrase) =>
      carriersOf(phrase, own, sentence.passage.span).map((node) => ({ node, text: textAt(sentence.passage, phrase) })),
    );
  });
  const byNode = groupBy(kept, ({ node }) => [node]);
  const annotated = <N extends Node>(node: N): N => {
    const notes = (byNode.get(node) ?? []).map(({ text }) => text);
    const unread = isTest(node) ? notes.filter(changesTest) : [];
    const plain = notes.filter((note) => !unread.includes(note));
    const own =
      'annotations' in node
        ? {
            ...node,
            annotations: [...new Set([...node.annotations, ...plain])],
            ...(unread.length > 0 && { unread: [...(node.unread ?? []), ...unread] }),
          }
        : node;
    return mapBodies(own, (body) => body.map(annotated));
  };
  return declarations.map(annotated);
}
