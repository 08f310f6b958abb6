#!/usr/bin/env node
import { tuneEngine } from './engine.js';
import { EXIT } from './exit.js';
import { runProgram } from './program.js';

// A reader that has seen enough, such as `head`, must not stop the files from being written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'ERR_STREAM_DESTROYED') return;
    if (stream === process.stdout)
      process.stderr.write(`plainspec: error: cannot print the results: ${error.message}\n`);
    process.exit(EXIT.unusable);
  });
}

tuneEngine();
await runProgram();
