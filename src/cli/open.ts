// The one way in which every command opens a document and compiles it.

import { loadLibrary } from '../assets/library.js';
import type { AnswersFile } from '../compiler/answers/read.js';
import type { Compilation } from '../compiler/compile.js';
import type { Result } from '../compiler/result.js';
import type { Document } from '../documents/document.js';
import { isMarkdown, readDocument } from '../documents/read.js';
import { type Budget, under } from '../machine/budget.js';
import { counted } from '../source/counted.js';
import { inert } from '../source/inert.js';
import { loadAnswers, withAnswers } from './answers.js';
import { domainsNamedIn, loadDomains } from './domains.js';
import { EXIT } from './exit.js';
import { readBytes } from './files.js';
import { requireEnglish } from './notation.js';
import type { ReadingOptions } from './options.js';

export interface Opened {
  readonly document: Document;
  /** The paths of its domain files, in the order in which they are read. */
  readonly domains: readonly string[];
  readonly answers: AnswersFile;
}

export async function openDocument(
  path: string,
  options: Pick<ReadingOptions, 'domain'>,
  bytes?: Uint8Array,
): Promise<Opened> {
  requireEnglish(path);
  const document = await readDocument(bytes ?? (await readBytes(path)), path);
  const named = isMarkdown(path) ? await domainsNamedIn(document.text, path) : [];
  return { document, domains: [...(options.domain ?? []), ...named], answers: await loadAnswers(path) };
}

/** The English model is loaded last, so that a refusal does not wait for it. */
export async function compileOpened(
  opened: Opened,
  { strict }: Pick<ReadingOptions, 'strict'>,
  budget?: Budget,
): Promise<Compilation> {
  const domains = await loadDomains(opened.domains);
  const [{ compile }, { loadModel }] = await Promise.all([
    import('../compiler/compile.js'),
    import('../assets/model.js'),
  ]);
  return under(budget, () =>
    withAnswers(opened.answers, (answers) =>
      compile(opened.document, { model: loadModel(), library: loadLibrary(), domains }, { strict, answers }),
    ),
  );
}

/** For a command that does not print findings: it says that there are errors, and where to see them. */
export function exitCodeOf(file: string, { findings }: Result): number {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (errors)
    process.stderr.write(`${inert(file)} has ${counted(errors, 'error')}, which \`plainspec compile\` shows.\n`);
  return errors ? EXIT.faulty : EXIT.done;
}
