import type { ComponentProps, ReactNode } from 'react';
import { HowToGetChips } from '../cashier/how-to-get-chips.js';
import { chips, counted } from '../chips/amounts.js';
import { ConfirmButton } from '../design/confirm.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';

interface Props extends Omit<ComponentProps<typeof ConfirmButton>, 'action'> {
  cost: number;
  /** The words on the dialog's button where it costs nothing. */
  freeAction: string;
}

/** A button that shows the whole price, and the wallet, before anything is paid. */
export function PayButton({ cost, freeAction, children, ...button }: Props): ReactNode {
  const { wallet } = useStore(client.cashier.state);
  return (
    <ConfirmButton {...button} action={cost > 0 ? `Pay ${counted(cost, 'chip')}` : freeAction}>
      {children}
      {wallet && cost > 0 && <p className="soft">Your wallet has {chips(wallet.available)}.</p>}
      {wallet && wallet.available < cost && <HowToGetChips />}
    </ConfirmButton>
  );
}
