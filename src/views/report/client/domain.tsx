// What was learnt about the world from the text alone.
import type { JSX } from 'preact';
import { Code } from './code.js';
import { data, thingIndex, things, useSelect } from './model.js';
import { Place } from './place.js';

function Thing({ id }: { id: string }): JSX.Element {
  const [select, thing] = [useSelect(), thingIndex.get(id)];
  const { name = id, mentions = [] } = things[thing ?? -1] ?? {};
  return (
    <button type="button" data-thing={thing} onClick={() => select({ thing, span: mentions[0] }, true)}>
      {name}
    </button>
  );
}

export const Domain = (): JSX.Element => (
  <div class="scrolls domain">
    {data.domain.map(({ title, entries }) => (
      <>
        <h3>{title}</h3>
        {entries.map(({ text, span }) => (
          <p key={text}>
            <Code>{text}</Code> <Place span={span} />
          </p>
        ))}
      </>
    ))}
    <h3>Things</h3>
    <table>
      {data.objects.map(({ type, names }) => (
        <tr key={type}>
          <th scope="row">
            <Code>{type}</Code>
          </th>
          <td>
            {names.map((id) => (
              <Thing key={id} id={id} />
            ))}
          </td>
        </tr>
      ))}
    </table>
  </div>
);
