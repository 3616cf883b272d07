import type { Payment, PendingPayment } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../chips/amounts.js';
import { Net } from '../chips/net.js';
import { IconButton } from '../design/button.js';
import { Badge, Notice } from '../design/notice.js';
import './slip.css';

interface Line {
  key: string;
  name: string;
  amount: number;
}

export interface OpenLine extends Line {
  isWaiting: boolean;
  takeBack: (() => void) | null;
}

/** The bets that are not yet decided. */
export function Slip({ lines, empty }: { lines: readonly OpenLine[]; empty: string }): ReactNode {
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <section className="slip stack" aria-label="Your bets" tabIndex={0}>
      <div className="spread" aria-live="polite" aria-atomic>
        <h3>Your bets</h3>
        {total > 0 && <b className="figure">{chips(total)} staked</b>}
      </div>
      {lines.length === 0 && <p className="soft">{empty}</p>}
      <ul>
        {lines.map(({ key, name, amount, isWaiting, takeBack }) => (
          <li key={key}>
            <span className="clipped">{name}</span>
            {isWaiting && <Badge>Placing</Badge>}
            <b className="figure">{chips(amount)}</b>
            {takeBack && <IconButton icon="close" size="small" label={`Cancel ${name}`} onClick={takeBack} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface SettlementProps {
  title: string;
  result: { net: number; returned: number; payment: Payment };
  lines: readonly (Line & { net: number })[];
}

/** The round's net result, and then each bet's. It is shown as paid only once the wallet confirms that. */
export function Settlement({ title, result: { net, returned, payment }, lines }: SettlementProps): ReactNode {
  const [pending, done] = returned > 0 ? ['Payment pending', 'Paid'] : ['Settling', 'Settled'];
  return (
    <section className="slip stack settlement" aria-label="Result" data-sign={Math.sign(net)} tabIndex={0}>
      <div role="status">
        <div className="spread">
          <h3>{title}</h3>
          {payment === 'paid' ? <Badge>{done}</Badge> : <Badge tone="brass">{pending}</Badge>}
        </div>
        <p className="settlement-net">
          {net === 0 ? 'Push' : net > 0 ? 'Win' : 'Loss'} <Net amount={net} />
        </p>
      </div>
      <ul>
        {lines.map((line) => (
          <li key={line.key}>
            <span className="clipped">
              {chips(line.amount)} on {line.name}
            </span>
            <Net amount={line.net} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Owed({ pending }: { pending: readonly PendingPayment[] }): ReactNode {
  const amount = pending.reduce((sum, payment) => sum + payment.amount, 0);
  if (amount === 0) return null;
  return (
    <div className="owed">
      <Notice tone="brass">Owed to you, and not yet in your wallet: {chips(amount)}</Notice>
    </div>
  );
}
