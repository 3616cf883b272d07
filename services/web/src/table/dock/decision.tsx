import type { ActionName, Table, Turn } from '@cardroom/client';
import { type ReactNode, useRef, useState } from 'react';
import { chips } from '../../chips/amounts.js';
import { useTableAmounts } from '../../chips/use-table-amounts.js';
import { toastFailure } from '../../design/toasts.js';
import { presetsOf, wagerOf, wagerVerb, within } from '../../play/bet-sizes.js';
import { potTotal, toCall } from '../../play/table-facts.js';
import { useKeys } from '../../state/use-keys.js';
import { ActionButton } from './action-button.js';
import { BetSizer } from './bet-sizer.js';
import { TimeBank } from './time-bank.js';
import { useBetSize } from './use-bet-size.js';

type Asked = Omit<Turn, 'cards'>;

export function turnWords({ view, seat }: Asked): string {
  const cost = toCall(view, seat);
  const price = cost > 0 ? `${chips(cost)} to call` : 'You may check';
  return `Your turn at ${view.settings.name}. ${price}. The pot is ${chips(potTotal(view))}.`;
}

export function Decision({
  table,
  view,
  seat,
  prompt,
  hasKeys,
}: Asked & { table: Table; hasKeys: boolean }): ReactNode {
  const wager = wagerOf(prompt.legal);
  const call = prompt.legal.find(({ action }) => action === 'call');
  const cost = call?.cost ?? toCall(view, seat);
  const amounts = useTableAmounts(view);
  const size = useBetSize(wager, amounts);
  const [isFoldDoubted, doubtFold] = useState(false);
  const box = useRef<HTMLInputElement>(null);

  const { wanted } = size;
  // An amount out of range is never quietly turned into another: the button waits for a legal one.
  const amount = wager && wanted !== null && wanted === within(wager, wanted) ? wanted : null;
  const sizable = wager && wager.min < wager.max ? wager : null;
  const presets = sizable ? presetsOf(view, seat, sizable) : [];

  const act = (action: ActionName, total?: number): void =>
    toastFailure(table.act(action, total, prompt.turn));
  const fold = (): void => (call || isFoldDoubted ? act('fold') : doubtFold(true));
  const checkOrCall = (): void => act(call ? 'call' : 'check');
  const raise = (): void => {
    if (wager && amount !== null) act(wager.action, amount);
  };
  const nudge = (bigBlinds: number): void => {
    if (wager) size.choose(within(wager, (wanted ?? 0) + bigBlinds * view.settings.bigBlind));
  };
  useKeys(
    {
      f: fold,
      c: checkOrCall,
      r: raise,
      b: () => box.current?.focus(),
      ArrowUp: () => nudge(1),
      ArrowDown: () => nudge(-1),
      ...Object.fromEntries(presets.map((preset, index) => [index + 1, () => size.choose(preset.amount)])),
    },
    hasKeys,
  );

  const timeBank = <TimeBank table={table} view={view} seat={seat} hasKeys={hasKeys} />;
  return (
    <>
      <div className="dock-upper">
        {sizable ? (
          <BetSizer
            wager={sizable}
            presets={presets}
            unit={view.stakes.smallBlind || 1}
            amounts={amounts}
            size={size}
            amount={amount}
            box={box}
            onNudge={nudge}
            onSubmit={raise}
          >
            {timeBank}
          </BetSizer>
        ) : (
          timeBank
        )}
      </div>
      <div className="dock-lower" role="group" aria-label="Your turn">
        <ActionButton
          kind="fold"
          shortcut="F"
          verb={isFoldDoubted ? 'Fold anyway' : 'Fold'}
          detail={isFoldDoubted ? 'checking is free' : ''}
          onClick={fold}
        />
        <ActionButton
          kind="call"
          shortcut="C"
          verb={call ? (cost === seat.stack ? 'Call all in' : 'Call') : 'Check'}
          detail={call ? amounts.full(cost) : ''}
          onClick={checkOrCall}
        />
        {wager && (
          <ActionButton
            kind="raise"
            shortcut="R"
            verb={wagerVerb(view, seat, wager, amount ?? 0)}
            detail={
              amount === null
                ? `${amounts.short(wager.min)}–${amounts.short(wager.max)}`
                : amounts.full(amount)
            }
            disabled={amount === null}
            onClick={raise}
          />
        )}
      </div>
    </>
  );
}
