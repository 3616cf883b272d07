import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useIsSlow } from '../state/use-is-slow.js';
import { Button } from './button.js';
import { FaultNote } from './fault-note.js';
import { type Fault, invalidIn, refusedIn } from './faults.js';
import { Failure } from './notice.js';

interface Props {
  /** The words on the button. */
  action: string;
  onSubmit: (data: FormData) => Promise<unknown>;
  children: ReactNode;
}

/** Sends once at a time. A refusal is shown at its field, or else above the button, with what was typed kept. */
export function Form({ action, onSubmit, children }: Props): ReactNode {
  const [fault, setFault] = useState<Fault | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);
  const [tries, setTries] = useState(0);
  const submit = useMutation({
    mutationFn: (form: HTMLFormElement) => onSubmit(new FormData(form)),
    onError: (error, form) => {
      const refused = refusedIn(form, error);
      if (refused) setFault(refused);
      else setFailure(error);
    },
  });
  const isSlow = useIsSlow(submit.isPending);
  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        // React also passes on the submission of a form in a dialog that this one opened.
        if (submit.isPending || event.target !== event.currentTarget) return;
        const invalid = invalidIn(event.currentTarget);
        setTries(tries + 1);
        setFault(invalid);
        setFailure(null);
        if (!invalid) submit.mutate(event.currentTarget);
      }}
      onChange={() => setFault(null)}
    >
      {children}
      {fault && <FaultNote key={tries} fault={fault} />}
      {failure && (
        <div ref={reveal}>
          <Failure error={failure} />
        </div>
      )}
      <div className="form-action stack">
        <Button
          type="submit"
          tone="primary"
          size="large"
          disabled={submit.isPending}
          data-sending={isSlow || undefined}
        >
          {action}
        </Button>
      </div>
    </form>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function textOf(data: FormData, name: string): string {
  const value = data.get(name);
  return typeof value === 'string' ? value : '';
}

/** A field left blank is undefined, so that the server's default holds. */
export function numberOf(data: FormData, name: string): number | undefined {
  const text = textOf(data, name);
  return text === '' ? undefined : Number(text);
}
