// What a file is written in. Nearly any text can be read as English, so other notations are told by their names.
export type FormalNotation = 'pspec' | 'asl' | 'box';

export const formalNotationOf = (name: string): FormalNotation | undefined =>
  (['pspec', 'asl', 'box'] as const).find((notation) => name.toLowerCase().endsWith(`.${notation}`));
