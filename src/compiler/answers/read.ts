import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { InputError } from '../../source/finding.js';
import type { Span } from '../../source/span.js';
import type { Answer, AnswerError, Reading } from './answer.js';

export interface AnswersFile {
  readonly answers: readonly Answer[];
  /** The file with its comments, in a layout that lets an entry be added at its end. */
  readonly text: string;
  /** The same error, at its place in the file. */
  locate(error: AnswerError): InputError;
}

const HINT =
  'an entry starts with `- sentence:`, and has `phrase` and `means`, or one of `accept`, `reads`, `spec` and `use`.';

type Refuse = (message: string, node: unknown) => never;

const CORRECTING = ['reads', 'spec', 'use'];

function spanOf(node: unknown): Span {
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  return { start, end };
}

const pairOf = ({ items }: YAMLMap, name: string): YAMLMap['items'][number] | undefined =>
  items.findLast(({ key }) => String(key).toLowerCase() === name);

function wordsUnder(entry: YAMLMap, name: string, refuse: Refuse): string | undefined {
  const pair = pairOf(entry, name);
  const words = isScalar(pair?.value) ? String(pair.value.value ?? '').trim() : '';
  return pair && (words || refuse(`\`${name}\` needs some words as its value`, pair.key));
}

function readingOf(entry: YAMLMap, refuse: Refuse): Reading {
  const [key, second] = CORRECTING.filter((name) => pairOf(entry, name));
  const wanted = pairOf(entry, 'phrase') ? '`means`' : '`means`, `accept`, `reads`, `spec` or `use`';
  if (!key) return refuse(`this entry has no ${wanted}`, entry);
  if (second) refuse(`this entry has both \`${key}\` and \`${second}\``, entry);
  const words = wordsUnder(entry, key, refuse) ?? '';
  if (key !== 'use') return key === 'reads' ? { reads: words } : { spec: words };
  return words.toLowerCase() === 'commentary'
    ? { use: 'commentary' }
    : refuse('`use` can only be `commentary`', pairOf(entry, key)?.value);
}

/** Other keys are the user's own, such as a `why`. */
function answerOf(entry: unknown, refuse: Refuse): Answer {
  if (!isMap(entry)) return refuse('this is not an entry', entry);
  const [sentence, phrase, means, accept, nth, by] = ['sentence', 'phrase', 'means', 'accept', 'occurrence', 'by'].map(
    (name) => wordsUnder(entry, name, refuse),
  );
  if (nth && !/^[1-9]\d*$/.test(nth))
    refuse('`occurrence` must be a number from 1', pairOf(entry, 'occurrence')?.value);
  if (!sentence) return refuse('this entry has no `sentence`', entry);
  if (accept && means) refuse('this entry has both `accept` and `means`', entry);
  const [occurrence, credit] = [nth ? { occurrence: Number(nth) } : {}, by ? { by } : {}];
  if (accept) return { sentence, ...occurrence, accept: accept.toLowerCase() };
  if (!means) return { sentence, ...occurrence, ...readingOf(entry, refuse), ...credit };
  return { sentence, phrase: phrase ?? refuse('this entry has no `phrase`', entry), ...occurrence, means, ...credit };
}

/** A block indents each line of a `spec`, and quotes may escape it. Where its line stands unchanged, the place is exact. */
function placeOf({ place }: AnswerError, entry: unknown, text: string): Span {
  const whole = spanOf(place && isMap(entry) ? pairOf(entry, 'spec')?.value : entry);
  if (!place) return whole;
  const from = place.text.slice(0, place.span.start).lastIndexOf('\n') + 1;
  const [line = ''] = place.text.slice(from).split('\n');
  const earlier = line ? place.text.slice(0, from).split(line).length - 1 : 0;
  const pieces = text.slice(whole.start, whole.end).split(line);
  if (!line || pieces.length < earlier + 2) return whole;
  const start = whole.start + pieces.slice(0, earlier + 1).join(line).length - from;
  return { start: start + place.span.start, end: start + Math.min(place.span.end, from + line.length) };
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
    throw new InputError(message, { text, span: spanOf(node) }, HINT);
  };
  const { contents } = yaml;
  const isEmpty = contents === null || (isScalar(contents) && !contents.value);
  const list = isEmpty ? undefined : isSeq(contents) ? contents : refuse('it is not a list of answers', contents);
  const answers = list?.items.map((entry) => answerOf(entry, refuse)) ?? [];
  const locate = (wrong: AnswerError): InputError => {
    const span = placeOf(wrong, list?.items[answers.indexOf(wrong.answer)], text);
    return new InputError(wrong.message, { text, span }, wrong.hint);
  };
  return { answers, text: extensible(text, yaml, list), locate };
}
