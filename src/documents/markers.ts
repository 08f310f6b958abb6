import { LIST_INDENT } from './parts.js';

export interface Marker {
  /** Items of one list share a style. An extension is "3a"; "1.1" and "3a1" are dotted. */
  readonly style: 'bullet' | 'decimal' | 'step' | 'dotted' | 'extension' | 'letter' | 'roman';
  readonly number?: string;
  /** How much of the line it takes, with the space after it. */
  readonly length: number;
}

const BULLET =
  /^(?:(?:[-*+–—]|o(?=\t|\s\s|\s[A-Z]))\s+|[•◦▪▫‣⁃●○■□·➢➤►→✓☐☑\uf0a7\uf0b7]\s*)(?:\[[ xX]\]\s+)?|^\[[ xX]\]\s+/;
const STEP = /^step\s+(\d{1,3}(?:\.\d{1,3})*[a-z]?)\s*(?:[:)]|\.(?!\d)|\s[-–—]|$)\s*/i;
const LABEL = String.raw`\d{1,3}(?:\.\d{1,3}){0,6}(?:\.?[a-z](?:\.?\d{1,2}[a-z]?)?)?|\*[a-z]\d?|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5}`;
const NUMBERED = [
  /^\((\d{1,2}-?[a-zA-Z])\)\s+/,
  new RegExp(String.raw`^\(\s?(${LABEL})\s?\)\s+`),
  new RegExp(String.raw`^(${LABEL})(?:\.\)|\s?[.)])\s+`),
  /^(\d{1,3})(?:[.)](?=\p{Lu}\p{Ll})|:\s+|\s[-–]\s+(?=\p{Lu})|\t\s*)/u,
  /^(\d{1,3}(?:\.\d{1,3}){1,6}|\d{1,2}[a-z]\d{0,2}):?\s+(?=\p{Lu}(?:\p{Ll}|\p{Lu}{3}|\s))/u,
];

function styleOf(number: string): Marker['style'] {
  if (/^\d+$/.test(number)) return 'decimal';
  if (/^[\d*]/.test(number)) return /[a-z]$/.test(number) ? 'extension' : 'dotted';
  return /^(i|[ivx]{2,})$/i.test(number) ? 'roman' : 'letter';
}

function numberOf(text: string): Marker | undefined {
  const step = STEP.exec(text);
  if (step) return { style: 'step', number: step[1], length: step[0].length };
  for (const pattern of NUMBERED) {
    const [whole, label] = pattern.exec(text) ?? [];
    if (!whole || !label) continue;
    const number = label.replace(/\.(?=[a-z])|(?<=[a-z])\.|-/g, '').toLowerCase();
    return { style: styleOf(number), number, length: whole.length };
  }
  return undefined;
}

/** A number after a bullet, as use cases are written in Markdown, is the marker. */
export function markerOf(text: string): Marker | undefined {
  const bullet = BULLET.exec(text)?.[0].length ?? 0;
  const number = numberOf(text.slice(bullet));
  if (number && !(bullet && /^[A-Z]\./.test(text.slice(bullet)))) return { ...number, length: bullet + number.length };
  return bullet ? { style: 'bullet', length: bullet } : undefined;
}

/** The marker that an automatic label stands for. Its form may be any that the author set: "[3]", "Task 3", "3 –". */
export function labelMarker(label: string): Marker {
  const known = markerOf(`${label} Aa`);
  const number =
    known?.number ??
    label
      .match(/[a-z\d]+(?:\.[a-z\d]+)*/gi)
      ?.at(-1)
      ?.toLowerCase();
  if (!number) return { style: 'bullet', length: LIST_INDENT };
  return { style: known?.number ? known.style : styleOf(number), number, length: LIST_INDENT };
}

const ID = String.raw`[A-Z]{1,8}(?:[-_.][A-Z]{1,12}){0,4}[-_.]?\d{1,6}(?:[-_.]\d{1,6}){0,5}[a-z]?`;
const TAGS = [
  new RegExp(String.raw`^[[(](${ID})[\])]:?\s+`),
  new RegExp(String.raw`^(${ID})(?:[:.)]|\s[-–—])\s+`),
  /^([A-Z]\.\d{1,2})\s+(?=(?:In|At|During|He|She|It|They)\s)/,
  // With nothing to set it off, "S3 Buckets" must not be taken for one.
  new RegExp(String.raw`^(${ID})\s+(?=(?:The|An?|Each|Every|All|No|If|When|Whenever|While|Where|Upon|On|After)\s)`),
  new RegExp(String.raw`^(?=\S*[-_.])(${ID})\s+(?=\p{Lu}.{0,300}\b(?:shall|must|should|SHALL|MUST)\b)`, 'u'),
  /^((?:Requirement|REQ|Req) \d{1,6}(?:\.\d{1,6}){0,5})[:.]\s+/,
];

export function tagOf(text: string): { readonly tag: string; readonly length: number } | undefined {
  for (const pattern of TAGS) {
    const [whole, tag] = pattern.exec(text) ?? [];
    if (whole && tag) return { tag, length: whole.length };
  }
  return undefined;
}
