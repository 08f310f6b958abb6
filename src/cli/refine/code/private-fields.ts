// A `#private` field is state like any other, and only the engine's inspector can read it. This one stays in the thread.
import { Session } from 'node:inspector';

const SLOT = '__plainspec';
const slot: { object?: object; values?: unknown[] } = {};
Object.defineProperty(globalThis, SLOT, { value: slot });

let session: Session | undefined;

interface Remote {
  readonly objectId?: string;
  readonly value?: unknown;
  readonly unserializableValue?: string;
  readonly type?: string;
}

/** Within one thread, the inspector answers before `post` returns. */
function ask<Answer>(method: string, parameters: object): Answer {
  if (!session) {
    session = new Session();
    session.connect();
  }
  let answer: unknown;
  session.post(method, parameters, (_, result) => {
    answer = result;
  });
  return answer as Answer;
}

/** Without the `#`. */
export function privateFields(object: object): [name: string, value: unknown][] {
  slot.object = object;
  const { objectId } = ask<{ result: Remote }>('Runtime.evaluate', {
    expression: `${SLOT}.object`,
    objectGroup: SLOT,
  }).result;
  const { privateProperties = [] } = ask<{ privateProperties?: { name: string; value?: Remote }[] }>(
    'Runtime.getProperties',
    { objectId, ownProperties: true },
  );
  const fields = privateProperties.filter(({ value }) => value && value.type !== 'function');
  ask('Runtime.callFunctionOn', {
    objectId,
    functionDeclaration: `(...values) => { ${SLOT}.values = values; }`,
    arguments: fields.map(({ value }) => value),
  });
  ask('Runtime.releaseObjectGroup', { objectGroup: SLOT });
  return fields.map(({ name }, i) => [name.slice(1), slot.values?.[i]]);
}
