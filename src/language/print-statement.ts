import type { Span } from '../source/span.js';
import { printExpression as show } from './print-expression.js';
import type { Body, Call, Statement } from './tree.js';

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

function opening(statement: Statement, text: string): Line[] {
  const notes = statement.annotations.map((note) => ` @ ${JSON.stringify(note)}`).join('');
  const { comments, span, id } = statement;
  return [...commentLines(comments, span), { text: text + notes, span, statement: id }];
}

const divided = (bodies: readonly Body[], word: string): Line[] =>
  bodies.flatMap((body, i) => (i === 0 ? bodyLines(body) : [{ text: word }, ...bodyLines(body)]));

const elseLines = (body: Body): Line[] => (body.length === 0 ? [] : [{ text: 'else' }, ...bodyLines(body)]);

function ifLines(statement: Extract<Statement, { kind: 'if' }>, word: string): Line[] {
  const [only, ...others] = statement.otherwise;
  return [
    ...opening(statement, `${word} ${show(statement.condition)} then`),
    ...bodyLines(statement.body),
    ...(only?.kind === 'if' && others.length === 0
      ? ifLines(only, 'else if')
      : [...elseLines(statement.otherwise), END]),
  ];
}

function callText({ name, args, extras, again }: Call): string {
  // Without parentheses, `by -x` would read as a subtraction.
  const labelled = extras.map(({ word, value }) => `${word} ${show(value).replace(/^-\D.*/s, '($&)')}`);
  return `${name}(${[...args.map(show), ...labelled].join(', ')})${again ? ' again' : ''}`;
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
      return block(`whenever ${show(statement.pattern)} do`, bodyLines(statement.body));
    case 'for-all':
      return block(`for all ${show(statement.pattern)} do`, bodyLines(statement.body));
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
