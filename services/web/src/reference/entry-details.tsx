import type { ReactNode } from 'react';
import type { Operation, Parameter, Payload, Refusable } from './documents.js';
import type { Entry } from './entries.js';
import { Fields, SchemaView } from './fields.js';
import { Markdown, Words } from './markdown.js';
import { useReference } from './reference-context.js';

const PLACES = { path: 'Path', query: 'Query', header: 'Headers' } as const;

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack tight">
      <h4 className="caps">{title}</h4>
      {children}
    </section>
  );
}

function Parameters({ parameters }: { parameters: Parameter[] }): ReactNode {
  return Object.entries(PLACES).map(([place, title]) => {
    const fields = parameters
      .filter((each) => each.in === place)
      .map(({ name, required = false, description, schema }) => ({
        name,
        isRequired: required,
        schema: { ...schema, description },
      }));
    return (
      fields.length > 0 && (
        <Part key={place} title={title}>
          <Fields fields={fields} />
        </Part>
      )
    );
  });
}

function PayloadPart({ title, payload }: { title: string; payload: Payload }): ReactNode {
  const schema = payload.content?.['application/json']?.schema;
  const words = payload.description === 'Done' ? undefined : payload.description;
  return (
    <Part title={title}>
      {words && (
        <p className="soft">
          <Words text={words} />
        </p>
      )}
      {schema && <SchemaView schema={schema} />}
    </Part>
  );
}

function Refusals({ refusals }: { refusals: Refusable }): ReactNode {
  const { catalogue } = useReference();
  const { 'x-error-codes': own = [], 'x-common-error-codes': common } = refusals;
  if (!common) return null;
  return (
    <Part title="Refusals">
      <dl className="fields">
        {own.map((code) => (
          <div key={code} className="field-row">
            <dt>
              <Words text={`\`${code}\``} /> <span className="field-type">{catalogue[code]?.status}</span>
            </dt>
            <dd>
              <p>
                <Words text={catalogue[code]?.description ?? ''} />
              </p>
            </dd>
          </div>
        ))}
      </dl>
      <p className="soft">
        <Words text={`${own.length > 0 ? 'And' : 'Only'} the common ones: \`${common.join('`, `')}\``} />
      </p>
    </Part>
  );
}

function whoMayCall({ security }: Operation): string {
  if (security.length === 0) return 'It needs no token.';
  const roles = security.flatMap(({ bearer = [] }) => bearer);
  if (roles.length === 0) return 'It needs no token, and reads one if it is sent.';
  return roles[0] === 'player' ? 'It needs a token.' : `It needs the \`${roles[0] ?? ''}\` role.`;
}

function OperationDetails({ operation, isRoute }: { operation: Operation; isRoute: boolean }): ReactNode {
  const { operationId, description, parameters, requestBody, responses } = operation;
  const successes = Object.entries(responses).filter(([status]) => status.startsWith('2'));
  return (
    <>
      <Markdown text={description} />
      {isRoute && (
        <p className="soft">
          <Words isPlain text={`${whoMayCall(operation)} Clients call it \`${operationId}\`.`} />
        </p>
      )}
      <Parameters parameters={parameters} />
      {requestBody && <PayloadPart title="Body" payload={requestBody} />}
      {successes.map(([status, payload]) => (
        <PayloadPart key={status} title={`Answer ${status}`} payload={payload} />
      ))}
    </>
  );
}

function GivenBy({ code }: { code: string }): ReactNode {
  const entries = [...useReference().entries.values()];
  const givers = entries.filter(({ refusals }) => refusals['x-error-codes']?.includes(code));
  const isCommon = entries.some(({ refusals }) => refusals['x-common-error-codes']?.includes(code));
  return (
    <>
      {isCommon && <p>It is a common code, which many routes or messages can give.</p>}
      {!isCommon && givers.length === 0 && <p>No route or message lists it as its own refusal.</p>}
      {givers.length > 0 && (
        <Part title="Given by">
          <ul className="cluster">
            {givers.map(({ id, kind, badge, name }) => (
              <li key={id}>
                <code>
                  <a href={`#${id}`}>{kind === 'route' ? `${badge} ${name}` : name}</a>
                </code>
              </li>
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}

/** What an entry shows once it is opened. */
export function EntryDetails({ entry }: { entry: Entry }): ReactNode {
  return (
    <>
      {'operation' in entry && (
        <OperationDetails operation={entry.operation} isRoute={entry.kind === 'route'} />
      )}
      {'message' in entry && (
        <Part title="Fields">
          <SchemaView schema={entry.message.payload} />
        </Part>
      )}
      {entry.kind === 'error' && <GivenBy code={entry.name} />}
      <Refusals refusals={entry.refusals} />
    </>
  );
}
