import type { Compilation } from '../compiler/compile.js';
import { InputError } from '../source/finding.js';
import type { Process } from '../views/flow/process.js';
import { processesOf } from '../views/flow/processes.js';
import { blame } from './failure.js';
import { labelOf } from './files.js';
import { compileOpened, exitCodeOf, openDocument } from './open.js';

interface ExportOptions {
  readonly to: keyof typeof EXPORTS;
  readonly domain?: readonly string[];
}

function drawable({ program, background }: Compilation): Process[] {
  const processes = processesOf(program, background);
  if (processes.length === 0) throw new InputError('it has no steps to draw');
  return processes;
}

const EXPORTS = {
  bpmn: async (spec: Compilation) => (await import('../views/exports/bpmn.js')).bpmnOf(drawable(spec)),
  mermaid: async (spec: Compilation) => (await import('../views/exports/mermaid.js')).mermaidOf(drawable(spec)),
  csv: async (spec: Compilation) => (await import('../views/exports/csv.js')).csvOf(spec),
};

async function exportSpec(path: string, options: ExportOptions): Promise<number> {
  const compilation = await compileOpened(await openDocument(path, options), {});
  process.stdout.write(await EXPORTS[options.to](compilation));
  return exitCodeOf(labelOf(path), compilation.result);
}

export const exportCommand = (path: string, options: ExportOptions): Promise<number> =>
  exportSpec(path, options).catch((error) => Promise.reject(blame(labelOf(path), error)));
