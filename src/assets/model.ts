import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decodeModel, type Model } from '../english/syntax/model.js';

let model: Model | undefined;

/** Room for the largest part, which is then unpacked in one piece. */
const chunkSize = 5 * 2 ** 20;

/** The shipped English model, read on first use. */
export function loadModel(): Model {
  model ??= decodeModel((part) =>
    gunzipSync(readFileSync(new URL(`../../models/${part}.gz`, import.meta.url)), { chunkSize }),
  );
  return model;
}
