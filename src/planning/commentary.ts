// Commentary asks nothing of anyone, though its verbs may be those of steps.

import type { Block } from '../documents/document.js';
import type { Clause } from '../english/clauses/clause.js';
import type { Context, Voice } from './context.js';
import { ensures } from './expectations.js';
import { isStative } from './verbs.js';

const BACKGROUND =
  /^(meaning|impact|overview|background|introduction|purpose|scope|references?|glossary|definitions?|terminology|rationale|history|revision history|about\b.*|see also|related\b.*|notes?|summary|abstract)$/i;
/** What a text calls its own parts. */
const METATALK =
  /^(step|activity|path|alternative|option|section|paragraph|chapter|figure|diagram|example|runbook|guide|manual|specification|principle|rule|issue)$/;
const SETTING_THE_SCENE = /^(consider|imagine|suppose|assume|note|notice|remember|see|let|bear)$/;
/** The share of orders from which a text counts as instructions. */
const ORDERS = 0.2;

function openingsOf(blocks: readonly Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'list') return block.items.flatMap((item) => openingsOf(item.blocks));
    return block.kind === 'paragraph' ? block.sentences.map(({ text }) => text.slice(0, 60).toLowerCase()) : [];
  });
}

export function voiceOf(blocks: readonly Block[], isVerb: (word: string) => boolean): Voice {
  const openings = openingsOf(blocks);
  const orders = openings.filter(
    (text) =>
      /\byour?\b/.test(text) ||
      (isVerb(text.split(' ')[0] ?? '') && /^\S+ (the|an?|all|any|it|them|that|if|to|up|out|on|in|with) /.test(text)),
  );
  return orders.length >= ORDERS * openings.length ? 'instructing' : 'narrating';
}

export const isBackground = (title: string): boolean => BACKGROUND.test(title.trim());

export function isCommentary(clause: Clause, context: Context): boolean {
  const { subject, form, modal } = clause;
  if (form === 'imperative')
    return (
      SETTING_THE_SCENE.test(clause.verb) &&
      !clause.sentence.some(({ lemma }) => lemma === 'if') &&
      (clause.verb !== 'note' || !clause.object) &&
      !/\bprocedure\b/.test(clause.object?.head.lemma ?? '')
    );
  if (/^(must|shall|should)$/.test(modal ?? '') || isStative(clause) || ensures(clause)) return false;
  if (!subject)
    return (
      clause.marker === '' &&
      !clause.passive &&
      !context.open.listed &&
      (form === 'infinitive' || form === 'gerund') &&
      clause.head.index < 2
    );
  const noun = subject.head.lemma;
  if (/^(this|that|some)$/.test(noun) && !clause.passive) return true;
  const idle = /^(do|take|trigger|complete|perform|possible|follow|explain|give|show|list|define|detail)$/.test(
    clause.verb,
  );
  if (METATALK.test(noun) && idle) return true;
  if (context.voice === 'explaining') return true;
  if (/^(step|way|anyone|everyone|someone)$/.test(noun)) return false;
  const thing = context.discourse.thingOf(subject);
  const animacy = thing && context.discourse.things.animacy(thing);
  const conditional = clause.sentence.some(({ lemma }) => /^(if|when|once|after|whenever)$/.test(lemma));
  if (context.voice === 'instructing') {
    const known =
      animacy === 'person' ||
      animacy === 'someone' ||
      (animacy === 'agent' && modal === 'will' && conditional) ||
      animacy === 'organisation' ||
      (animacy === 'system' && subject.determiner === 'definite');
    return (
      !clause.passive &&
      !known &&
      animacy !== 'process' &&
      !(context.open.numbered && subject.determiner === 'definite')
    );
  }
  // "A small firm makes bicycles" introduces the firm.
  const introduces =
    subject.determiner === 'indefinite' &&
    animacy === 'organisation' &&
    clause.object?.determiner === 'bare' &&
    clause.object.plural;
  return introduces && !conditional && context.deeds.length === 0;
}
