import { loadLibrary } from '../../src/assets/library.js';
import { loadModel } from '../../src/assets/model.js';
import { compile } from '../../src/compiler/compile.js';
import { readDocument } from '../../src/documents/read.js';

export const compiled = async (text, options = {}) =>
  compile(
    await readDocument(Buffer.from(text), 'manual.md'),
    { model: loadModel(), library: loadLibrary(), domains: [] },
    options,
  );

/** "It" could be either paper, and nothing in the steps says which. */
export const OPEN = 'The clerk receives a form and a receipt. The clerk signs it.';

/** The form is gone, so the second "it" is the receipt. */
export const FORCED =
  'The clerk prints a receipt and a form. The clerk shreds the form. The clerk sends it to billing.';

export const BROKEN = 'The clerk shreds the form. The clerk sends the form to billing.';

export const SIGNED = { sentence: 'The clerk signs it.', phrase: 'it' };
