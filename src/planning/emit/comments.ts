// Puts each sentence of the text, as a comment, above the first statement that it gave.
import type { Declaration, Statement } from '../../language/tree.js';
import { mapBodies, statementsIn } from '../../language/walk.js';
import { sentenceIndex } from '../../source/sentences.js';
import type { Span } from '../../source/span.js';

export interface SentenceComment {
  readonly span: Span;
  readonly text: string;
  readonly isCommentary: boolean;
}

const WIDTH = 110;

export function linesOf({ text, isCommentary }: Pick<SentenceComment, 'text' | 'isCommentary'>): string[] {
  const whole = isCommentary ? `(commentary) ${text}` : text;
  return (whole.match(new RegExp(`\\S.{0,${WIDTH - 1}}(?=\\s|$)|\\S+`, 'g')) ?? []).map((line) => line.trim());
}

/** These hold the statements of several sentences, each of which has its own comment. */
const isContainer = ({ kind }: Declaration | Statement): boolean =>
  ['procedure', 'parallel', 'label', 'case'].includes(kind);

/** Commentary after the last statement has nothing to stand above, and is returned as `trailing`. The sentences at `quoted` stand above a definition already. */
export function withComments(
  declarations: readonly Declaration[],
  captions: readonly SentenceComment[],
  quoted: readonly Span[],
): { declarations: Declaration[]; trailing: string[] } {
  const nodes = [...declarations, ...statementsIn({ declarations })];
  const spans = nodes.flatMap((one) =>
    one.kind === 'case' ? one.arms.map(({ condition }) => condition.span) : isContainer(one) ? [] : [one.span],
  );
  const given = new Set(spans.map((span) => sentenceIndex(captions, span)));
  // "The process goes on" gives no statement, and is no commentary either.
  const isSilent = (at: number): boolean => at >= 0 && (captions[at]?.isCommentary === true || !given.has(at));
  const shown = new Set<number>();
  const elsewhere = new Set(quoted.map((span) => sentenceIndex(captions, span)));
  let inDeclaration = new Set<number>();
  function commentsAt(span: Span): string[] {
    const own = sentenceIndex(captions, span);
    if (own < 0 || inDeclaration.has(own)) return [];
    inDeclaration.add(own);
    let from = own;
    while (isSilent(from - 1) && !shown.has(from - 1)) from--;
    for (let at = from; at <= own; at++) shown.add(at);
    return captions
      .slice(from, own + 1)
      .filter((_, i) => from + i === own || !elsewhere.has(from + i))
      .flatMap(linesOf);
  }
  function commented<Node extends Declaration | Statement>(node: Node): Node {
    const own = isContainer(node) ? node : { ...node, comments: [...node.comments, ...commentsAt(node.span)] };
    if (own.kind !== 'case') return mapBodies(own, (body) => body.map(commented));
    const arms = own.arms.map((arm) => ({
      ...arm,
      comments: commentsAt(arm.condition.span),
      body: arm.body.map(commented),
    }));
    return { ...own, arms, otherwise: own.otherwise.map(commented) };
  }
  // A sentence that gives both a rule and a step stands over each.
  const all = declarations.map((one, i) => {
    if (one.kind === 'procedure' || declarations[i - 1]?.kind === 'procedure') inDeclaration = new Set();
    return commented(one);
  });
  return {
    declarations: all,
    trailing: captions.filter((_, i) => isSilent(i) && !shown.has(i) && !elsewhere.has(i)).flatMap(linesOf),
  };
}
