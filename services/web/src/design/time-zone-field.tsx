import { type ComponentProps, type ReactNode, useId } from 'react';
import { Field } from './field.js';

const TIME_ZONES = [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])];

export function TimeZoneField(props: Omit<ComponentProps<typeof Field>, 'label'>): ReactNode {
  const zones = useId();
  return (
    <>
      <Field label="Time zone" required list={zones} autoComplete="off" {...props} />
      <datalist id={zones}>
        {TIME_ZONES.map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </>
  );
}
