// Annotations in the terms of the Language Server Protocol.
import {
  type CodeAction,
  CodeActionKind,
  type Diagnostic,
  DiagnosticSeverity,
  type Hover,
  type Location,
  MarkupKind,
  type Position,
  type Range,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Finding } from '../source/finding.js';
import type { Span } from '../source/span.js';
import type { Annotations, Note } from './annotations.js';

/** Its arguments are a document's URI and an entry for its answers file. */
export const SAVE_ANSWER = 'plainspec.saveAnswer';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
} as const;

const linesOf = (text: string): TextDocument => TextDocument.create('', '', 0, text);

const rangeOf = (lines: TextDocument, { start, end }: Span): Range => ({
  start: lines.positionAt(start),
  end: lines.positionAt(end),
});

export function diagnosticsOf(uri: string, text: string, findings: readonly Finding[]): Diagnostic[] {
  const lines = linesOf(text);
  return findings.map(({ code, severity, message, span, related = [], hint }) => ({
    source: 'plainspec',
    code,
    severity: SEVERITIES[severity],
    range: rangeOf(lines, span),
    message: hint ? `${message}\nhint: ${hint}` : message,
    relatedInformation: related.map((one) => ({
      location: { uri, range: rangeOf(lines, one.span) },
      message: one.message,
    })),
  }));
}

function itemsAt<Item extends { readonly span: Span }>(items: readonly Item[], offset: number): Item[] {
  return items.filter(({ span }) => span.start <= offset && offset < span.end);
}

/** Inside a fence that nothing in it can close, a document's words are never taken for Markdown. */
function fenced({ language, lines }: Note): string {
  const body = lines.join('\n');
  const fence = (body.match(/`{3,}/g) ?? []).reduce((longest, run) => (run < longest ? longest : `${run}\``), '```');
  return `${fence}${language}\n${body}\n${fence}`;
}

export function hoverAt({ text, notes }: Annotations, position: Position): Hover | null {
  const lines = linesOf(text);
  const all = itemsAt(notes, lines.offsetAt(position));
  if (!all[0]) return null;
  return {
    contents: { kind: MarkupKind.Markdown, value: all.map(fenced).join('\n') },
    range: rangeOf(lines, all[0].span),
  };
}

/** In "her form", "her" has a link of its own, and the narrowest wins. */
export function definitionsAt(uri: string, { text, links }: Annotations, position: Position): Location[] {
  const lines = linesOf(text);
  const [link] = itemsAt(links, lines.offsetAt(position))
    .filter(({ targets }) => targets.length > 0)
    .sort(({ span: a }, { span: b }) => a.end - a.start - (b.end - b.start));
  return link?.targets.map((target) => ({ uri, range: rangeOf(lines, target) })) ?? [];
}

/** A text that is not yet a file has nowhere to keep answers. */
export function actionsIn(uri: string, { text, fixes }: Annotations, range: Range): CodeAction[] {
  const lines = linesOf(text);
  const [start, end] = [lines.offsetAt(range.start), lines.offsetAt(range.end)];
  return fixes
    .filter((fix) => fix.span.start <= end && start <= fix.span.end && ('words' in fix || uri.startsWith('file:')))
    .map((fix) => ({
      title: fix.title,
      kind: CodeActionKind.QuickFix,
      ...('words' in fix
        ? { edit: { changes: { [uri]: [{ range: rangeOf(lines, fix.span), newText: fix.words }] } } }
        : { command: { title: fix.title, command: SAVE_ANSWER, arguments: [uri, fix.answer] } }),
    }));
}
