// What an editor shows of an English document.
import { sentenceNamer } from '../compiler/answers/places.js';
import type { Compilation } from '../compiler/compile.js';
import type { Result } from '../compiler/result.js';
import { statementsBySentence } from '../compiler/statements.js';
import { chosenIn, headline, type Names, namesIn, STATUS } from '../compiler/wording.js';
import type { Decision } from '../meta/evaluation.js';
import { sentenceIndex } from '../source/sentences.js';
import { spelledOut } from '../views/plain.js';
import type { Annotations, Fix, Link, Note } from './annotations.js';

function decisionNote(decision: Decision, result: Result, names: Names): Note {
  const { span, status, candidates } = decision;
  const reasons = candidates.map(
    ({ thing, verdict, rule, reason }) => `- ${names(thing)}, ${verdict}${rule ? ` by ${rule}` : ''}: ${reason}`,
  );
  return { span, language: 'text', lines: [`${headline(result, decision, names)} (${STATUS[status]})`, ...reasons] };
}

function sentenceNotes({ result: { sentences }, program }: Compilation): Note[] {
  const statements = statementsBySentence(program, sentences);
  return sentences.map(({ span, use, sure, reason }, i) => ({
    span,
    language: 'pspec',
    lines: [`# ${use}, ${sure ? 'sure' : 'not sure'}${reason ? `: ${reason}` : ''}`, ...(statements.get(i) ?? [])],
  }));
}

/** The antecedent is the last noun phrase for the same thing. A group has one for each member. */
function linksIn({ decisions, things }: Result): Link[] {
  const pronouns = new Set(decisions.flatMap(({ kind, span }) => (kind === 'pronoun' ? [span.start] : [])));
  const phrases = new Map(things.map(({ id, mentions }) => [id, mentions.filter(({ start }) => !pronouns.has(start))]));
  return decisions.map((decision) => {
    const { span } = decision;
    const targets = (chosenIn(decision)?.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []).flatMap((id) => {
      const all = phrases.get(id) ?? [];
      return all.findLast(({ end }) => end <= span.start) ?? all.find(({ start }) => start >= span.end) ?? [];
    });
    return { span, targets };
  });
}

/** Fixes that spell a pronoun out. A corrected sentence gets none, since its correction is keyed by its words. */
function pronounFixes(result: Result, names: Names): Fix[] {
  const { decisions, corrections = [] } = result;
  return decisions
    .filter(({ kind, span }) => kind === 'pronoun' && sentenceIndex(corrections, span) < 0)
    .flatMap(({ span, candidates }) =>
      ['chosen', 'possible']
        .flatMap((wanted) => candidates.filter(({ verdict }) => verdict === wanted))
        .flatMap(({ thing }) => spelledOut(result, span, thing, names) ?? [])
        .map((words) => ({ span, title: `Write "${words}"`, words })),
    );
}

function answerFixes({ result, questions }: Compilation): Fix[] {
  const nameOf = sentenceNamer(result);
  const meanings = questions.flatMap(({ span, reference, options }) =>
    options.map(({ means }) => ({
      span,
      title: `Save the answer: "${reference.phrase}" means ${means}`,
      answer: { ...reference, means },
    })),
  );
  const acceptances = result.findings
    .filter(({ severity, span }) => severity !== 'note' && sentenceIndex(result.sentences, span) >= 0)
    .map(({ span, code }) => ({
      span,
      title: `Save the answer: accept ${code}`,
      answer: { ...nameOf(span), accept: code },
    }));
  const asides = result.sentences
    .filter(({ use, sure }) => !sure && use !== 'commentary')
    .map(
      ({ span }): Fix => ({
        span,
        title: 'Save the answer: this sentence asks for nothing',
        answer: { ...nameOf(span), use: 'commentary' },
      }),
    );
  return [...meanings, ...acceptances, ...asides];
}

export function annotateEnglish(compilation: Compilation): Annotations {
  const { result } = compilation;
  const names = namesIn(result);
  return {
    text: result.text,
    findings: result.findings,
    notes: [...result.decisions.map((one) => decisionNote(one, result, names)), ...sentenceNotes(compilation)],
    links: linksIn(result),
    fixes: [...pronounFixes(result, names), ...answerFixes(compilation)],
  };
}
