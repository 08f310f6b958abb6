import { assemble } from '../../assemble.js';
import type { Document } from '../../document.js';
import { checkDepth } from '../depth.js';
import { Tracer } from '../tracer.js';
import { Blocks } from './blocks.js';
import { parse } from './parse.js';

/** Lines that only direct the parser: the first of a directive, its options, and a label on a line of its own. */
const DIRECTIVE = /^(?:\S+ +)?\.\. |^:[\w-]+:|^\(?\w+[.)]$|^\S*>`_+\S?$/;

export function readRst(text: string): Document {
  checkDepth(text);
  const nodes = parse(text);
  const tracer = new Tracer(text);
  const document = assemble(text, new Blocks(nodes, tracer).all(nodes, 0));
  // The library may drop part of a malformed table without a word.
  const lines = Array.from({ length: tracer.lines.count }, (_, i) => i + 1);
  const lost = lines.flatMap((line) =>
    DIRECTIVE.test(tracer.line(line).trim()) ? [] : tracer.leftOut(line, 'markup'),
  );
  return { ...document, findings: [...document.findings, ...lost] };
}
