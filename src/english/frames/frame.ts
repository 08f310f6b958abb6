// The logical form of a sentence. "If it is torn, the clerk returns it" is a link whose marker is `if`. Its subordinate
// is a state, and its main frame an event with the roles `actor` and `object`. Events, states and comparisons are the
// atoms.
import type { Span } from '../../source/span.js';
import type { CAPTIONS, CUES, MARKERS } from '../lexicon/connectives.js';
import type { ADVERBS, DETERMINERS, PREPOSITIONS, PRONOUNS } from '../lexicon/function-words.js';
import type { ADJECTIVES, NOUNS, VERBS } from '../lexicon/senses.js';
import type { ClassOf } from '../lexicon/word-classes.js';

/** Some words of a sentence. */
export interface Wording {
  /** In the document. */
  readonly span: Span;
  /** As a reader sees them, without markup. */
  readonly text: string;
  /** Among them is a negator, quantifier, modal, number or comparative, or a marker of condition, exception or time. */
  readonly logical: boolean;
}

/** Words that are kept as text. A `stray` is one that the grammar found no place for. */
export interface Remark extends Wording {
  readonly kind: 'manner' | 'example' | 'stray';
}

/** "$5k" is 5000 in `USD`. A plain count has no unit. */
export interface Amount {
  readonly value: number;
  readonly unit?: string;
}

export type Operator = '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface Bound extends Amount {
  readonly operator: Operator;
  /** It is "only" or "exactly" so many. */
  readonly stressed?: boolean;
}

/** "10 minutes", "over $5k", "between 3 and 5 °C". */
export interface Measure extends Wording {
  readonly kind: 'measure';
  readonly bounds: readonly Bound[];
  /** It is every value that does not meet the bounds. */
  readonly outside?: boolean;
}

export interface Modifier {
  readonly word: string;
  readonly kind: 'noun' | 'adjective' | 'participle' | 'number';
  readonly capitalised?: boolean;
  readonly senses: readonly ClassOf<typeof ADJECTIVES>[];
  readonly span: Span;
}

export type Determiner = ClassOf<typeof DETERMINERS> | 'bare';
export type Pronoun = ClassOf<typeof PRONOUNS>;

/** A noun phrase. Its stretch runs from its determiner to its head. */
export interface Mention extends Wording {
  readonly kind: 'mention';
  /** Its head, as it is written and in the singular. */
  readonly at: Span;
  readonly word: string;
  readonly noun: string;
  readonly senses: readonly ClassOf<typeof NOUNS>[];
  /** The verb that its noun comes from: "approve" for "approval". */
  readonly verb?: string;
  /** The clause that it stands for: "*opening the door* is forbidden". Its roles are the mention's attachments too. */
  readonly clause?: Frame;
  /** The verb that it is the doer of: "approve" for "approver". */
  readonly does?: string;
  readonly determiner: Determiner;
  /** "Three reviewers", "at least one of them". */
  readonly count?: readonly Bound[];
  /** It picks from things that are known already: "any of the reviewers". */
  readonly partitive?: boolean;
  /** How many there are to pick from: the three of "two of the three keys". */
  readonly total?: number;
  readonly modifiers: readonly Modifier[];
  /** What follows its head as part of the name: the "4" of "step 4". */
  readonly suffix: readonly string[];
  readonly plural: boolean;
  readonly proper: boolean;
  /** Its head is an adjective or a participle: "marks it as *taken*". */
  readonly adjectival?: boolean;
  readonly pronoun?: Pronoun;
  /** It is the "who" or "that" of a relative clause, and this is the head that it stands for. */
  readonly antecedent?: Span;
  /** Before it: "the clerk's", "its". */
  readonly possessor?: Mention;
  /** "400 mg of salt" */
  readonly size?: Measure;
  /** The prepositional phrases that hang on it. A `list` names its members: "two clerks, Ann and Bo". */
  readonly attachments: readonly Role[];
  /** What narrows it down: "over $5,000", "that any reviewer has rejected". */
  readonly restrictions: readonly Frame[];
  /** What is told of it in passing: ", who then weighs it". */
  readonly sequels: readonly Frame[];
  readonly remarks: readonly Remark[];
}

/** "A and B" is both, and "A or B" is a choice. "Neither A nor B" is `nor`. */
export interface Coordination extends Wording {
  readonly kind: 'coordination';
  readonly conjunction: 'and' | 'or' | 'nor';
  readonly members: readonly (Mention | Measure)[];
}

export type RoleFiller = Mention | Measure | Coordination;

export interface Role extends Wording {
  /** `actor`, `object`, `recipient`, a state's `subject`, or a preposition. A passive has the roles of its active. */
  readonly name: string;
  /** What its preposition may mark. */
  readonly senses: readonly ClassOf<typeof PREPOSITIONS>[];
  readonly filler: RoleFiller;
}

export type Tense = 'order' | 'present' | 'past' | 'perfect' | 'progressive' | 'gerund' | 'infinitive' | 'participle';

/** `need` is "has to", whose denial forbids nothing. */
export type Modal = 'must' | 'shall' | 'will' | 'need' | 'should' | 'may' | 'can' | 'might' | 'would' | 'try' | 'want';

/**
 * `inside` is on "is in the bay". `listed` is on a value in a table's column, and `entry` on an entry of a glossary.
 * `sole` is an "only" before the subject.
 * `addressed` is on a clause inside an order, whose unsaid doer is the reader. `jointly` is on each verb of "must not
 * both raise and approve it", which forbids them together and neither alone.
 */
export type Mark =
  | Exclude<ClassOf<typeof ADVERBS>, 'plain' | 'manner'>
  | 'never'
  | 'either'
  | 'becoming'
  | 'each'
  | 'addressed'
  | 'sole'
  | 'jointly'
  | 'listed'
  | 'entry'
  | 'inside';

/** "Within 5 days of its receipt" */
export interface Deadline extends Wording {
  readonly limit: Amount;
  readonly from?: Frame;
}

/** What events, states and comparisons have in common. */
export interface Predication extends Wording {
  /** Its verb, or what a copula says. */
  readonly at: Span;
  readonly roles: readonly Role[];
  readonly tense: Tense;
  readonly modal?: Modal | undefined;
  readonly negated: boolean;
  readonly marks: readonly Mark[];
  /** "twice", "at most three times". "As often as she likes" has no bounds. */
  readonly times?: Measure | undefined;
  /** "for 20 minutes". With no bounds, it may take any time. */
  readonly duration?: Measure | undefined;
  /** "every 30 seconds". Its words are among the remarks too. */
  readonly period?: Measure;
  /** "ten days" before the event. Its words are among the remarks too. */
  readonly lead?: Measure;
  /** "a minute later" */
  readonly delay?: Measure;
  readonly deadline?: Deadline | undefined;
  /** What is said, asked or aimed at: "checks *whether it is signed*", "asks her *to sign it*". */
  readonly content?: ContentClause;
  readonly remarks: readonly Remark[];
}

export interface ContentClause extends Wording {
  readonly kind: 'that' | 'whether' | 'wh' | 'infinitive' | 'gerund';
  readonly frame: Frame;
}

export type VerbSense = ClassOf<typeof VERBS>;

/** "The clerk must pay it within 5 days." */
export interface Event extends Predication {
  readonly kind: 'event';
  /** In the infinitive, with its particle: "switch off". */
  readonly verb: string;
  readonly senses: readonly VerbSense[];
  readonly passive: boolean;
  /** What is done to its subject, if that cannot act: a form that "goes" to billing is sent. */
  readonly undergone?: string;
  /** The state that it leaves its object in: "keeps the heater *off*", "returns it *unpaid*". Also the answer of "votes *no*". */
  readonly result?: RoleFiller;
}

/** "is torn", "is in Auto mode", "is a member", "there is a queue" */
export interface State extends Predication {
  readonly kind: 'state';
  /** The adjective or the preposition. It is empty before a plain noun, and where something is only said to be there. */
  readonly predicate: string;
  readonly senses: readonly ClassOf<typeof ADJECTIVES>[];
  readonly value?: RoleFiller;
}

/** "is over $5k", "weighs 750 kg or less", "is above its limit" */
export interface Comparison extends Predication {
  readonly kind: 'comparison';
  readonly limit: Measure | { readonly kind: 'relative'; readonly operator: Operator; readonly to: RoleFiller };
}

/** A noun phrase in the place of a clause: "upon *receipt of the form*", "in case of *fire*". */
export interface Nominal extends Wording {
  readonly kind: 'nominal';
  readonly filler: RoleFiller;
}

/** A stretch that has a clear part to play, and was not understood. */
export interface Opaque extends Wording {
  readonly kind: 'opaque';
}

/** Besides the markers: "for each crate", "by pressing it", and a bare ", pressing it". */
export type Marker = ClassOf<typeof MARKERS> | 'for' | 'by' | 'with';

/** A frame under a condition, a time or a purpose. */
export interface Link extends Wording {
  readonly kind: 'link';
  readonly marker: Marker;
  readonly fronted: boolean;
  readonly main: Frame;
  readonly subordinate: Frame;
}

export interface Junction extends Wording {
  readonly kind: 'and' | 'or';
  readonly operands: readonly Frame[];
}

/** Where a lead-in stops short: the list after "If the book is damaged:" stands here. */
export interface Blank extends Wording {
  readonly kind: 'blank';
  /** What each item shares, where the lead-in stops before its verb: "The system shall:", "Do not:". */
  readonly stem?: Pick<Predication, 'roles' | 'modal' | 'negated'>;
}

export type Atom = Event | State | Comparison;
export type Frame = Atom | Nominal | Opaque | Link | Junction | Blank;

export type Cue = ClassOf<typeof CUES>;
export type Caption = ClassOf<typeof CAPTIONS>;

/** A sentence is one part, or several where a semicolon or a word such as "otherwise" turns the flow. */
export interface Part {
  readonly cues: readonly Cue[];
  /** Where the cues stand. */
  readonly opening: Span;
  readonly frame: Frame;
}

/** Signs of whether a sentence was read rightly. */
export interface Signals {
  readonly words: number;
  /** Words that were given another class than the parser's. */
  readonly retagged: number;
  /** The weight of what still makes no sense. */
  readonly faults: number;
  readonly margin: number;
  /** Verbs, subjects and objects on which the parser's arcs differ from the frames. */
  readonly disagreements: number;
}

export interface SentenceFrames {
  readonly parts: readonly Part[];
  /** What a few words before a colon say that it is. */
  readonly caption?: Caption;
  readonly mood: 'statement' | 'question' | 'open-question';
  /** It ends in a full stop. */
  readonly closed: boolean;
  /** It has a "must" or a "shall", so it asks for something even if it cannot be read. */
  readonly binding?: boolean;
  /** What it says of a list after it. */
  readonly leadIn?: 'ahead' | 'alternatives' | 'concurrent';
  /** What stood in brackets, or before a colon as a caption of no known kind. */
  readonly asides: readonly Wording[];
  readonly signals: Signals;
}
