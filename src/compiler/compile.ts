// From a document to its specification: plan it, settle its references by simulation, and read the result off.

import type { Document, Passage } from '../documents/document.js';
import { sectionsOf } from '../english/layout/sections.js';
import type { Model } from '../english/syntax/model.js';
import { domainOf } from '../language/domain.js';
import { printProgram } from '../language/print.js';
import { type Hole, type Program, SOMEONE } from '../language/tree.js';
import type { Moment } from '../meta/evaluation.js';
import type { Rule } from '../meta/rules/rule.js';
import type { DecisionWeights } from '../planning/linear-model.js';
import { type Plan, plan } from '../planning/plan.js';
import { type Finding, warningAsError } from '../source/finding.js';
import { sentenceIndex } from '../source/sentences.js';
import { bySpan, contains, type Span } from '../source/span.js';
import { type Answer, isCorrection } from './answers/answer.js';
import { credited, settle, stale, withAcceptances } from './answers/apply.js';
import { Places } from './answers/places.js';
import { planRevision } from './answers/plan.js';
import { restore, restoreResult, restorer, restoreSentences, restoreStages } from './answers/restore.js';
import { type Revision, revise } from './answers/revision.js';
import { explain } from './explain.js';
import { notUnderstood, withoutIllTyped } from './ill-typed.js';
import { type Question, questionsOf } from './questions.js';
import type { Result } from './result.js';
import { rulesOf } from './rules.js';
import { stepsOf } from './steps.js';
import { thingsOf } from './things.js';
import { tidy } from './tidy.js';
import { expressionsIn } from './usage.js';

export interface Knowledge {
  readonly model: Model;
  readonly library: Program;
  readonly domains: readonly Program[];
}

export interface Options {
  /** Warnings count as errors. */
  readonly strict?: boolean | undefined;
  readonly answers?: readonly Answer[] | undefined;
  /** The rules in force, for measuring what they add. */
  readonly rules?: readonly Rule[];
  /** Those of the reader's decisions, for fitting them. */
  readonly weights?: DecisionWeights;
  /** Reads the sections, for an editor that remembers sentences. */
  readonly read?: typeof sectionsOf;
}

export interface Compilation {
  readonly result: Result;
  /** Its spans point into the document. */
  readonly program: Program;
  /** The text of `NAME.pspec`. */
  readonly specification: string;
  readonly replay: readonly Moment[];
  readonly questions: readonly Question[];
  /** The library and the domain files, which the program rests on. */
  readonly background: readonly Program[];
  /** The author's sentences. */
  readonly passages: readonly Passage[];
  /** Asking for them reads the text again. */
  readonly stages: Plan['stages'];
}

/** The references in passages that gave no statement. A role that nothing needed was never really omitted. */
function asidesOf({ program, holes }: Pick<Plan, 'program' | 'holes'>): Hole[] {
  const placed = new Set(expressionsIn(program.declarations).flatMap((one) => (one.kind === 'hole' ? [one.id] : [])));
  return holes.filter(({ id, form }) => !placed.has(id) && form !== 'omitted');
}

/** A reference that no step or rule rests on is no hole in the procedure. A pronoun that reads two ways is still worth a note. */
function withoutIdleDoubts(findings: readonly Finding[], idle: readonly Hole[]): Finding[] {
  const keyOf = ({ start, end }: Span): string => `${start} ${end}`;
  const forms = new Map(idle.map(({ span, form }) => [keyOf(span), form]));
  return findings.flatMap((finding): Finding[] => {
    const form = finding.code.endsWith('-reference') ? forms.get(keyOf(finding.span)) : undefined;
    if (form === undefined) return [finding];
    return form === 'pronoun' && finding.code === 'ambiguous-reference' ? [{ ...finding, severity: 'note' }] : [];
  });
}

/** The trees, the frames and the context are two thirds of a plan, so they are let go before the simulation starts. */
function withoutStages(planText: () => Plan, revision: Revision) {
  const { stages, ...planned } = planText();
  return { planned, passages: restoreStages(stages, revision).sentences.map(({ passage }) => passage) };
}

export function compile(
  original: Document,
  { model, library, domains }: Knowledge,
  { strict = false, answers = [], rules: inForce, weights, read = sectionsOf }: Options = {},
): Compilation {
  const revision = revise(original, answers.filter(isCorrection));
  const { document } = revision;
  const { text } = document;
  const background = [library, ...domains];
  const planText = (): Plan =>
    planRevision(revision, background, read, (amendments) => plan(document, model, background, weights, amendments));
  const { planned, passages } = withoutStages(planText, revision);
  const written = { text: original.text, sentences: restoreSentences(planned.sentences, revision) };
  const places = new Places(text, planned.holes, written, restorer(revision));
  const { objects } = domainOf(background);
  const { settled, findings: unsettled } = settle(
    answers,
    planned,
    places,
    (name) => name === SOMEONE || objects.has(name),
  );
  const problem = {
    text,
    background,
    program: planned.program,
    asides: asidesOf(planned),
    doubtful: planned.doubtful,
    answers: new Map(settled.map(({ hole, thing }) => [hole.id, thing])),
  };
  const evaluation = explain(problem, { strict, ...(inForce && { rules: inForce }) });
  const { program, lost } = withoutIllTyped(tidy(evaluation.program, planned.stated, background), background, text);
  const misread = new Set(lost.map((span) => sentenceIndex(planned.sentences, span)));
  const domain = domainOf([...background, program]);
  const steps = stepsOf(program, domain, planned.sentences, text);
  const rules = rulesOf(program, domain, planned.sentences);
  const idle = problem.asides.filter(({ span }) => !rules.some((rule) => contains(rule.span, span)));
  const telling = withoutIdleDoubts(evaluation.findings, idle);
  const unused = revision.unused.map((answer) => stale(answer, places));
  const findings = [
    ...(document.findings ?? []),
    ...telling,
    ...planned.findings,
    ...lost.map(notUnderstood),
    ...unsettled,
    ...unused,
  ];
  const result: Result = {
    format: 1,
    text,
    sentences: planned.sentences.map((one, i) => (misread.has(i) ? { ...one, sure: false } : one)),
    things: thingsOf(planned, evaluation.meanings, [...steps, ...rules]),
    steps,
    rules,
    decisions: evaluation.decisions.map((decision) => credited(decision, settled)),
    findings: withAcceptances(strict ? findings.map(warningAsError) : findings, answers, places).sort(bySpan),
  };
  const questions = questionsOf({ result, program, holes: planned.holes, meanings: evaluation.meanings }, places);
  const trailing = planned.trailing.map((line) => `# ${line}\n`).join('');
  const specification = [printProgram(program), trailing].filter(Boolean).join('\n');
  return {
    result: restoreResult(result, revision),
    specification,
    background,
    ...restore({ program, replay: evaluation.replay, questions }, revision),
    passages,
    get stages() {
      return restoreStages(planText().stages, revision);
    },
  };
}
