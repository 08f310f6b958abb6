// A document as a partial program: its declarations, and its steps with a hole for each informal reference.

import type { Document } from '../documents/document.js';
import { type Model, mayNameSomeone } from '../english/syntax/model.js';
import { domainOf } from '../language/domain.js';
import type { Declaration, Expression, Hole, Program } from '../language/tree.js';
import type { Finding } from '../source/finding.js';
import { bySpan } from '../source/span.js';

import { isBackground, voiceOf } from './commentary.js';
import type { Context, Sentence } from './context.js';
import { conclude, episode } from './episodes.js';
import { narrate } from './narrative.js';
import { apartFromVerbs, callablesOf, sectionsOf } from './outline.js';
import { Discourse } from './references/discourse.js';
import type { Thing } from './references/things.js';
import { narrateSubprocedure, subproceduresIn } from './subprocedures.js';
import { declareMachines } from './transitions.js';
import { Vocabulary } from './vocabulary.js';

export interface Plan {
  readonly program: Program;
  readonly sentences: readonly Sentence[];
  readonly things: readonly Thing[];
  /** Every noun phrase and pronoun, as its term. */
  readonly mentions: readonly Expression[];
  readonly holes: readonly Hole[];
  /** The ids of statements that rest on an unlisted verb or a runner-up parse. */
  readonly doubtful: ReadonlySet<number>;
  /** The types and relations that the text lays down in so many words. */
  readonly stated: ReadonlySet<string>;
  readonly findings: readonly Finding[];
}

const NOWHERE = { start: 0, end: 0 };

export function plan(document: Document, model: Model, background: readonly Program[]): Plan {
  const domain = domainOf(background);
  const vocabulary = new Vocabulary(domain, (noun) => mayNameSomeone(model, noun));
  const discourse = new Discourse(vocabulary);
  const names = new Set([...domain.verbs.keys(), ...domain.procedures.keys()]);
  const sections = sectionsOf(document.blocks, names);
  const grammar = { model, isVerb: (word: string) => vocabulary.isListed(word) };
  const subprocedures = subproceduresIn(sections, grammar);
  const byVerb = [...subprocedures.values()].map(
    ({ verb, name }) => [verb, { name, roles: ['actor', 'object'] }] as const,
  );
  let ids = 0;
  const shared: Omit<Context, 'deeds' | 'open' | 'procedure' | 'voice'> = {
    text: document.text,
    grammar,
    vocabulary,
    discourse,
    terms: discourse,

    callables: new Map([...callablesOf(sections), ...byVerb]),
    names,
    nextId: () => ids++,
    targets: new Map(),
    doubtful: new Set(),
    declarations: [],
    sentences: [],
    transitions: [],
    findings: [],
  };
  const voice = voiceOf(document.blocks, grammar.isVerb);
  const within = (procedure: string, title = ''): Context => {
    discourse.beginSection();
    return {
      ...shared,
      procedure,
      deeds: [],
      open: { labels: [] },
      voice: sections.length > 1 && isBackground(title) ? 'explaining' : voice,
    };
  };
  for (const { name, title, onCall, blocks } of sections) {
    const context = within(name, title?.text);
    const own = episode(name, title?.span ?? NOWHERE, { onCall });
    const apart = blocks.flatMap((block) => subprocedures.get(block) ?? []);
    narrate(
      blocks.filter((block) => !apart.some((one) => one.blocks.includes(block))),
      own,
      context,
    );
    conclude(own, context);
    for (const one of apart) narrateSubprocedure(one, within(one.name));
  }
  declareMachines(within(''));
  const things = discourse.things.all;
  for (const thing of things)
    if (/^(agent|someone)$/.test(discourse.things.animacy(thing))) vocabulary.animate(thing.type);
  const objects = things
    .filter(({ name }) => !domain.objects.has(name))
    .map(({ name, type }): Declaration => ({ kind: 'object', names: [name], type, comments: [], span: NOWHERE }));
  return {
    program: {
      declarations: apartFromVerbs([...vocabulary.declarations(), ...objects, ...shared.declarations], names),
    },
    sentences: shared.sentences.toSorted(bySpan),
    things,
    mentions: discourse.terms,
    holes: discourse.holes,
    doubtful: shared.doubtful,
    stated: vocabulary.stated,
    findings: shared.findings,
  };
}
