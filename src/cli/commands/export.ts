import { type Command, Option } from 'commander';
import { withSpecOptions } from '../spec-options.js';
import { examples } from '../usage.js';

export default (program: Command): Command =>
  withSpecOptions(program.command('export'))
    .description('print a specification as a diagram, a Quint model or a trace table')
    .argument('<spec>', 'an English document, or a .pspec, .asl or .box file')
    .addOption(
      new Option('--to <format>', 'what to print').choices(['bpmn', 'mermaid', 'quint', 'csv']).makeOptionMandatory(),
    )
    .addHelpText(
      'after',
      examples('export returns.md --to bpmn > returns.bpmn', 'export returns.md --to csv > trace.csv'),
    )
    .action(async (path, options) => {
      process.exitCode = await (await import('../export.js')).exportCommand(path, options);
    });
