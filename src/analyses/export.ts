// Each notation has the exports that make sense for it. A diagram needs no machine, so none is made for it.
import { namesIn } from '../compiler/wording.js';
import { bpmnOf } from '../exports/bpmn.js';
import { csvOf } from '../exports/csv.js';
import { processesOf } from '../exports/flow/processes.js';
import { mermaidOf } from '../exports/mermaid.js';
import { InputError } from '../source/finding.js';
import { openAlone, type Settings, type Written, type WrittenProgram } from './spec.js';

export type ExportFormat = 'bpmn' | 'mermaid' | 'quint' | 'csv';

const unfit = (to: string, wanted: string): InputError => new InputError(`--to ${to} needs ${wanted}`);

function diagram(to: 'bpmn' | 'mermaid', { program, background, compilation }: WrittenProgram): string {
  const processes = processesOf(program, background, compilation && namesIn(compilation.result));
  if (processes.length === 0) throw new InputError('it has no steps to draw');
  return to === 'bpmn' ? bpmnOf(processes) : mermaidOf(processes);
}

async function stateDiagram(text: string): Promise<string> {
  const [{ readBox }, { mermaidOfBox }] = await Promise.all([
    import('../blackbox/read.js'),
    import('../exports/state-diagram.js'),
  ]);
  return mermaidOfBox(readBox(text));
}

export async function exportSpec(written: Written, to: ExportFormat, settings: Settings): Promise<string> {
  switch (to) {
    case 'quint':
      return (await import('./quint.js')).quintOfSpec(await openAlone(written, settings));
    case 'csv':
      if (written.compilation) return csvOf(written.compilation);
      throw unfit(to, 'an English document, as it traces sentences');
    case 'bpmn':
    case 'mermaid':
      if (written.notation === 'program') return diagram(to, written);
      if (written.notation === 'box' && to === 'mermaid') return stateDiagram(written.text);
      throw unfit(to, 'steps to draw, as in an English document or a .pspec file');
    default:
      throw new InputError(`there is no export \`${to}\``, undefined, 'choose from bpmn, mermaid, quint and csv.');
  }
}
