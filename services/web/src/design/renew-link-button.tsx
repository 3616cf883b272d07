import type { ReactNode } from 'react';
import { ConfirmButton } from './confirm.js';
import { change } from './toasts.js';

/** Replaces an invitation link that has reached the wrong people. `children` say who still gets in. */
export function RenewLinkButton({
  renew,
  children,
}: {
  renew: () => Promise<unknown>;
  children: ReactNode;
}): ReactNode {
  return (
    <ConfirmButton
      label="Make a new link"
      title="Make a new link?"
      action="Replace the link"
      onSubmit={() => change(renew(), 'The old link no longer works.')}
    >
      <p>The link that you have sent stops working, and whoever is only watching by it is shut out.</p>
      <p className="soft">{children}</p>
    </ConfirmButton>
  );
}
