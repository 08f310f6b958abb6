import { has, type Phrase, within } from './phrase.js';
import type { Stock } from './vary.js';

/** A stock with the treebank's verb phrases, and the phrases that open its sentences. */
export interface PhraseBank extends Stock {
  readonly predicates: readonly Phrase[];
  readonly openers: readonly Phrase[];
  /** Verbs that it shows with a noun for a subject, and no object. */
  readonly intransitives: readonly string[];
}

const COMPLEMENT = /^(i?obj|obl|compound:prt|advmod|xcomp|ccomp|advcl)$/;

export function phraseBank(stock: Stock, trees: readonly Phrase[]): PhraseBank {
  const fits = (phrase: Phrase, most: number): boolean => {
    const words = within(phrase);
    return words.length <= most && words.every(({ text, label }) => label !== 'dep' && /^[\w,'-]+$/.test(text));
  };
  const predicates = trees
    .flatMap(within)
    .filter((verb) => verb.pos === 'VERB' && verb.lemma !== 'be' && (verb.form !== 'VBN' || has(verb, /^obj$/)))
    .filter((verb) => verb.label !== 'acl:relcl' && !verb.left.some(({ label }) => label === 'obj'))
    .map((verb) => ({ ...verb, left: [], right: verb.right.filter(({ label }) => COMPLEMENT.test(label)) }))
    .filter((verb) => fits(verb, has(verb, /^obj$/) ? 16 : 9) && has(verb, /^(obj|obl|compound:prt|xcomp|ccomp)$/));
  const openers = trees
    .flatMap(({ left }) => left.slice(0, 1))
    .filter((phrase) => phrase.label === 'obl' && fits(phrase, 7))
    .map((phrase) => ({ ...phrase, right: phrase.right.filter(({ pos }) => pos !== 'PUNCT') }));
  const intransitives = trees
    .flatMap(within)
    .filter((verb) => verb.pos === 'VERB' && !has(verb, /^(obj|[xc]comp|expl|compound:prt)$/))
    .filter((verb) => verb.label !== 'acl:relcl' && !/^(be|say|have|do)$/.test(verb.lemma))
    .filter((verb) => verb.left.some(({ label, pos }) => label === 'nsubj' && pos === 'NOUN'))
    .map(({ lemma }) => lemma);
  return { ...stock, predicates, openers, intransitives };
}
