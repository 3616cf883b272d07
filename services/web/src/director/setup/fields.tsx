import { type ReactNode, useState } from 'react';
import { Checkbox, ChipsField, Field } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { client } from '../../state/client.js';

const PASSED = 'That time has passed. Choose a later one.';

export function StartField({ startsAt }: { startsAt: number | null }): ReactNode {
  const [hasPassed, setHasPassed] = useState(false);
  const before = startsAt === null ? '' : localMinute(startsAt);
  const check = (input: HTMLInputElement): void => {
    const isPast = input.value !== before && new Date(input.value).getTime() < client.clock.now();
    input.setCustomValidity(isPast ? PASSED : '');
    setHasPassed(isPast);
    // After a submission the form shows this refusal, so it is not shown twice.
    if (isPast) input.form?.addEventListener('submit', () => setHasPassed(false), { once: true });
  };
  const hint = `In this device’s time zone.${startsAt === null ? ' Left blank, it waits for you.' : ''}`;
  return (
    <Field
      label="Starts at"
      hint={hasPassed ? PASSED : hint}
      name="startsAt"
      type="datetime-local"
      required={startsAt !== null}
      defaultValue={before}
      aria-invalid={hasPassed}
      onInput={({ currentTarget }) => check(currentTarget)}
    />
  );
}

/** Undefined when the field is blank, or still shows `before`. */
export function startOf(data: FormData, before: number | null = null): number | undefined {
  const text = textOf(data, 'startsAt');
  return text === '' || (before !== null && text === localMinute(before))
    ? undefined
    : new Date(text).getTime();
}

function localMinute(timestamp: number): string {
  const offsetMs = new Date(timestamp).getTimezoneOffset() * 60_000;
  return new Date(timestamp - offsetMs).toISOString().slice(0, 16);
}

export function GuaranteeField({ guarantee }: { guarantee: number | undefined }): ReactNode {
  return (
    <ChipsField
      label="Guaranteed prize pool"
      hint="The house makes up a pool that falls short."
      name="guarantee"
      placeholder="None"
      defaultValue={guarantee || undefined}
    />
  );
}

export function AutoBalanceField({ isOn }: { isOn: boolean }): ReactNode {
  return (
    <Checkbox
      name="autoBalance"
      label="Balance and break tables by itself"
      hint="Otherwise each move waits for you."
      defaultChecked={isOn}
    />
  );
}
