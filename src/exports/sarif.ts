// Findings as SARIF 2.1.0, which code hosts show on a pull request.
import type { Result } from '../compiler/result.js';
import type { Finding } from '../source/finding.js';
import { Lines } from '../source/position.js';
import type { Span } from '../source/span.js';
import { ruleFor } from './sarif-rules.js';

export interface SarifResult {
  readonly ruleId: string;
  readonly level: Finding['severity'];
  readonly message: object;
  readonly locations: readonly object[];
  readonly relatedLocations?: readonly object[];
}

/** A file that could not be compiled. */
export interface Refusal {
  readonly uri: string;
  readonly message: string;
}

/** In a message, brackets would make a link and braces a placeholder. */
const escaped = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');

const messageOf = (text: string): object => ({ text: escaped(text) });

/** A code host shows a related place only if the message links to it. */
function linkedMessage({ message, hint, related = [] }: Finding): object {
  const links = related.map((one, i) => ` See: [${escaped(one.message)}](${i + 1}).`).join('');
  return { text: `${escaped(message)}.${links}${hint ? ` Hint: ${escaped(hint)}` : ''}` };
}

export function sarifResults({ text, findings }: Result, uri: string): SarifResult[] {
  const lines = new Lines(text);
  const locate = ({ start, end }: Span): object => {
    const [from, to] = [lines.positionOf(start), lines.positionOf(end)];
    const region = { startLine: from.line, startColumn: from.column, endLine: to.line, endColumn: to.column };
    return { physicalLocation: { artifactLocation: { uri }, region } };
  };
  return findings.map((finding) => ({
    ruleId: finding.code,
    level: finding.severity,
    message: linkedMessage(finding),
    locations: [locate(finding.span)],
    relatedLocations: finding.related?.map((one, i) => ({
      id: i + 1,
      ...locate(one.span),
      message: messageOf(one.message),
    })),
  }));
}

export function sarifLog(results: readonly SarifResult[], refusals: readonly Refusal[], version: string): string {
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].sort().map(ruleFor);
  const toolExecutionNotifications = refusals.map(({ uri, message }) => ({
    level: 'error',
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation: { uri } } }],
  }));
  const run = {
    tool: { driver: { name: 'plainspec', version, rules } },
    invocations: [{ executionSuccessful: refusals.length === 0, toolExecutionNotifications }],
    columnKind: 'utf16CodeUnits',
    results,
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${JSON.stringify(log, null, 2)}\n`;
}
