// What programs rely on. The snapshot may grow; a line that goes or changes is a break.
import { readdirSync, readFileSync } from 'node:fs';
import t from 'tap';
import ts from 'typescript';
import { declareProgram } from '../../src/cli/program.js';

function flagsOf(command, path = []) {
  const own = [...path, command.name()];
  const operands = command.registeredArguments.map(
    (one) => `${one.required ? '' : '?'}${one.name()}${one.variadic ? '...' : ''}`,
  );
  const flags = command.options.map(({ flags, argChoices }) =>
    `${own.join(' ')} ${flags} ${argChoices?.join('|') ?? ''}`.trim(),
  );
  return [
    [...own, ...operands].join(' '),
    ...flags.sort(),
    ...command.commands.flatMap((inner) => flagsOf(inner, own)),
  ];
}

t.test('commands and flags', async (t) => {
  const program = declareProgram();
  t.matchSnapshot(flagsOf(program).join('\n'));
});

t.test('exported functions and types', async (t) => {
  const program = ts.createProgram(['dist/index.d.ts'], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const declarations = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile('dist/index.d.ts')))
    .flatMap((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations)
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
  t.matchSnapshot(declarations.sort().join('\n'));
});

t.test('the editor grammar knows every word of the examples that is not a name', async (t) => {
  const { patterns } = JSON.parse(readFileSync('editors/pspec.tmLanguage.json', 'utf8'));
  const scopeOf = (line) =>
    patterns
      .map(({ name, match }) => [name, new RegExp(match).exec(line)?.index])
      .find(([, at]) => at !== undefined && at <= line.search(/\S/))?.[0];
  const lines = readdirSync('out')
    .filter((file) => file.endsWith('.pspec'))
    .flatMap((file) => readFileSync(`out/${file}`, 'utf8').split('\n'));
  t.same(
    lines.filter((line) => /^ {0,2}\S/.test(line) && !scopeOf(line)),
    [],
  );
  t.same(['stop', 'stop(reader, pump)', '# if'].map(scopeOf), [
    'keyword.control.pspec',
    'entity.name.function.pspec',
    'comment.line.number-sign.pspec',
  ]);
});
