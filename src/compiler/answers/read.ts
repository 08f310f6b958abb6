import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, type YAMLSeq } from 'yaml';
import { InputError } from '../../source/finding.js';
import type { Answer } from './answer.js';

export interface AnswersFile {
  readonly answers: readonly Answer[];
  /** The file with its comments, in a layout that lets an entry be added at its end. */
  readonly text: string;
}

const HINT = 'an entry starts with `- sentence:`, and has either `phrase` and `means`, or `accept`.';

type Refuse = (message: string, node: unknown) => never;

/** Other keys are the user's own, such as a `why`. */
const KEYS = ['sentence', 'phrase', 'means', 'accept', 'occurrence', 'by'];

function answerOf(entry: unknown, refuse: Refuse): Answer {
  if (!isMap(entry)) return refuse('this is not an entry', entry);
  const fields = new Map<string, string>();
  for (const { key, value } of entry.items) {
    const name = String(key).toLowerCase();
    if (!KEYS.includes(name)) continue;
    const words = isScalar(value) ? String(value.value ?? '').trim() : '';
    if (!words) refuse(`\`${name}\` needs some words as its value`, key);
    if (name === 'occurrence' && !/^[1-9]\d*$/.test(words)) refuse('`occurrence` must be a number from 1', value);
    fields.set(name, words);
  }
  const needed = (name: string): string => fields.get(name) ?? refuse(`this entry has no \`${name}\``, entry);
  const [sentence, accept, occurrence, by] = [
    needed('sentence'),
    ...['accept', 'occurrence', 'by'].map((name) => fields.get(name)),
  ];
  if (accept && fields.has('means')) refuse('this entry has both `accept` and `means`', entry);
  if (accept) return { sentence, accept: accept.toLowerCase() };
  return {
    sentence,
    phrase: needed('phrase'),
    ...(occurrence && { occurrence: Number(occurrence) }),
    means: needed('means'),
    ...(by && { by }),
  };
}

/** Only a list that is indented, in brackets or closed by `...` is laid out anew. */
function extensible(text: string, yaml: Document, list: YAMLSeq | undefined): string {
  const isOpen = !list || (!list.flow && /^(.*[\r\n])?$/s.test(text.slice(0, list.range?.[0])));
  if (isOpen && !yaml.directives?.docEnd) return text;
  if (!list?.items.length) return (text.match(/#.*/g) ?? []).map((comment) => `${comment}\n`).join('');
  list.flow = false;
  if (yaml.directives) yaml.directives.docEnd = false;
  return yaml.toString({ lineWidth: 0 });
}

export function readAnswers(saved: string): AnswersFile {
  // The YAML reader takes neither a lone CR for a line's end, nor a pasted no-break space for a space.
  const text = saved.replace(/\r(?!\n)/g, '\n').replaceAll('\u00a0', ' ');
  // In the failsafe schema every value is a string, so `means: no` is a word.
  const yaml = parseDocument(text, { schema: 'failsafe', prettyErrors: false });
  const [error] = yaml.errors;
  if (error) {
    const place = { text, span: { start: error.pos[0], end: error.pos[1] } };
    const hint = 'line the keys of an entry up, and put quotes round a value that holds ": " or starts with a sign.';
    throw new InputError(`it is not valid YAML: ${error.message}`, place, hint);
  }
  const refuse: Refuse = (message, node) => {
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    throw new InputError(message, { text, span: { start, end } }, HINT);
  };
  const { contents } = yaml;
  const isEmpty = contents === null || (isScalar(contents) && !contents.value);
  const list = isEmpty ? undefined : isSeq(contents) ? contents : refuse('it is not a list of answers', contents);
  return { answers: list?.items.map((entry) => answerOf(entry, refuse)) ?? [], text: extensible(text, yaml, list) };
}
