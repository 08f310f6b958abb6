import { InputError } from '../source/finding.js';
import type { Span } from '../source/span.js';

export const fault = (text: string, span: Span, message: string, hint?: string): InputError =>
  new InputError(message, { text, span }, hint);
