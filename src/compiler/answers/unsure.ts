// The sentences that may have been misread, in the order in which it pays to look at them.
import type { Declaration } from '../../language/tree.js';
import { isRule } from '../../language/walk.js';
import type { SentenceResult } from '../../planning/emit/sentences.js';
import { groupBy } from '../../source/collections.js';
import { sentenceAt, sentenceIndex } from '../../source/sentences.js';
import { excerpt, type Span } from '../../source/span.js';
import type { Compilation } from '../compile.js';
import { statementsBySentence } from '../statements.js';
import { expressionsIn } from '../usage.js';
import type { SentenceReference } from './answer.js';
import { sentenceNamer, stemsOf, wordsOf } from './places.js';

export interface Unsure {
  readonly reference: SentenceReference;
  readonly span: Span;
  readonly use: SentenceResult['use'];
  /** What it gave, as lines of the specification. */
  readonly statements: readonly string[];
  /** The sentences of the rules that rest on it. A rule rests on its own. */
  readonly rules: readonly Span[];
}

const getsVerdict = (one: Declaration): boolean => isRule(one) || one.kind === 'constraint' || one.kind === 'property';

/** The verb that a rule is about and the facts that it asks for, each as the stem of its first word. */
function topicsOf(rule: Declaration): string[] {
  const facts = expressionsIn([rule]).flatMap((one) => (one.kind === 'apply' ? [one.name] : []));
  return [...('event' in rule ? [rule.event.name] : []), ...facts].flatMap((name) => stemsOf(name).slice(0, 1));
}

/** The words for which a rule gets no verdict. */
const unreadOf = (rule: Declaration): readonly string[] =>
  rule.kind === 'unknown-rule' ? [rule.text] : ('unread' in rule && rule.unread) || [];

const USES: readonly SentenceResult['use'][] = ['not-understood', 'declaration', 'step', 'expectation', 'commentary'];

/**
 * First come those that keep a rule from its verdict, then those that the most rules rest on. A rule rests on a
 * sentence that speaks of its verb or of a fact that it asks for, whether or not that was read. One that is corrected is settled.
 */
export function unsureIn({ result, program }: Pick<Compilation, 'result' | 'program'>): Unsure[] {
  const { text, sentences, corrections = [] } = result;
  const [nameOf, statements] = [sentenceNamer(result), statementsBySentence(program, sentences)];
  const rules = program.declarations.filter(getsVerdict);
  const byTopic = groupBy(rules, topicsOf);
  const bySentence = groupBy(rules, ({ span }) => [sentenceIndex(sentences, span)]);
  const unread = groupBy(rules, (rule) => unreadOf(rule).map(wordsOf).filter(Boolean));
  const ranked = sentences.flatMap(({ span, use, sure }, i) => {
    const words = excerpt(text, span);
    const padded = ` ${wordsOf(words)} `;
    const blocked = [...unread].flatMap(([lost, all]) => (padded.includes(` ${lost} `) ? all : []));
    if ((sure && blocked.length === 0) || sentenceIndex(corrections, span) >= 0) return [];
    const own = statements.get(i) ?? [];
    const spoken = stemsOf(`${words} ${own.join(' ')}`).flatMap((stem) => byTopic.get(stem) ?? []);
    const resting = [...blocked, ...(bySentence.get(i) ?? spoken)].map((rule) => sentenceAt(sentences, rule.span));
    const unsure = { reference: nameOf(span), span, use, statements: own, rules: [...new Set(resting)] };
    return [{ unsure, blocks: blocked.length }];
  });
  return ranked
    .sort(
      (a, b) =>
        b.blocks - a.blocks ||
        b.unsure.rules.length - a.unsure.rules.length ||
        USES.indexOf(a.unsure.use) - USES.indexOf(b.unsure.use),
    )
    .map(({ unsure }) => unsure);
}
