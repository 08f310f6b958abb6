// The language server: the connection, the open texts, and the thread that reads them whole.
import { fileURLToPath } from 'node:url';
import { Tinypool } from 'tinypool';
import {
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { formalNotationOf } from '../../analyses/notation.js';
import { isDocument } from '../../documents/read.js';
import type { Annotations } from '../../editor/annotations.js';
import { actionsIn, definitionsAt, diagnosticsOf, hoverAt, SAVE_ANSWER } from '../../editor/protocol.js';
import { InputError } from '../../source/finding.js';
import { saveAnswer } from '../answers.js';
import { blame } from '../failure.js';
import { VERSION } from '../version.js';
import { OpenText } from './open-text.js';
import { type Job, refusalOf, type ServerOptions } from './reader.js';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  executeCommandProvider: { commands: [SAVE_ANSWER] },
};

const ENDINGS = new Map(Object.entries({ markdown: '.md', plaintext: '.txt', text: '.txt', pspec: '.pspec' }));

const TIMEOUT_SECONDS = 300;

/** A text that is not yet a file is known by its language. Texts of other kinds have no path, and are left alone. */
function pathOf({ uri, languageId }: TextDocument): string | undefined {
  const path = uri.startsWith('file:') ? fileURLToPath(uri) : `untitled${ENDINGS.get(languageId) ?? ''}`;
  const isPlain = !/\.\w+$/.test(path) && ENDINGS.get(languageId) === '.txt';
  return isDocument(path) || isPlain || formalNotationOf(path) === 'pspec' ? path : undefined;
}

/** One thread for all texts, so that it remembers their sentences. */
function wholeReader(): (job: Job) => Promise<Annotations> {
  const filename = new URL('../../../dist/cli/lsp/reader.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: 1, maxThreads: 1 });
  // A worker that is stopped between jobs has no job to fail.
  pool.on('error', () => {});
  return (job) => {
    const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const late = new InputError(`it took longer than the limit of ${TIMEOUT_SECONDS} s`, undefined, 'split it.');
    return pool.run(job, { signal }).catch((error) => refusalOf(signal.aborted ? late : error, job));
  };
}

export function serve({ domain, strict }: ServerOptions): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  const texts = new Map<string, OpenText>();
  const annotate = wholeReader();

  function openTextAt(uri: string): OpenText {
    let published = '';
    return new OpenText({
      annotate,
      publish(text, findings) {
        const params = { uri, version: documents.get(uri)?.version, diagnostics: diagnosticsOf(uri, text, findings) };
        const news = JSON.stringify(params);
        if (news !== published) connection.sendDiagnostics(params);
        published = news;
      },
    });
  }
  function update(document: TextDocument): void {
    const [{ uri }, path] = [document, pathOf(document)];
    if (!path) return;
    const text = texts.get(uri) ?? openTextAt(uri);
    texts.set(uri, text);
    text.update({ path, text: document.getText(), options: { domain, strict } });
  }
  /** Any text may rest on an answers file or a domain file. */
  const updateAll = (): void => documents.all().forEach(update);

  async function withAnnotations<Reply>(
    uri: string,
    reply: (annotations: Annotations) => Reply,
  ): Promise<Reply | null> {
    const annotations = await texts.get(uri)?.annotations();
    return annotations ? reply(annotations) : null;
  }

  connection.onInitialize(({ capabilities }) => {
    const watchers = [{ globPattern: '**/*.{answers.yaml,pspec}' }];
    if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration)
      connection.onInitialized(
        () => void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }),
      );
    return { capabilities: CAPABILITIES, serverInfo: { name: 'plainspec', version: VERSION } };
  });
  documents.onDidChangeContent(({ document }) => update(document));
  documents.onDidSave(({ document }) =>
    /\.(answers\.yaml|pspec)$/i.test(document.uri) ? updateAll() : update(document),
  );
  documents.onDidClose(({ document: { uri } }) => {
    texts.get(uri)?.close();
    if (texts.delete(uri)) connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  connection.onDidChangeWatchedFiles(updateAll);
  connection.onHover(({ textDocument: { uri }, position }) => withAnnotations(uri, (all) => hoverAt(all, position)));
  connection.onDefinition(({ textDocument: { uri }, position }) =>
    withAnnotations(uri, (all) => definitionsAt(uri, all, position)),
  );
  connection.onCodeAction(({ textDocument: { uri }, range }) =>
    withAnnotations(uri, (all) => actionsIn(uri, all, range)),
  );
  connection.onExecuteCommand(async ({ command, arguments: [uri, answer] = [] }) => {
    const document = documents.get(uri);
    if (command !== SAVE_ANSWER || !document || typeof answer?.sentence !== 'string')
      return new ResponseError(
        LSPErrorCodes.RequestFailed,
        `${SAVE_ANSWER} takes the URI of an open file and an answer`,
      );
    try {
      await saveAnswer(fileURLToPath(uri), answer);
    } catch (error) {
      const { file, message } = blame(uri, error);
      return new ResponseError(LSPErrorCodes.RequestFailed, `${file}: ${message}`);
    }
    update(document);
    return null;
  });
  documents.listen(connection);
  connection.listen();
}
