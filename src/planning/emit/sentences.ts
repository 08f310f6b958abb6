// What each sentence was taken for, and whether that reading is sure.
import type { Frame } from '../../english/frames/frame.js';
import { assertedAtoms, isAtom, mainFrames } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Declaration } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { sentenceIndex } from '../../source/sentences.js';
import type { Span } from '../../source/span.js';
import { judge, type Weights } from '../linear-model.js';
import { matchingSteps } from '../setting/matching-steps.js';
import type { TextContext } from '../setting/text-context.js';
import { means } from '../uses/claims.js';
import type { Use } from '../uses/use.js';
import { hasGuessedPlace, hidesFlow, restsOnGuess } from './guesses.js';
import type { ProgramNode, SentenceUse } from './signs.js';
import { signsOfDoubt } from './signs.js';

export interface SentenceResult {
  readonly span: Span;
  readonly use: SentenceUse;
  /** It is an estimate. A `partly-understood` finding is a fact. */
  readonly sure: boolean;
  /** Why it was taken so, and what else it could have been. */
  readonly reason?: string;
  readonly runnerUp?: SentenceUse;
  /** The identifier of the requirement that it belongs to. */
  readonly requirement?: string;
}

function useOf(nodes: readonly ProgramNode[], uses: readonly Use[]): SentenceUse {
  if (
    nodes.some(({ kind }) => kind === 'unknown-rule') ||
    nodes.some((one) => one.kind === 'unknown' && one.annotations.length === 0)
  )
    return 'not-understood';
  if (
    nodes.some((one) => ('id' in one && one.kind !== 'expect') || one.kind === 'action') ||
    uses.some(({ kind, signs }) => kind === 'step' && !signs)
  )
    return 'step';
  if (nodes.some(({ kind }) => kind === 'expect')) return 'expectation';
  return nodes.length > 0 || uses.some(({ kind }) => kind === 'declaration') ? 'declaration' : 'commentary';
}

/** Commentary of these shapes often hides a step or a rule. */
function mayAsk({ frames, position }: Sentence): boolean {
  const asks = (frame: Frame): boolean =>
    isAtom(frame)
      ? frame.modal !== undefined ||
        frame.tense === 'order' ||
        frame.negated ||
        means(frame, 'needing', 'defining') ||
        position.binding === true ||
        position.listed
      : frame.kind !== 'nominal' || (position.listed && !position.amongNouns);
  return (
    frames.binding === true || frames.parts.some(({ frame }) => frame.kind === 'link' || mainFrames(frame).some(asks))
  );
}

export interface SentenceOutcome {
  readonly result: SentenceResult;
  readonly signs: readonly string[];
}

/**
 * A short, cleanly parsed rule whose event some step performs. It counts as sure, since the fitted weights saw few such
 * rules and distrust them all.
 */
function isCleanRuleWithSteps({ frames }: Sentence, nodes: readonly ProgramNode[], context: TextContext): boolean {
  const isRuleAlone = nodes.length === 1 && nodes.every(({ kind }) => kind === 'prohibition' || kind === 'duty');
  const atoms = isRuleAlone ? assertedAtoms(frames) : [];
  const isClean = frames.signals.faults === 0 && frames.signals.words <= LONGEST_CLEAN_RULE;
  return (
    isClean &&
    atoms.some((atom) => atom.tense !== 'order' && matchingSteps(atom, context.stepEvents, context).length > 0)
  );
}

export function outcomesOfSentences(
  sentences: readonly Sentence[],
  declarations: readonly Declaration[],
  context: TextContext,
  weights: Weights,
): SentenceOutcome[] {
  const passages = sentences.map(({ passage }) => passage);
  const nodes = [
    ...new Set<ProgramNode>([
      ...declarations.filter(({ kind }) => kind !== 'procedure'),
      ...statementsIn({ declarations }),
    ]),
  ];
  const arms = nodes.flatMap((one): ProgramNode[] =>
    one.kind === 'case'
      ? one.arms.map(({ condition }) => ({ ...one, span: condition.span }))
      : one.kind === 'if' && one.otherwiseAt
        ? [{ ...one, span: one.otherwiseAt }]
        : [],
  );
  const given = groupBy([...nodes.filter(({ kind }) => kind !== 'label'), ...arms], ({ span }) => [
    sentenceIndex(passages, span),
  ]);
  return sentences.map((sentence, i) => {
    const own = given.get(i) ?? [];
    const uses = assertedAtoms(sentence.frames).flatMap((atom) => context.uses.get(atom) ?? []);
    const use = useOf(own, uses);
    const signs = signsOfDoubt(sentence, use, own, uses, context);
    const isIdle =
      use === 'commentary' &&
      !mayAsk(sentence) &&
      uses.every(({ margin = 9 }) => margin > CLEAR_MARGIN) &&
      sentence.frames.signals.faults < 2;
    // A precondition that gave no fact has been dropped, and so has the condition of a definition that gave no relation.
    const isDropped =
      own.length === 0 &&
      uses.some(
        (one) =>
          one.kind === 'declaration' &&
          (one.form === 'start' ||
            (one.form === 'definition' && sentence.frames.parts.some(({ frame }) => frame.kind === 'link'))),
      );
    const isDoubted =
      isDropped ||
      use === 'not-understood' ||
      own.some((one) => 'unread' in one) ||
      restsOnGuess(sentence, own, context.discourse) ||
      hidesFlow(sentence, signs) ||
      hasGuessedPlace(sentence, own, sentences[i - 1], given.get(i - 1) ?? []);
    const [deciding] = uses.filter(({ kind }) => (kind === 'commentary') === (use === 'commentary'));
    const runnerUp = deciding?.signs && (use === 'commentary' ? 'step' : 'commentary');
    const reason = deciding?.reason ?? (use === 'commentary' ? 'it has no verb that asks for anything' : undefined);
    const { tag } = sentence.position;
    const sure =
      isIdle ||
      (!isDoubted &&
        use !== 'commentary' &&
        (isCleanRuleWithSteps(sentence, own, context) || judge(signs, weights).score > 0));
    return {
      signs,
      result: {
        span: sentence.passage.span,
        use,
        sure,
        ...(reason && { reason }),
        ...(runnerUp && { runnerUp }),
        ...(tag !== undefined && { requirement: tag }),
      },
    };
  });
}

/** From this margin on, commentary is seldom a step that was missed. */
const CLEAR_MARGIN = 2;

/** In words. */
const LONGEST_CLEAN_RULE = 20;
