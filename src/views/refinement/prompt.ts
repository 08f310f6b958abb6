// A request for a repair in words, ready for a language model.
import type { Text } from './report.js';

export interface RepairRequest {
  readonly abstract: Text & { readonly specification?: string | undefined };
  readonly concrete: Text;
  readonly mapping: readonly string[];
  /** The failure, as the terminal shows it. */
  readonly report: string;
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trimEnd()}\n${fence}`;
}

export const promptOf = ({ abstract, concrete, mapping, report }: RepairRequest): string =>
  [
    `${concrete.file} must refine ${abstract.file}, and does not. Each of its actions must do what the abstract action ` +
      'of the same name does, and may be enabled only where that one is. An action without a namesake must leave the ' +
      'abstract state alone. In code, a method returns false when it is not enabled, and must not throw.',
    `The abstract model, ${abstract.file}:`,
    fenced(abstract.text),
    ...(abstract.specification ? ['Its formal reading:', fenced(abstract.specification)] : []),
    ...(mapping.length > 0
      ? ['The abstract variables, in terms of the concrete ones:', fenced(mapping.join('\n'))]
      : []),
    `The current ${concrete.file}:`,
    fenced(concrete.text),
    'The check says:',
    fenced(report),
    `Reply with the whole of the corrected ${concrete.file} in one fenced block. Keep every action and variable.`,
  ].join('\n\n');
