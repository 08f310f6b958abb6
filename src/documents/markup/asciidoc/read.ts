import { MemoryLogger } from '@asciidoctor/core';
import type { Finding } from '../../../source/finding.js';
import { assemble } from '../../assemble.js';
import type { Document } from '../../document.js';
import { omitted } from '../../omissions.js';
import type { Part } from '../../parts.js';
import { Tracer } from '../tracer.js';
import { Blocks, type Node } from './blocks.js';
import { parse } from './parse.js';

/** Lines that only direct the parser: comments, attributes, block options and macros. */
const DIRECTIVE = /^\/\/|^:!?[\w-]+!?:|^\[.*\]$|^[\w-]+::\S*\[.*\]$|^```/;

/** Asciidoctor drops text without a word, so each line that gave nothing is looked at. */
function linesLeftOut(tracer: Tracer, header: number | undefined): Finding[] {
  const findings: Finding[] = [];
  let [conditions, inComment, inHeader, continued] = [0, false, false, false];
  for (let line = 1; line <= tracer.lines.count; line++) {
    const text = tracer.line(line).trim();
    if (/^\/{4,}$/.test(text)) inComment = !inComment;
    if (/^if(n?def::.*\[\]|eval::.*)$/.test(text)) conditions++;
    if (text.startsWith('endif::')) conditions--;
    inHeader = line === header || (inHeader && text !== '');
    const isConditional = /^ifn?def::.*\[.+\]$/.test(text);
    const isMarkup: boolean =
      inComment || (inHeader && !text.endsWith('.')) || continued || (DIRECTIVE.test(text) && !isConditional);
    continued = isMarkup && text.endsWith(' \\');
    if (!isMarkup) findings.push(...tracer.leftOut(line, conditions > 0 || isConditional ? 'conditional' : 'markup'));
  }
  return findings;
}

/** A listing or a comment that is never closed takes in the rest of the text. */
const unclosedBlocks = (logger: MemoryLogger, tracer: Tracer): Finding[] =>
  logger.getMessages().flatMap((message) => {
    const line = message.getSourceLocation()?.lineno ?? 1;
    const span = tracer.linesSpan(line, line);
    const rest = tracer.text.slice(span.end, span.end + 200);
    return /^unterminated (listing|literal|comment)/.test(message.getText()) ? omitted('markup', rest, span) : [];
  });

export async function readAsciidoc(text: string): Promise<Document> {
  const logger = new MemoryLogger();
  const root = await parse(text, logger);
  const tracer = new Tracer(text);
  const blocks = new Blocks(tracer);
  const header = root.header?.lineno ?? undefined;
  const title: Part[] = header ? [{ kind: 'heading', level: 1, words: blocks.words(root.header?.title, header) }] : [];
  const document = assemble(text, [...title, ...(await blocks.children(root as Node, 0))]);
  return {
    ...document,
    findings: [...document.findings, ...linesLeftOut(tracer, header), ...unclosedBlocks(logger, tracer)],
  };
}
