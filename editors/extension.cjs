// The VS Code extension. It starts `plainspec lsp`, which does all the work.
const { workspace } = require('vscode');
const { LanguageClient } = require('vscode-languageclient/node');

let client;

exports.activate = () => {
  const settings = workspace.getConfiguration('plainspec');
  const [command, ...args] = settings.get('command');
  const documentSelector = [{ scheme: 'file', pattern: settings.get('documents') }, { language: 'pspec' }];
  client = new LanguageClient('plainspec', { command, args }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
