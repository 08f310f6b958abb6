import { readDocument } from '../../src/documents/read.js';

/** A document's blocks as lines that a test can compare: sentences are parted by " | ". */
export function sketch(blocks, indent = '') {
  return blocks.flatMap((block) => {
    switch (block.kind) {
      case 'heading':
        return `${indent}${'#'.repeat(block.level)} ${block.number ? `<${block.number}> ` : ''}${block.title.text}`;
      case 'paragraph':
        return `${indent}${block.tag ? `<${block.tag}> ` : ''}${block.sentences.map(({ text }) => text).join(' | ')}`;
      case 'list':
        return block.items.flatMap((item) => {
          const [first = '', ...rest] = sketch(item.blocks, `${indent}  `);
          return [`${indent}[${item.number ?? '-'}] ${first.trimStart()}`, ...rest];
        });
      case 'table':
        return block.rows.map((row) => `${indent}{${row.map(({ text }) => text).join('}{')}}`);
      default:
        return `${indent}(code)`;
    }
  });
}

export const passagesOf = (blocks) =>
  blocks.flatMap(
    (block) =>
      block.title ??
      block.sentences ??
      block.rows?.flat() ??
      block.items?.flatMap((item) => passagesOf(item.blocks)) ??
      [],
  );

/** A file's sketch, and then its findings. */
export async function sketchOf(content, name) {
  const { blocks, findings = [] } = await readDocument(Buffer.from(await content), name);
  return [...sketch(blocks), ...findings.map(({ severity, message }) => `${severity}: ${message}`)];
}
