// Small Word, ODT and PDF files, built from their formats' plainest parts.
import JSZip from 'jszip';

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<w:') ? content : run(content)}</w:p>`;
export const heading = (text, level) => paragraph(text, `<w:pStyle w:val="H${level}"/>`);
/** List 1 is numbered and list 2 has bullets. */
export const item = (text, list = 1, level = 0) =>
  paragraph(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`);
export const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

export const zipped = (parts) =>
  Object.entries(parts)
    .reduce((zip, [name, content]) => zip.file(name, content), new JSZip())
    .generateAsync({ type: 'nodebuffer', compression: 'DEFLATE', compressionOptions: { level: 1 } });

export const level = (depth, format, more = '') =>
  `<w:lvl w:ilvl="${depth}"><w:numFmt w:val="${format}"/>${more}</w:lvl>`;
export const list = (id, ...levels) => `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
export const num = (id, list, more = '') => `<w:num w:numId="${id}"><w:abstractNumId w:val="${list}"/>${more}</w:num>`;
export const style = (id, more) => `<w:style w:styleId="${id}">${more}</w:style>`;

const STYLES = [1, 2].map((n) => style(`H${n}`, `<w:name w:val="heading ${n}"/>`));
const LISTS = [
  list(0, level(0, 'decimal'), level(1, 'lowerLetter'), level(2, 'lowerRoman')),
  list(1, level(0, 'bullet'), level(1, 'bullet')),
  num(1, 0),
  num(2, 1),
];

export const wordFileWith = ({ styles = [], lists = LISTS }, ...body) =>
  zipped({
    'word/document.xml': `<w:document ${W}><w:body>${body.join('')}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${W}>${[...STYLES, ...styles].join('')}</w:styles>`,
    'word/numbering.xml': `<w:numbering ${W}>${lists.join('')}</w:numbering>`,
  });

export const wordFile = (...body) => wordFileWith({}, ...body);

export const odtFile = (body, styles = '') =>
  zipped({
    'content.xml': `<document-content><automatic-styles>${styles}</automatic-styles><body><text>${body}</text></body></document-content>`,
  });

const JAPANESE = `<< /Type /Font /Subtype /Type0 /BaseFont /M /Encoding /UniJIS-UCS2-H /DescendantFonts [<< /Subtype /CIDFontType0 /BaseFont /M
  /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> /FontDescriptor << /FontName /M /Flags 6 >> >>] >>`;

/** A page is a list of [x, y, text, size], and of operators. Font `C` is Courier, `J` needs one of Adobe's character maps, and `I` is a picture. */
export function pdfFile(pages, trailer = '') {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
    ...pages.flatMap((strings, i) => {
      const content = strings
        .map((one) => {
          if (typeof one === 'string') return one;
          const [x, y, text, size = 10] = one;
          return `BT /F ${size} Tf ${x} ${y} Td (${text.replace(/[()\\]/g, '\\$&')}) Tj ET`;
        })
        .join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R /C << /Type /Font /Subtype /Type1 /BaseFont /Courier >> /J ${JAPANESE} >> /XObject << /I ${4 + 2 * pages.length} 0 R >> >> /Contents ${5 + 2 * i} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
    '<< /Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8 /Length 1 >>\nstream\nx\nendstream',
  ];
  let file = '%PDF-1.4\n';
  let references = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    references += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + references + end, 'latin1');
}
