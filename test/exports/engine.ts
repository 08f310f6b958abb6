// Every run that bpmn-engine can make of an exported diagram, with each gateway going each way and tasks in any order.
import { EventEmitter } from 'node:events';
import { SequenceFlow } from 'bpmn-elements';
import { Engine } from 'bpmn-engine';

// The engine sends a "discarded" mark down each way that is not taken, and counts it at a join. BPMN has only tokens.
SequenceFlow.prototype.discard = () => {};

/** The engine ends a process as soon as it can, where BPMN lets other threads go first. A task without a name lets them. */
const delayed = (whole, id) =>
  /terminateEvent|errorEvent/.test(whole)
    ? `<userTask id="${id}" /><sequenceFlow id="${id}_on" sourceRef="${id}" targetRef="${id}_end" />${whole.replace(id, `${id}_end`).replace(/<incoming>.*<\/incoming>/, '')}`
    : whole;

/** The engine passes no error from a called process to its caller, so each is put in as the subprocess that it stands for. */
function embedded(xml, within = xml) {
  return within.replace(
    /<callActivity id="(\w+)"[^>]* calledElement="(\w+)">.*?<\/callActivity>/gs,
    (_, id, callee) => {
      const [, body] = xml.match(new RegExp(`<process id="${callee}".*?</laneSet>(.*?)</process>`, 's'));
      return `<subProcess id="${id}">${embedded(xml, body.replaceAll(`${callee}_`, `${id}_`))}</subProcess>`;
    },
  );
}

/** The export's conditions are in plainspec's language, so here each gateway asks which way to take, and "false" never starts. */
function executable(xml) {
  const gateways = new Map(
    [...xml.matchAll(/<exclusiveGateway id="(\w+)"[^>]*>(.*?)<\/exclusiveGateway>/gs)].map(([, id, body]) => [
      id,
      [...body.matchAll(/<outgoing>(\w+)/g)].map(([, flow]) => flow),
    ]),
  );
  const asking = (whole, id, source, target) => {
    const ways = gateways.get(source) ?? [];
    const test = `<conditionExpression xsi:type="tFormalExpression">\${environment.services.takes(${ways.indexOf(id)},${ways.length})}</conditionExpression>`;
    return ways.length < 2
      ? whole
      : `<sequenceFlow id="${id}" sourceRef="${source}" targetRef="${target}">${test}</sequenceFlow>`;
  };
  return xml
    .replace(/<bpmndi:BPMNDiagram.*<\/bpmndi:BPMNDiagram>/s, '')
    .replace('isExecutable="false"', 'isExecutable="true"')
    .replace(/<(\/?)task\b/g, '<$1userTask')
    .replace(/<endEvent id="(\w+)".*?<\/endEvent>/gs, delayed)
    .replace(
      /<startEvent (id="(\w+)") name="Never reached">.*?<\/startEvent>/gs,
      '<manualTask $1 /><sequenceFlow id="$2_loop" sourceRef="$2" targetRef="$2" />',
    )
    .replace(/ default="\w+"/g, '')
    .replace(
      /<sequenceFlow id="(\w+)"[^>]*? sourceRef="(\w+)" targetRef="(\w+)"(?: \/>|>.*?<\/sequenceFlow>)/gs,
      asking,
    );
}

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** One run, as the names of its tasks. It ends in `…` if it is cut short, and in `stuck` if tokens are stranded. */
async function runOnce(sourceContext, pick, most) {
  const [tasks, waiting, listener] = [[], new Map(), new EventEmitter()];
  let [chosen, isOver] = [0, false];
  const takes = (way, ways) => {
    if (Number(way) === 0) chosen = pick(Number(ways));
    return Number(way) === chosen;
  };
  listener.on('activity.wait', (api) => api.type === 'bpmn:UserTask' && waiting.set(api.executionId, api));
  const engine = new Engine({ sourceContext, listener, services: { takes } });
  engine.once('end', () => (isOver = true));
  engine.once('error', (error) => tasks.push(`error: ${error.message}`));
  await engine.execute();
  for (await settled(); !isOver; await settled()) {
    const ready = [...waiting.values()].filter(({ owner }) => owner.status === 'executing');
    const task = ready[pick(ready.length)];
    if (!task || (task.name && tasks.length === most)) {
      await engine.stop();
      return [...tasks, task ? '…' : 'stuck'];
    }
    waiting.delete(task.executionId);
    if (task.name) tasks.push(task.name);
    task.signal();
  }
  return tasks;
}

export async function engineRuns(xml, most) {
  const [{ context }] = await new Engine({ source: executable(embedded(xml)) }).getDefinitions();
  const runs = new Set();
  // Each run follows these picks, and then takes the first way everywhere.
  for (const prefixes = [[]]; prefixes.length > 0; ) {
    const [prefix, made] = [prefixes.pop(), []];
    const pick = (ways) => {
      if (made.length >= prefix.length) for (let way = 1; way < ways; way++) prefixes.push([...made, way]);
      made.push(prefix[made.length] ?? 0);
      return made.at(-1);
    };
    runs.add((await runOnce(context.definitionContext, pick, most)).join(', '));
  }
  return [...runs].sort();
}
