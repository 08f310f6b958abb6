import { type ExportFormat, exportSpec } from '../analyses/export.js';
import { EXIT } from './exit.js';
import { readSettings, readSpec, withFile } from './spec.js';
import type { SpecOptions } from './spec-options.js';
import { withFindings } from './verdicts.js';

interface ExportOptions extends SpecOptions {
  readonly to: ExportFormat;
}

export const exportCommand = (path: string, options: ExportOptions): Promise<number> =>
  withFile(path, async () => {
    const written = await readSpec(path, options);
    process.stdout.write(await exportSpec(written, options.to, await readSettings(options)));
    return withFindings(written, EXIT.done);
  });
