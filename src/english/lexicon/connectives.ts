// The words that join clauses and sentences, and those that head a part of a document.
import { entriesOf, WordClasses } from './word-classes.js';

/** Each opens a subordinate clause, or a noun phrase that stands for one. */
export const MARKERS = new WordClasses({
  if: `if ever?, provided that, providing that, on condition that, on the condition that, as|so long as, assuming that?,
    in case, in the event, in the? case|cases|event that|where|when, for the case that, in the? case|event of, in situations where,
    supposing that?, given that, subject to`,
  where: 'where, wherever',
  'only-if':
    'only if|when|where|while|after|once|upon|with|during, if and only if, only provided that?, only as long as, not until',
  unless:
    'unless, except if|when|where|while|during|with|after, except in case|cases of|where, other than when, save if|when|where',
  when: `when, the moment|instant|minute that?, at the moment|time|point when|that, on the day that|when?,
    on the same day that|as`,
  whenever: 'whenever, every|each|any time that|when?, anytime',
  after: 'after, but not before, once, upon, as soon as, immediately|right|directly|just after|upon, subsequent to',
  before:
    'before, prior to, ahead of, in advance of, immediately|right|just before, the day|evening|night|morning|week before, by the time that?',
  until: 'until, till, up until, until such time as',
  while:
    'while, whilst, during, for as long as, at the same time as|that, in parallel with|to, concurrently with, at any time|point|moment when|while|that',
  without: 'without first?, in the absence of',
  goal: 'so that, in order that, such that',
  purpose: 'in order to, so as to',
  besides: 'in addition to, besides',
  except: 'except for?, with the exception of, excluding, save for, apart|aside from',
  since: 'since, ever since',
  reason:
    'because of?, just in case, due to, owing to, as a result of, although, though, even though, as if|though, despite, in spite of',
  regardless: `regardless of, irrespective of, no matter, even if|when|for, whether or not, whichever, whatever,
    independent|independently of, with or without, before or after`,
});

/** These are markers only before some words: "*should* it fail", "*having* signed it", "*on* receipt". */
export const WEAK_MARKERS = new WordClasses({
  should: 'should',
  having: 'having',
  on: 'on, at',
  in: 'in',
  provided: 'provided',
  following: 'following',
  given: 'given',
  pending: 'pending',
});

/** Each opens a sentence, and says how it follows the one before. */
export const CUES = new WordClasses({
  otherwise: `otherwise, or? else, failing that|this|which, if not|no COMMA|:|then, if this|that is not the case,
    if it|this|that|he|she|they|you|we|i be|do|have|can|ca|will|wo not|n't COMMA, no :|-|→|->, in all|any|every other|remaining case|event,
    in the other|opposite|negative case, in other cases, if neither|none apply, if it|he|she|they be neither COMMA, if none come|arrive COMMA, if there is none`,
  'in-that-case': `in this|that|which case|event|situation, in such a case|event|situation, in these|those|such cases, should this|that happen|occur, if so, if so|yes COMMA|:|then,
    yes :|-|→|->, if it|he|she|they|you be|do|have COMMA, if this|that is the case, if this|that happen|occur`,
  former: 'in the former|first case',
  latter: 'in the latter|second|last case, in the latter COMMA',
  alternatively: 'alternatively, as an alternative, or',
  meanwhile: `meanwhile, meantime, in the meantime, in the mean time, at the same time, concurrently, simultaneously,
    in parallel, in parallel|concurrently to|with this|that, parallel to this|that, during this|that time`,
  sometimes: 'sometimes, occasionally, in some|rare|exceptional|certain cases, it can|may also? happen that',
  optionally:
    'optionally, if desired COMMA, if so desired|required|configured|requested|directed|instructed, if you wish|like|want|prefer COMMA, optional :|-|–|COMMA',
  regardless:
    'in any|either|every|each case|event COMMA, in both|all cases, either way, regardless COMMA, in any|either case',
  example: 'for example|instance, e.g., e.g, i.e., i.e, that is COMMA, in other words',
  note: 'please? note|notice|remember that, keep|bear in mind that?, be aware that, of note, note|remember COMMA|:, warning|caution|danger :',
  followed: 'followed by',
  next: `then, next COMMA|:, first|second|third COMMA, first of all, firstly, secondly, thirdly, finally, lastly, last but not least, last of all, from now|then|there on, in the next|following step COMMA, as a first|next|last|final step, afterward,
    afterwards, after that|this COMMA, after which, whereupon, subsequently, thereafter, later COMMA, now, following this|that COMMA,
    at this|that|which point|stage, at|in the end|beginning|start COMMA, to begin|start with? COMMA`,
  filler: `please, however, but, and, also, so, therefore, thus, hence, besides COMMA, moreover, furthermore, additionally,
    in addition COMMA, for this|that reason COMMA, as a result COMMA, on the one|other hand COMMA, consequently, that said COMMA, of course, whereas, instead COMMA, similarly, likewise, again COMMA, let 's|us, simply, just, this way COMMA`,
  usually:
    'usually, normally, typically, generally speaking?, in general, more|most|quite|very? often, by default, currently, historically',
});

/** What stands before a colon, or as a heading, and says what kind of text follows. */
export const CAPTIONS = new WordClasses({
  remark: `who is involved, stakeholders and|& interests, tip, hint, context, motivation, business need, example, description, brief description, purpose, scope, background, summary, goal, actor,
    main|primary|secondary|supporting|participating actor, why it|this matters, stakeholder, see also, author, version, date, owner, meaning, impact,
    overview, introduction, reference, glossary, terminology, rationale, history, revision history, about, related,
    abstract, level, name, use case name|id?, title, table of contents, contents, further reading, resources, frequency`,
  precondition: 'pre, precondition, pre-condition, entry condition, prerequisite, assumption, assume',
  postcondition:
    'post, postcondition, post-condition, exit condition, success|minimal? guarantee, success end condition, end when',
  trigger: 'trigger, triggering event, start|begin when',
  rules: 'property, guarantee, invariant, rule, policy, constraint, safety requirement|rule, business rule',
  extensions: `extension, exception, variation, alt|alternative|alternate|exception|exceptional|error scenario|flow|course|path|sequence,
    alternative, what else? can happen, what can go wrong, other|secondary path|flow, unhappy path`,
  steps: `mss, happy path|flow|scenario, before you begin|start, preparation, step, procedure, instruction, method, flow of events,
    main|basic|normal|standard|typical|primary success? scenario|flow|course|path|sequence`,
  stage: 'step, stage, phase',
  called: 'procedure, routine, subprocedure, sub-procedure, subroutine',
});

/** These are captions only before a colon. As a title, "Post" is more often the mail than a postcondition. */
export const AMBIGUOUS_CAPTIONS = new WordClasses({ word: 'post' });

/** A section with one of these in its title defines terms. */
export const GLOSSARIES = new WordClasses({ title: 'definition, definitions, glossary, terminology, terms' });

/** The words that open each line of a scenario. */
export const SCENARIO = new WordClasses({ given: 'given', when: 'when', outcome: 'then', more: 'and, but' });

/** What a lead-in says of the list under it. */
export const LEAD_INS = new WordClasses({
  alternatives: 'one|any|either of the following, one|any|either of these, either :',
  concurrent: 'in parallel, in any|either order, at the same time, concurrently, simultaneously',
  ahead: 'the following, as follows, like this, these steps, the next steps, steps below',
});

/** The titles of a table's columns, and the cells that say nothing or answer a question. */
export const TABLES = new WordClasses({
  action:
    'action, instruction, task, activity, procedure, response, remedy, fix, solution, then, do, what to do, what happens, step description',
  number: '#, no, no ., no., step, number, order',
  actor:
    'who, actor, role, responsible, responsibility, owner, done|performed|carried out? by, by, person, party, assignee',
  beside:
    'note, comment, remark, expected, reason, why, time, duration, deadline, reference, detail, description, record, output, input',
  any: '-, –, —, *, any, all, n/a, na, either',
  otherwise: 'otherwise, else, default, any|all other, other, anything else',
  yes: 'y, yes, true',
  no: 'n, no, false',
});

/** A step names a section by its title and one of these: "follow the Refund procedure". */
export const SECTION_NOUNS: readonly string[] = entriesOf('procedure, routine, process, section, steps').flat();
