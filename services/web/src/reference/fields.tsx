import { type ReactNode, useState } from 'react';
import type { Schema } from './documents.js';
import { Words } from './markdown.js';
import { useReference } from './reference-context.js';
import { type Field, type Outline, outlineOf } from './schema-outline.js';

/** Draws what is inside only once it is opened, since the named schemas nest deep and often. */
function Nested({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="nested" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && children}
    </details>
  );
}

function Variant({ schema }: { schema: Schema }): ReactNode {
  const { type, fields } = outlineOf(schema, useReference().schemas);
  const tag = fields.find((field) => 'const' in field.schema);
  return (
    <Nested label={<code>{tag ? `${tag.name}: ${JSON.stringify(tag.schema.const)}` : type}</code>}>
      <Fields fields={fields} />
    </Nested>
  );
}

function Inside({ outline: { fields, variants } }: { outline: Outline }): ReactNode {
  if (variants.length === 0) return <Fields fields={fields} />;
  return variants.map((schema, at) => <Variant key={at} schema={schema} />);
}

function FieldRow({ field: { name, isRequired, schema } }: { field: Field }): ReactNode {
  const outline = outlineOf(schema, useReference().schemas);
  const { type, description, facts, values, fields, variants } = outline;
  const count = fields.length + variants.length;
  return (
    <div className="field-row">
      <dt>
        <code>{name}</code> <span className="field-type">{type}</span>
        {!isRequired && <span className="field-optional"> optional</span>}
      </dt>
      <dd>
        {description && (
          <p>
            <Words text={description} />
          </p>
        )}
        {values.length > 0 && (
          <p className="cluster field-values">
            {values.map((value) => (
              <code key={value}>{value}</code>
            ))}
          </p>
        )}
        {facts.length > 0 && <p className="field-facts">{facts.join(' · ')}</p>}
        {count > 0 && (
          <Nested label={`${count} ${variants.length > 0 ? 'shape' : 'field'}${count === 1 ? '' : 's'}`}>
            <Inside outline={outline} />
          </Nested>
        )}
      </dd>
    </div>
  );
}

export function Fields({ fields }: { fields: readonly Field[] }): ReactNode {
  return (
    <dl className="fields">
      {fields.map((field) => (
        <FieldRow key={field.name} field={field} />
      ))}
    </dl>
  );
}

/** A whole body or message, with its first level open. */
export function SchemaView({ schema }: { schema: Schema }): ReactNode {
  const outline = outlineOf(schema, useReference().schemas);
  const { type, description, fields, variants } = outline;
  const isEmpty = fields.length + variants.length === 0;
  const words = [type !== 'object' && `\`${type}\``, description].filter(Boolean).join(': ');
  return (
    <>
      {(words || isEmpty) && (
        <p className="soft">
          <Words text={words || (schema.additionalProperties ? 'An object.' : 'An empty object.')} />
        </p>
      )}
      {!isEmpty && <Inside outline={outline} />}
    </>
  );
}
