// Each notation has the exports that make sense for it. A diagram needs no machine, so none is made for it.
import { loadLibrary } from '../assets/library.js';
import { readDomain } from '../compiler/domains.js';
import { type Names, namesIn } from '../compiler/wording.js';
import { decodeText } from '../documents/decode.js';
import { bpmnOf } from '../exports/bpmn.js';
import { csvOf } from '../exports/csv.js';
import { processesOf } from '../exports/flow/processes.js';
import { mermaidOf } from '../exports/mermaid.js';
import type { Program } from '../language/tree.js';
import { InputError } from '../source/finding.js';
import { loadDomains } from './domains.js';
import { EXIT } from './exit.js';
import { blame } from './failure.js';
import { labelOf, readBytes } from './files.js';
import { notationOf } from './notation.js';
import { compileOpened, exitCodeOf, openDocument } from './open.js';
import type { SpecOptions } from './spec-options.js';

interface ExportOptions extends SpecOptions {
  readonly to: 'bpmn' | 'mermaid' | 'quint' | 'csv';
}

function print(text: string): number {
  process.stdout.write(text);
  return EXIT.done;
}

const unfit = (to: string, wanted: string): InputError => new InputError(`--to ${to} needs ${wanted}`);

function diagram(to: 'bpmn' | 'mermaid', program: Program, background: readonly Program[], names?: Names): string {
  const processes = processesOf(program, background, names);
  if (processes.length === 0) throw new InputError('it has no steps to draw');
  return to === 'bpmn' ? bpmnOf(processes) : mermaidOf(processes);
}

async function exportSpec(path: string, options: ExportOptions): Promise<number> {
  const { to } = options;
  if (to === 'quint') {
    const [{ openSpec }, { quintOfSpec }] = await Promise.all([import('./spec.js'), import('./quint.js')]);
    const spec = await openSpec(path, options);
    print(quintOfSpec(spec));
    return spec.compilation ? exitCodeOf(spec.file, spec.compilation.result) : EXIT.done;
  }
  const notation = notationOf(path, options.from);
  if (notation === 'english') {
    const compilation = await compileOpened(await openDocument(path, options), {});
    const { program, background, result } = compilation;
    print(to === 'csv' ? csvOf(compilation) : diagram(to, program, background, namesIn(result)));
    return exitCodeOf(labelOf(path), result);
  }
  const text = decodeText(await readBytes(path));
  if (to === 'csv') throw unfit(to, 'an English document, as it traces sentences');
  if (notation === 'pspec') {
    const background = [loadLibrary(), ...(await loadDomains(options.domain ?? []))];
    return print(diagram(to, readDomain(text, background), background));
  }
  if (notation !== 'box' || to !== 'mermaid')
    throw unfit(to, 'steps to draw, as in an English document or a .pspec file');
  const [{ readBox }, { mermaidOfBox }] = await Promise.all([
    import('../blackbox/read.js'),
    import('../views/blackbox/mermaid.js'),
  ]);
  return print(mermaidOfBox(readBox(text)));
}

export const exportCommand = (path: string, options: ExportOptions): Promise<number> =>
  exportSpec(path, options).catch((error) => Promise.reject(blame(labelOf(path), error)));
