import type { Span } from '../source/span.js';
import { printDuration, printQuantity, printExpression as show } from './print-expression.js';
import type { Await, Body, Call, Demon, Invocation, Statement } from './tree.js';

/** A printed line, with the source of what it states and the id of the statement that it opens. */
export interface Line {
  readonly text: string;
  readonly span?: Span;
  readonly statement?: number;
}

export const indented = (lines: readonly Line[]): Line[] => lines.map((line) => ({ ...line, text: `  ${line.text}` }));

export const commentLines = (comments: readonly string[], span: Span): Line[] =>
  comments.flatMap((comment) => comment.split(/\r\n?|\n/)).map((text) => ({ text: text ? `# ${text}` : '#', span }));

export const bodyLines = (body: Body): Line[] =>
  indented(body.length === 0 ? [{ text: 'nothing' }] : body.flatMap(statementLines));

export const END: Line = { text: 'end' };

export const doubtsText = (unread: readonly string[] = []): string =>
  unread.map((words) => ` @ unread ${JSON.stringify(words)}`).join('');

function opening(statement: Statement, text: string, tail = ''): Line[] {
  const { comments, span, id, force, annotations, unread } = statement;
  const notes = annotations.map((note) => ` @ ${JSON.stringify(note)}`).join('') + doubtsText(unread);
  return [
    ...commentLines(comments, span),
    { text: (force ? `${force} ` : '') + text + notes + tail, span, statement: id },
  ];
}

const divided = (bodies: readonly Body[], word: string): Line[] =>
  bodies.flatMap((body, i) => (i === 0 ? bodyLines(body) : [{ text: word }, ...bodyLines(body)]));

const elseLines = (body: Body): Line[] => (body.length === 0 ? [] : [{ text: 'else' }, ...bodyLines(body)]);

function ifLines(statement: Extract<Statement, { kind: 'if' }>, word: string): Line[] {
  const [only, ...others] = statement.otherwise;
  return [
    ...opening(statement, `${word} ${show(statement.condition)} then`),
    ...bodyLines(statement.body),
    ...(only?.kind === 'if' && !only.force && others.length === 0
      ? ifLines(only, 'else if')
      : [...elseLines(statement.otherwise), END]),
  ];
}

export function invocationText({ name, args, extras }: Invocation): string {
  // Without parentheses, `times f(x)` would read as a value under the word `times`.
  const plain = args.map((arg) => show(arg).replace(/^(every|some|ever|being|times|unknown) .*/s, '($&)'));
  // Without parentheses, `by -x` would read as a subtraction.
  const labelled = extras.map(({ word, value }) => `${word} ${show(value).replace(/^-\D.*/s, '($&)')}`);
  return `${name}(${[...plain, ...labelled].join(', ')})`;
}

const callText = (call: Call): string =>
  invocationText(call) + (call.again ? ' again' : '') + (call.takes ? ` takes ${printDuration(call.takes)}` : '');

const demonText = ({ reaction, pattern, guard }: Demon): string =>
  `${reaction ? 'on' : 'whenever'} ${show(pattern)}${guard ? ` while ${show(guard)}` : ''} do`;

function awaitLines(statement: Await): Line[] {
  const { pattern, within, otherwise } = statement;
  const text = `await ${show(pattern)}${within ? ` within ${printQuantity(within)}` : ''}`;
  return otherwise ? [...opening(statement, text, ' else'), ...bodyLines(otherwise), END] : opening(statement, text);
}

export function statementLines(statement: Statement): Line[] {
  const block = (text: string, inner: readonly Line[], last = END): Line[] => [
    ...opening(statement, text),
    ...inner,
    last,
  ];
  switch (statement.kind) {
    case 'call':
      return opening(statement, callText(statement));
    case 'if':
      return ifLines(statement, 'if');
    case 'whenever':
      return block(demonText(statement), bodyLines(statement.body));
    case 'for-all':
      return block(
        `for all ${show(statement.pattern)}${statement.parallel ? ' in parallel' : ''} do`,
        bodyLines(statement.body),
      );
    case 'atomic':
      return block('atomic', bodyLines(statement.body));
    case 'await':
      return awaitLines(statement);
    case 'wait':
      return opening(statement, `wait ${printDuration(statement.duration)}`);
    case 'let':
      return opening(statement, `let ${statement.name} = ${show(statement.value)}`);
    case 'case': {
      const arms = statement.arms.flatMap(({ comments, condition, body }) => [
        ...commentLines(comments, condition.span),
        { text: `when ${show(condition)} then`, span: condition.span },
        ...bodyLines(body),
      ]);
      return block(`case ${show(statement.subject)}`, indented([...arms, ...elseLines(statement.otherwise)]));
    }
    case 'choose':
      return block(statement.actor ? `choose by ${show(statement.actor)}` : 'choose', divided(statement.options, 'or'));
    case 'parallel':
      return block('parallel', divided(statement.branches, 'and'));
    case 'repeat': {
      const { body, until } = statement;
      return block('repeat', bodyLines(body), { text: `until ${show(until)}`, span: until.span });
    }
    case 'create':
    case 'destroy':
      return opening(statement, `${statement.kind} ${show(statement.object)}`);
    case 'set':
      return opening(statement, `set ${show(statement.target)} = ${show(statement.value)}`);
    case 'label':
      return opening(statement, `${statement.label}:`);
    case 'resume':
      return opening(statement, `resume at ${statement.label}`);
    case 'stop':
      return opening(statement, 'stop');
    case 'unknown': {
      const about = statement.mentions.length === 0 ? '' : ` about ${statement.mentions.map(show).join(', ')}`;
      return opening(statement, `unknown ${JSON.stringify(statement.text)}${about}`);
    }
    default:
      return opening(statement, `${statement.kind} ${show(statement.pattern)}`);
  }
}
