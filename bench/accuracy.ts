// The figures of docs/accuracy.md, with the rules of well-formedness and without: npx tsx bench/accuracy.ts FOLDER
// FOLDER holds the scorer in score/, and its sets in data/.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadLibrary } from '../src/assets/library.js';
import { loadModel } from '../src/assets/model.js';
import { compile, type Options } from '../src/compiler/compile.js';
import { readDocument } from '../src/documents/read.js';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: npx tsx bench/accuracy.ts FOLDER');
  process.exit(2);
}

const [cases, pet] = await Promise.all(
  ['cases', 'pet'].map((name) => import(pathToFileURL(resolve(folder, 'score', `${name}.mjs`)).href)),
);
const SETS = [
  ['pet/open.jsonl', pet.readPet, pet.scorePet],
  ['cases/twins.cases', cases.readCases, cases.scoreTwins],
  ['cases/defects.cases', cases.readCases, cases.scoreDefects],
] as const;
const knowledge = { model: loadModel(), library: loadLibrary(), domains: [] };

for (const [file, read, score] of SETS) {
  const items: { text: string }[] = read(readFileSync(join(folder, 'data', file), 'utf8'));
  const documents = await Promise.all(items.map(({ text }) => readDocument(Buffer.from(text), 'text.txt')));
  for (const [label, options] of Object.entries<Options>({ with: {}, without: { rules: [] } })) {
    const { figures } = score(
      items,
      documents.map((document) => compile(document, knowledge, options).result),
    );
    console.log(
      `${file}, ${label} rules:`,
      Object.entries<number>(figures)
        .map(([name, value]) => `${name} ${value.toFixed(3)}`)
        .join('  '),
    );
  }
}
