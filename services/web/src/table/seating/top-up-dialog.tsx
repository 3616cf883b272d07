import type { SeatView, Table, TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../../chips/amounts.js';
import { SendButton } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { ChipsField } from '../../design/field.js';
import { Form, numberOf } from '../../design/form.js';
import { Notice } from '../../design/notice.js';
import { buyInRange } from './buy-in.js';
import { stoppedWords } from './top-up-words.js';

interface Props {
  table: Table;
  view: TableView;
  seat: SeatView;
  onClose: () => void;
}

export function TopUpDialog({ table, view: { settings }, seat, onClose }: Props): ReactNode {
  const { minBuyIn, maxBuyIn } = settings;
  const topUpTo = seat.preferences?.topUpTo;
  const set = (amount: number | null): Promise<void> =>
    table.setPreferences({ topUpTo: amount }).then(onClose);
  return (
    <Dialog title="Automatic top-up" onClose={onClose}>
      {seat.preferences?.isTopUpStopped && <Notice tone="info">{stoppedWords(settings)}</Notice>}
      <Form
        action={topUpTo ? 'Change' : 'Switch on'}
        onSubmit={(data) => set(numberOf(data, 'topUpTo') ?? null)}
      >
        <ChipsField
          label="Top up to"
          name="topUpTo"
          hint={
            maxBuyIn === null
              ? `${chips(minBuyIn)} chips or more.`
              : `From ${chips(minBuyIn)} to ${chips(maxBuyIn)} chips.`
          }
          required
          min={minBuyIn}
          max={maxBuyIn ?? undefined}
          defaultValue={topUpTo ?? buyInRange(settings, Infinity)?.suggested}
        />
        <p className="soft">
          Whenever you have less than this between hands, the rest is bought from your wallet. Nothing is
          bought while you sit out.
        </p>
      </Form>
      {topUpTo && <SendButton send={() => set(null)}>Switch off</SendButton>}
    </Dialog>
  );
}
