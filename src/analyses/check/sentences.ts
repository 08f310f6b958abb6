// Each verdict on a rule carries the author's sentence, and the rule said back as it was read.
import { nameOf } from '../../language/print.js';
import type { Verdict } from '../../machine/verdict.js';
import { quoteSentences } from '../../source/quotation.js';
import { tellingOf, type Written } from '../spec.js';
import { isStatable, ruleWords, type Statable, vocabularyOf } from '../wording/rules.js';
import type { Stated } from './properties.js';

/** A formula from the command line is its own reading. */
export function withSentences(
  verdicts: readonly Verdict[],
  written: Written,
  properties: readonly Stated[],
): Verdict[] {
  if (written.notation !== 'program') return [...verdicts];
  const { program, background } = written;
  const [vocabulary, telling] = [vocabularyOf(written), tellingOf(written)];
  const said = new Map<string, Pick<Verdict, 'sentence' | 'reading'>>();
  for (const stated of [...background, program].flatMap(({ declarations }) => declarations.filter(isStatable))) {
    const sentence = program.declarations.includes(stated) && quoteSentences(telling, stated.span);
    said.set(nameOf(stated), { ...(sentence && { sentence }), reading: ruleWords(stated, vocabulary) });
  }
  for (const { name, formula, text, isEnglish } of properties) {
    const stated: Statable = { kind: 'property', formula, comments: [], span: formula.span };
    if (text !== undefined && isEnglish) said.set(name, { sentence: text, reading: ruleWords(stated, vocabulary) });
  }
  said.delete('constraints');
  return verdicts.map((verdict) => ({ ...verdict, ...said.get(verdict.name) }));
}
