import type { ComponentProps, ReactNode } from 'react';
import type { Button } from './button.js';
import { Dialog, DialogButton } from './dialog.js';
import { Form } from './form.js';

interface Props<Answer> {
  title: string;
  action: string;
  onSubmit: (data: FormData) => Promise<Answer>;
  /** It gets the server's answer, or nothing if the dialog was dismissed. */
  onClose: (answer?: Answer) => void;
  children: ReactNode;
}

/** A dialog that asks one thing, and closes once the server has agreed. */
export function Confirm<Answer>({ title, action, onSubmit, onClose, children }: Props<Answer>): ReactNode {
  return (
    <Dialog title={title} onClose={() => onClose()}>
      <Form action={action} onSubmit={(data) => onSubmit(data).then(onClose)}>
        {children}
      </Form>
    </Dialog>
  );
}

type ButtonProps = Pick<ComponentProps<typeof Button>, 'size' | 'tone' | 'icon' | 'disabled' | 'aria-label'>;
type ConfirmButtonProps = ButtonProps & Omit<Props<unknown>, 'onClose'> & { label: ReactNode };

/** A button that asks before it acts. */
export function ConfirmButton({
  label,
  title,
  action,
  onSubmit,
  children,
  ...button
}: ConfirmButtonProps): ReactNode {
  const question = { title, action, onSubmit, children };
  return (
    <DialogButton {...button} dialog={(close) => <Confirm {...question} onClose={close} />}>
      {label}
    </DialogButton>
  );
}
