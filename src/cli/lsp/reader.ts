// Reads an editor's text, with the answers and domain files that are on the disk. Each thread has its own memory.
import { resolve } from 'node:path';
import { formalNotationOf } from '../../analyses/notation.js';
import { loadLibrary } from '../../assets/library.js';
import { loadModel } from '../../assets/model.js';
import { type Compilation, compile } from '../../compiler/compile.js';
import type { Document } from '../../documents/document.js';
import type { Annotations } from '../../editor/annotations.js';
import { annotateEnglish } from '../../editor/english.js';
import { SentenceMemory } from '../../editor/memory.js';
import { annotatePspec } from '../../editor/pspec.js';
import type { Finding } from '../../source/finding.js';
import { Lines } from '../../source/position.js';
import { withAnswers } from '../answers.js';
import { loadDomains } from '../domains.js';
import { blame } from '../failure.js';
import { openDocument } from '../open.js';
import type { ReadingOptions } from '../options.js';

export type ServerOptions = Omit<ReadingOptions, 'format'>;

export interface Job {
  readonly path: string;
  readonly text: string;
  readonly options: ServerOptions;
}

const memory = new SentenceMemory();

export interface Compilable {
  readonly document: Document;
  /** Compiles the document, or some of its blocks. */
  compilePart(part: Document): Compilation;
}

export async function compilableOf({ path, text, options }: Job): Promise<Compilable> {
  const opened = await openDocument(path, options, Buffer.from(text));
  const domains = await loadDomains(opened.domains);
  const read = memory.readerFor(domains);
  return {
    document: opened.document,
    compilePart: (part) =>
      withAnswers(opened.answers, (answers) =>
        compile(
          part,
          { model: loadModel(), library: loadLibrary(), domains },
          { strict: options.strict, answers, read },
        ),
      ),
  };
}

/** What would stop a command is the text's one finding. If the trouble is in another file, it stands at the top. */
export function refusalOf(error: unknown, { path, text }: Job): Annotations {
  const { file, message, place, hint } = blame(path, error);
  const line = place ? `:${new Lines(place.text).positionOf(place.span.start).line}` : '';
  const finding: Finding = {
    code: 'unreadable',
    severity: 'error',
    message: file === path ? message : `${file}${line}: ${message}`,
    span: (file === path && place?.span) || { start: 0, end: 0 },
    hint,
  };
  return { text, findings: [finding], notes: [], links: [], fixes: [] };
}

/** A domain file rests only on those before it. */
async function annotateFormal({ path, text, options: { domain = [] } }: Job): Promise<Annotations> {
  const own = domain.findIndex((file) => resolve(file) === path);
  return annotatePspec(text, [loadLibrary(), ...(await loadDomains(own < 0 ? domain : domain.slice(0, own)))]);
}

export default async function annotate(job: Job): Promise<Annotations> {
  try {
    if (formalNotationOf(job.path)) return await annotateFormal(job);
    const { document, compilePart } = await compilableOf(job);
    return annotateEnglish(compilePart(document));
  } catch (error) {
    return refusalOf(error, job);
  }
}
