// Text that a file holds and that is not read as part of the procedure. None of it may go without a finding.
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';

/** What the author took out is a note. What the document's readers would see, and plainspec does not, is a warning. */
const OMISSIONS = {
  hidden: ['note', 'hidden text', 'unhide it if it is part of the procedure.'],
  struck: ['note', 'struck text', 'delete it, or take the line off if it still holds.'],
  deleted: ['note', 'a tracked deletion', 'accept or reject the change.'],
  comment: ['note', "a reviewer's comment", 'move it into the text if it is part of the procedure.'],
  conditional: ['note', 'text under a false condition', 'set the attribute in this file to have it read.'],
  drawing: ['note', 'a drawing made of characters', 'say in sentences any step that only it shows.'],
  margin: [
    'note',
    'what looks like a header, a footer or a watermark',
    'if it is a step, use the file that the PDF was made from.',
  ],
  footnote: ['warning', 'a footnote', 'move it into the text if it changes a step.'],
  turned: ['warning', 'text that runs another way than its page', 'use the file that the PDF was made from.'],
  object: ['warning', 'an embedded object', 'say in sentences any step that only it shows.'],
  field: ['warning', 'a field with no stored text', 'update the fields and save again, or type its text.'],
  include: ['warning', 'an included file', 'compile that file too, or paste its text here.'],
  markup: ['warning', 'text in markup that is broken or unknown', 'check how it is shown, and simplify the markup.'],
} as const;

export type Omission = keyof typeof OMISSIONS;

const QUOTED_LENGTH = 120;

export function omitted(omission: Omission, text: string, { start, end }: Span): Finding {
  const [severity, what, hint] = OMISSIONS[omission];
  const words = text.replace(/\s+/g, ' ').trim();
  const quoted = words.length > QUOTED_LENGTH ? `${words.slice(0, QUOTED_LENGTH)}…` : words;
  const message = `${what} is not read${quoted && `: "${quoted}"`}`;
  return { code: 'text-not-read', severity, message, span: { start, end }, hint };
}
