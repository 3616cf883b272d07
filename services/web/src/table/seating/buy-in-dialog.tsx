import type { Table, TableView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { HowToGetChips } from '../../cashier/how-to-get-chips.js';
import { chips, counted } from '../../chips/amounts.js';
import { Dialog } from '../../design/dialog.js';
import { ChipsField } from '../../design/field.js';
import { Form } from '../../design/form.js';
import { Failure, Notice } from '../../design/notice.js';
import { Loading } from '../../design/page.js';
import { rakeWords } from '../../games/game-words.js';
import { BreakNotice, useBreak } from '../../protection/break-notice.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { PAGE } from '../../state/query-client.js';
import { useStore } from '../../state/store.js';
import { when } from '../../state/when.js';
import { buyInRange } from './buy-in.js';

/** With no cap and a large wallet, a slider over the whole range could not pick an ordinary amount. */
const SLIDER_REACH = 10;

interface Props {
  title: string;
  action: string;
  table: Table;
  view: TableView;
  stack: number;
  onBuy: (amount: number, data: FormData) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function BuyInDialog({
  title,
  action,
  table: { id, invite },
  view,
  stack,
  onBuy,
  onClose,
  children,
}: Props): ReactNode {
  const cashier = useStore(client.cashier.state);
  const [typed, setTyped] = useState<string | null>(null);
  const { data: terms, failureReason } = useQuery(
    routeQuery('buyInTerms', { id, invite }, [...PAGE, view.settings.minBuyIn, view.settings.maxBuyIn]),
  );
  const settings = { ...view.settings, ...terms };
  const wallet = terms && cashier.wallet;
  const error = failureReason ?? cashier.error;
  const range = wallet && buyInRange(settings, wallet.available, stack);
  const amount = typed ?? String(range?.suggested);
  const rake = view.nextSettings ?? view.settings;
  const isCapped = stack >= (settings.maxBuyIn ?? Infinity);

  if (useBreak()) {
    return (
      <Dialog title={title} onClose={onClose}>
        <BreakNotice />
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {!wallet && (error ? <Failure error={error} /> : <Loading />)}
      {terms?.rejoinUntil && (
        <Notice tone="info">
          You left this table with {chips(terms.minBuyIn)}. Until {when(terms.rejoinUntil)} you must bring
          back at least that.
        </Notice>
      )}
      {wallet && !range && isCapped && (
        <Notice tone="info">Your stack is already at this table’s most.</Notice>
      )}
      {wallet && !range && !isCapped && (
        <>
          <Notice tone="info">
            You need {counted(Math.max(1, settings.minBuyIn - stack), 'chip')} here, and have{' '}
            {chips(wallet.available)}.
          </Notice>
          <HowToGetChips />
        </>
      )}
      {range && (
        <Form action={action} onSubmit={(data) => onBuy(Number(amount), data).then(onClose)}>
          <ChipsField
            label="Chips"
            data-field="buyIn amount"
            hint={`From ${chips(range.min)} to ${chips(range.max)}. Your wallet has ${chips(wallet.available)}.`}
            required
            min={range.min}
            max={range.max}
            value={amount}
            onChange={setTyped}
          />
          <input
            type="range"
            aria-label="Chips, on a slider"
            min={range.min}
            max={Math.min(range.max, range.suggested * SLIDER_REACH)}
            value={Number(amount)}
            onChange={({ target }) => setTyped(target.value)}
          />
          {rake.rakePercent > 0 && <p className="soft">This table’s rake is {rakeWords(rake)}.</p>}
          {children}
        </Form>
      )}
    </Dialog>
  );
}
