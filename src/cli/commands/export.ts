import { type Command, Option } from 'commander';
import { collect } from '../options.js';
import { examples } from '../usage.js';

export default (program: Command): Command =>
  program
    .command('export')
    .description('print a specification as a diagram, a Quint model or a trace table')
    .argument('<spec>', 'an English document or a .pspec file')
    .addOption(new Option('--to <format>', 'what to print').choices(['bpmn', 'mermaid', 'csv']).makeOptionMandatory())
    .option('--domain <file>', 'add the types, verbs and constraints of a .pspec file; may be repeated', collect)
    .addHelpText(
      'after',
      examples('export returns.md --to bpmn > returns.bpmn', 'export returns.md --to csv > trace.csv'),
    )
    .action(async (path, options) => {
      process.exitCode = await (await import('../export.js')).exportCommand(path, options);
    });
