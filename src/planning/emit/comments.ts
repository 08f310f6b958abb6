// Puts each sentence above what it gave. Commentary stands among them, so that a reader sees what was left out.
import type { Declaration, Statement } from '../../language/tree.js';
import { mapBodies } from '../../language/walk.js';
import { sentenceIndex } from '../../source/sentences.js';
import type { Span } from '../../source/span.js';

export interface Caption {
  readonly span: Span;
  readonly text: string;
  readonly isCommentary: boolean;
}

const WIDTH = 110;

function linesOf({ text, isCommentary }: Caption): string[] {
  const whole = isCommentary ? `(commentary) ${text}` : text;
  return (whole.match(new RegExp(`\\S.{0,${WIDTH - 1}}(?=\\s|$)|\\S+`, 'g')) ?? []).map((line) => line.trim());
}

/** These hold the statements of several sentences, each of which has its own comment. */
const isFrame = ({ kind }: Declaration | Statement): boolean =>
  ['procedure', 'parallel', 'label', 'case'].includes(kind);

/** The commentary that comes after all statements is given back apart. */
export function withComments(
  declarations: readonly Declaration[],
  captions: readonly Caption[],
): { declarations: Declaration[]; trailing: string[] } {
  const shown = new Set<number>();
  function commentsAt(span: Span): string[] {
    const own = sentenceIndex(captions, span);
    if (own < 0 || shown.has(own)) return [];
    let from = own;
    while (captions[from - 1]?.isCommentary && !shown.has(from - 1)) from--;
    for (let at = from; at <= own; at++) shown.add(at);
    return captions.slice(from, own + 1).flatMap(linesOf);
  }
  function commented<Node extends Declaration | Statement>(node: Node): Node {
    const own = isFrame(node) ? node : { ...node, comments: [...node.comments, ...commentsAt(node.span)] };
    if (own.kind !== 'case') return mapBodies(own, (body) => body.map(commented));
    const arms = own.arms.map((arm) => ({
      ...arm,
      comments: commentsAt(arm.condition.span),
      body: arm.body.map(commented),
    }));
    return { ...own, arms, otherwise: own.otherwise.map(commented) };
  }
  const all = declarations.map(commented);
  return {
    declarations: all,
    trailing: captions.filter(({ isCommentary }, i) => isCommentary && !shown.has(i)).flatMap(linesOf),
  };
}
