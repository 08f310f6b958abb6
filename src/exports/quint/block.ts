// The layout of Quint's braces.

const indent = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => line.split('\n')).map((line) => line && `  ${line}`);

export const block = (opening: string, lines: readonly string[]): string =>
  [`${opening}{`, ...indent(lines), '}'].join('\n');
