// Refuses a list of words in a regular expression of the reader, since its words belong in the lexicon:
//   npx tsx scripts/word-lists.ts FOLDER...
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import ts from 'typescript';

/** The lexicon itself, inflection, and the parser, whose features cannot change without new weights. */
const EXEMPT = /\/(lexicon|syntax)\/|\/participle\.ts$/;

/** The labels of arcs, and affixes. Tags are in capitals, and so are no words either. */
const NOT_WORDS = new Set([
  ...'root nsubj obj iobj obl agent nmod amod advmod nummod compound conj cc xcomp ccomp advcl acl relcl parataxis det aux cop punct appos poss prt'.split(
    ' ',
  ),
  ...'re un de ed es er est ing ion ment ly'.split(' '),
]);

function isWordList(pattern: string): boolean {
  // Escapes and classes of characters have letters, and no words.
  const bare = pattern.replace(/\\p\{[^}]*\}|\\.|\[[^\]]*\]/gi, '');
  const choices = bare.match(/[A-Z]?[a-z]{2,}(?=[?)$]*\|\S)|(?<=\S\|(?:\(\?:|[(^])*)[A-Z]?[a-z]{2,}/g) ?? [];
  return choices.filter((word) => !NOT_WORDS.has(word)).length >= 2;
}

/** Strings count too, since a pattern can be put together from them. */
const isPattern = (node: ts.Node): node is ts.LiteralLikeNode =>
  ts.isRegularExpressionLiteral(node) || ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);

function listsIn(path: string): string[] {
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (isPattern(node) && isWordList(node.text))
      found.push(`${path}:${file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1}: ${node.getText(file)}`);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

const sourcesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join(folder, name))
    .filter((path) => !EXEMPT.test(path.replaceAll(sep, '/')));

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error('usage: npx tsx scripts/word-lists.ts FOLDER...');
  process.exit(2);
}
const lists = folders.flatMap(sourcesIn).flatMap(listsIn);
if (lists.length > 0) {
  console.error(`${lists.join('\n')}\nMove these words into a class of src/english/lexicon/, and test for the class.`);
  process.exit(1);
}
