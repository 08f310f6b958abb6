// An editor, as far as the protocol goes: it talks to the built command over its standard input and output.
import { EventEmitter, once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import {
  type CodeAction,
  createMessageConnection,
  type Diagnostic,
  type Hover,
  type MarkupContent,
  type Range,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';

export async function connect({ stdin, stdout }: { stdin: Writable; stdout: Readable }) {
  const connection = createMessageConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
  const published = new EventEmitter();
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (params) => void published.emit(params.uri, params.diagnostics),
  );
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});

  /** Each change resolves to the first diagnostics that follow it. */
  async function open(path: string, text: string) {
    const uri = pathToFileURL(path).href;
    let document = TextDocument.create(uri, '', 1, text);
    let latest: Diagnostic[] = [];
    published.on(uri, (diagnostics) => (latest = diagnostics));
    const after = async (send: () => Promise<unknown>): Promise<Diagnostic[]> =>
      (await Promise.all([once(published, uri), send()]))[0][0];
    const notify = (method: string, params: object) =>
      after(() => connection.sendNotification(`textDocument/${method}`, params));
    const ask = <Reply>(method: string, params: object) =>
      connection.sendRequest<Reply>(`textDocument/${method}`, { textDocument: { uri }, ...params });
    const rangeAt = (start: number, length: number) => ({
      start: document.positionAt(start),
      end: document.positionAt(start + length),
    });
    const rangeOf = (words: string) => rangeAt(document.getText().lastIndexOf(words), words.length);
    const edit = (range: Range, words: string) => {
      const contentChanges = [{ range, text: words }];
      document = TextDocument.update(document, contentChanges, document.version + 1);
      return notify('didChange', { textDocument: { uri, version: document.version }, contentChanges });
    };
    return {
      diagnostics: await notify('didOpen', { textDocument: { uri, languageId: '', version: 1, text } }),
      text: (range?: Range) => document.getText(range),
      rangeAt,
      edit,
      replace: (words: string, others: string) => edit(rangeOf(words), others),
      hover: async (words: string) =>
        (await ask<Hover & { contents: MarkupContent }>('hover', { position: rangeOf(words).start }))?.contents.value,
      definitions: (words: string) => ask('definition', { position: rangeOf(words).start }),
      actions: (words: string) => ask('codeAction', { range: rangeOf(words), context: { diagnostics: [] } }),
      apply: (action: CodeAction) => {
        const [change] = action.edit?.changes?.[uri] ?? [];
        const run = () => connection.sendRequest('workspace/executeCommand', action.command);
        return change ? edit(change.range, change.newText) : after(run);
      },
      /** A hover waits until the whole text has been read. */
      settled: () => ask('hover', { position: { line: 0, character: 0 } }).then(() => latest),
      save: () => notify('didSave', { textDocument: { uri } }),
      close: () => notify('didClose', { textDocument: { uri } }),
    };
  }
  const quit = () => connection.sendRequest('shutdown').then(() => connection.sendNotification('exit'));
  return { open, quit };
}
