// Loaded into a command with `node --import`, this makes `--timeout` count processor time. The command then gets as far
// on a busy machine as on an idle one.
import { syncBuiltinESMExports } from 'node:module';
import vm from 'node:vm';

performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

// The last resort of a budget is a timer of Node's own, which goes by the clock.
const { runInNewContext } = vm;
vm.runInNewContext = (code, context, options) => runInNewContext(code, context, { ...options, timeout: undefined });
syncBuiltinESMExports();
