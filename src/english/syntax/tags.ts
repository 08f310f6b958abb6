export interface Tag {
  readonly id: number;
  readonly pos: string;
  readonly form: string;
  /** Shared by the tags of one universal part of speech, and by nouns and names. From 1 to 30. */
  readonly coarse: number;
  /** Shared by tags that build the same trees, so that one is no alternative to another. */
  readonly family: number;
}

/** A line for each coarse class, with commas between its families. The first form of a part of speech is its default. */
const TABLE = `NOUN:NN NOUN:NNS PROPN:NNP PROPN:NNPS
VERB:VB VERB:VBP,VERB:VBZ,VERB:VBD,VERB:VBN,VERB:VBG
AUX:VB AUX:VBP,AUX:VBZ,AUX:VBD,AUX:VBN,AUX:VBG,AUX:MD
PRON:PRP PRON:NN,PRON:PRP$,PRON:DT,PRON:WDT PRON:WP,PRON:EX
PART:TO,PART:RB,PART:POS
PUNCT:: PUNCT:. PUNCT:, PUNCT:-LRB- PUNCT:-RRB- PUNCT:\`\` PUNCT:''
ADJ
ADV
ADP
DET
NUM
CCONJ
SCONJ
INTJ
SYM
X`;

export const TAGS: readonly Tag[] = TABLE.split('\n')
  .flatMap((line, row) => line.split(/,(?=[A-Z])/).map((names) => ({ names, coarse: row + 1 })))
  .flatMap(({ names, coarse }, family) => names.split(' ').map((name) => ({ name, coarse, family })))
  .map(({ name, coarse, family }, id) => {
    const [pos = '', ...form] = name.split(':');
    return { id, pos, form: form.join(':'), coarse, family };
  });

/** The tag of what lies beyond either end of a sentence. */
export const NO_TAG: Tag = { id: TAGS.length, pos: '', form: '', coarse: 0, family: -1 };

export const tagOf = (pos: string, form: string): Tag =>
  TAGS.find((tag) => tag.pos === pos && tag.form === form) ?? TAGS.find((tag) => tag.pos === pos) ?? NO_TAG;

export const LABELS: readonly string[] = `dep root punct case nsubj nsubj:pass det advmod obj iobj amod obl obl:agent
  conj compound compound:prt mark nmod nmod:poss cc aux aux:pass cop advcl xcomp ccomp acl acl:relcl flat parataxis
  nummod appos discourse list expl fixed csubj vocative`.split(/\s+/);
