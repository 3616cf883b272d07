import {
  betWords,
  pocketWords,
  type RouletteBet,
  type RoulettePosition,
  type RouletteResult,
  type RouletteSettings,
  type RouletteTable,
  type RouletteView,
} from '@cardroom/client';
import { type ReactNode, useEffect, useState } from 'react';
import { ChipPicker, useChipInHand } from '../casino/chip.js';
import { followTable } from '../casino/followed-tables.js';
import { GameRoom, NoGame } from '../casino/game-room.js';
import { HistoryLink } from '../casino/history/history-link.js';
import { useWhyNoBets } from '../casino/no-bets.js';
import { Owed, Settlement, Slip } from '../casino/slip.js';
import { limitsWords, refundWords } from '../casino/stakes.js';
import { chips } from '../chips/amounts.js';
import { Button } from '../design/button.js';
import { Notice } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { toast, toastFailure } from '../design/toasts.js';
import { SpinMark } from '../fairness/fair-mark.js';
import { client } from '../state/client.js';
import { useStore } from '../state/store.js';
import { useHeldResult } from '../state/spoilers.js';
import type { Betting } from './betting.js';
import { SeatButtons, TypedBet, WagerButtons } from './controls.js';
import { RouletteHelp, PayoutsDialog } from './guide.js';
import { layoutWords, offerWords } from './roulette-words.js';
import { chipsOnTable, freshResult, stacksOf } from './stacks.js';
import { FullTable, PhoneTable } from './table-layouts.js';
import { Tracker } from './tracker.js';
import { useBallFalling } from './use-ball-falling.js';
import { usePhoneOrientation } from './use-phone-orientation.js';

const SEAT_WORDS = { playing: 'Playing', sitting_out: 'Sitting out', leaving: 'Leaving after this spin' };

export function RoulettePage({ id }: { id: string }): ReactNode {
  const table = client.roulette(id);
  useEffect(() => followTable(table).show(), [table]);
  const { view, own, synced, error } = useStore(table.state);
  if (error) return <NoGame title="This table cannot be opened" reason={error.message} />;
  return view ? <AtTable table={table} view={view} own={own} synced={synced} /> : <Loading />;
}

interface Props {
  table: RouletteTable;
  view: RouletteView;
  own: RoulettePosition;
  synced: boolean;
}

function AtTable({ table, view, own, synced }: Props): ReactNode {
  const { settings, phase } = view;
  const orientation = usePhoneOrientation();
  const isFalling = useBallFalling(view);
  useHeldResult(phase === 'spinning' || isFalling);
  const history = isFalling ? view.history.slice(1) : view.history;
  const chip = useChipInHand(settings);
  const [aimed, aim] = useState<RouletteBet | null>(null);
  const [dialog, setDialog] = useState<'payouts' | 'help' | null>(null);
  const whyNoBets = useWhyNoBets('roulette');
  const mayTakeBack = synced && (phase === 'betting' || phase === 'idle');
  const isOpen = mayTakeBack && whyNoBets === null;
  const stacks = stacksOf(settings, own.wagers);
  const fresh = freshResult(view, own);

  const betting: Betting = {
    ...chipsOnTable(view, own),
    isOpen,
    winner: phase === 'result' ? (view.lastSpin?.pocket ?? null) : null,
    aimed: isOpen ? aimed : null,
    aim,
    place: (bet) => {
      if (isOpen) toastFailure(table.bet(chip.value * bet.chips, bet.target));
      else toast(whyNoBets ? `${whyNoBets}.` : 'Betting is closed just now.');
    },
    takeBack: ({ target }) => {
      const ids = mayTakeBack ? stacks.find(({ bet }) => bet.target === target)?.wagerIds : undefined;
      if (ids) toastFailure(Promise.all(ids.map((id) => table.undo(id))));
    },
  };
  const result = own.result && <Result view={view} result={own.result} />;
  const seatButtons = phase !== 'closed' && <SeatButtons table={table} own={own} maySit={!whyNoBets} />;
  const guideButtons = (
    <>
      <Button size="small" onClick={() => setDialog('payouts')}>
        Payouts
      </Button>
      <Button size="small" onClick={() => setDialog('help')}>
        Help
      </Button>
    </>
  );
  const seatWords = `${own.seat ? SEAT_WORDS[own.seat] : 'Watching'} · ${view.seated} seated`;
  const offer = betting.aimed && offerWords(betting.aimed, chip.value * betting.aimed.chips);
  const isRoomy = orientation === null;
  const dock = (
    <>
      {!whyNoBets && <ChipPicker chip={chip} />}
      <WagerButtons table={table} own={own} isOpen={isOpen} mayTakeBack={mayTakeBack} />
    </>
  );
  const typedBet = !whyNoBets && <TypedBet layout={settings} aim={aim} place={betting.place} />;

  return (
    <GameRoom
      game="roulette"
      title={settings.name}
      mark={<SpinMark tableId={view.id} own={own} />}
      terms={isRoomy ? `${layoutWords(settings)} · ${limitsWords(settings)} · ${seatWords}` : seatWords}
      actions={
        <>
          {seatButtons}
          {isRoomy && guideButtons}
        </>
      }
      side={
        <>
          {own.refund && <Notice tone="brass">{refundWords(own.refund)}</Notice>}
          <Tracker wheel={settings.wheel} history={history} />
          <Owed pending={own.pending} />
          {!fresh && (
            <Slip
              empty={whyNoBets ? 'None.' : 'Choose a chip, then tap a number, an edge or a corner.'}
              lines={stacks.map(({ bet, amount, isWaiting }) => ({
                key: bet.target,
                name: betWords(bet),
                amount,
                isWaiting,
                takeBack: mayTakeBack ? () => betting.takeBack(bet) : null,
              }))}
            />
          )}
          {result && (isRoomy || !fresh) && <div className={fresh ? 'landed' : undefined}>{result}</div>}
          {!isRoomy && typedBet}
          <HistoryLink of={{ gameId: view.id }}>Your spins here</HistoryLink>
        </>
      }
    >
      {isRoomy ? (
        <FullTable view={view} betting={betting} offer={offer}>
          {dock}
          {typedBet}
        </FullTable>
      ) : (
        <PhoneTable
          view={view}
          orientation={orientation}
          betting={betting}
          history={history}
          dock={dock}
          result={fresh && result}
        >
          {own.refund && !offer ? (
            <span className="roulette-refund">
              {chips(own.refund.amount)} refunded: {own.refund.reason.description}
            </span>
          ) : (
            <span className="clipped">{offer ?? latestWords(settings, own) ?? limitsWords(settings)}</span>
          )}
          {guideButtons}
        </PhoneTable>
      )}
      {dialog === 'payouts' && <PayoutsDialog settings={settings} onClose={() => setDialog(null)} />}
      {dialog === 'help' && <RouletteHelp settings={settings} onClose={() => setDialog(null)} />}
    </GameRoom>
  );
}

/** A finger has no hover, so a phone says afterwards what the tap meant. */
function latestWords(settings: RouletteSettings, { wagers }: RoulettePosition): string | undefined {
  const [latest] = stacksOf(settings, wagers.slice(-1));
  return latest && `${chips(latest.amount)} on ${betWords(latest.bet)}`;
}

function Result({ view, result }: { view: RouletteView; result: RouletteResult }): ReactNode {
  const { settings, lastSpin } = view;
  const isLatest = result.round === lastSpin?.round;
  const lines = stacksOf(settings, result.wagers).map(({ bet, amount, net }) => ({
    key: bet.target,
    name: betWords(bet),
    amount,
    net,
  }));
  return (
    <Settlement
      title={`${isLatest ? 'Last spin' : `Your last spin (${result.round})`}: ${pocketWords(result.pocket)}`}
      result={result}
      lines={lines}
    />
  );
}
