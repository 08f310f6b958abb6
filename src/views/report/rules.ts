// What a text forbids and requires, as its author wrote it and as it was read.
import { fromCompilation, tellingOf } from '../../analyses/spec.js';
import { isStatable, ruleWords, vocabularyOf } from '../../analyses/wording/rules.js';
import type { Compilation } from '../../compiler/compile.js';
import { printProgram } from '../../language/print.js';
import { quoter } from '../../source/quotation.js';
import type { Span } from '../../source/span.js';

export interface ShownRule {
  readonly span: Span;
  /** Its sentence, without markup. A rule that no one sentence states has none. */
  readonly sentence?: string;
  /** The rule said back in plain words, as `check` says it. */
  readonly reading: string;
  readonly formal: string;
  /** Some or all of its words were not understood. */
  readonly isPartial: boolean;
}

export function rulesIn(compilation: Compilation): ShownRule[] {
  const written = fromCompilation('', compilation);
  const [vocabulary, quote] = [vocabularyOf(written), quoter(tellingOf(written))];
  return compilation.program.declarations.filter(isStatable).map((rule) => ({
    span: rule.span,
    sentence: rule.span.end > 0 ? quote(rule.span)?.words : undefined,
    reading: ruleWords(rule, vocabulary),
    // A rule's name only repeats its sentence.
    formal: printProgram({ declarations: [{ ...rule, name: undefined, comments: [] }] }).trim(),
    isPartial: rule.kind === 'unknown-rule' || Boolean(rule.unread?.length),
  }));
}
