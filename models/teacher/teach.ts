import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isProse, readPassages, spacedWords, trainingDocuments } from './corpus.js';
import { parseWithTeacher } from './spacy.js';

const distinct = (sentences: readonly string[][]): string[][] => [
  ...new Map(sentences.map((words) => [JSON.stringify(words), words])).values(),
];

async function teach(data: string, taught: string): Promise<void> {
  const written = readFileSync(new URL('procedures.txt', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const published = (await Promise.all(trainingDocuments(data).map(readPassages))).flat();
  const sources = {
    procedures: written.map((text) => spacedWords({ text, literals: [] })),
    corpus: published.map(spacedWords).filter(isProse),
  };
  mkdirSync(taught, { recursive: true });
  for (const [name, sentences] of Object.entries(sources)) {
    writeFileSync(join(taught, `${name}.conllu`), parseWithTeacher(distinct(sentences)));
  }
}

const [data, taught] = process.argv.slice(2);
if (data && taught) await teach(data, taught);
else {
  console.error(
    'usage: npx tsx models/teacher/teach.ts DATA TAUGHT, where DATA holds corpus/ and sentences-unseen.labels',
  );
  process.exitCode = 2;
}
