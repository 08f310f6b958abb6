// Compiles every document of some folders, type-checks each specification, and lists the warnings for a person to judge.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadLibrary } from '../src/assets/library.js';
import { loadModel } from '../src/assets/model.js';
import { compile } from '../src/compiler/compile.js';
import { readDocument } from '../src/documents/read.js';
import { check } from '../src/language/check.js';
import { parseProgram } from '../src/language/parse.js';
import { excerpt } from '../src/source/span.js';

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error('usage: npx tsx bench/corpus.ts FOLDER...');
  process.exit(2);
}

const knowledge = { model: loadModel(), library: loadLibrary(), domains: [] };
for (const path of folders.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))) {
  const { result, specification, background } = compile(await readDocument(readFileSync(path), path), knowledge);
  const errors = check(parseProgram(specification), background);
  if (errors.length > 0) process.exitCode = 1;
  console.log(`${path}: ${result.steps.length} steps, ${errors.length} type errors`);
  for (const { severity, code, message, span } of result.findings) {
    const around = excerpt(result.text, { start: Math.max(0, span.start - 70), end: span.end + 30 });
    if (severity !== 'note') console.log(`  ${severity} ${code}: ${message}\n    …${around}…`);
  }
}
