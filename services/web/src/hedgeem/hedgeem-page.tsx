import type { HedgeEmGame, HedgeEmSettings } from '@cardroom/client';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { ChipPicker, useChipInHand } from '../casino/chip.js';
import { GameRoom, NoGame } from '../casino/game-room.js';
import { HistoryLink } from '../casino/history/history-link.js';
import { useWhyNoBets } from '../casino/no-bets.js';
import { Owed, Settlement, Slip } from '../casino/slip.js';
import { limitsWords } from '../casino/stakes.js';
import { chips } from '../chips/amounts.js';
import { Button, LinkButton } from '../design/button.js';
import { DialogButton } from '../design/dialog.js';
import { Failure } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { Segments } from '../design/segments.js';
import { toast, toastFailure } from '../design/toasts.js';
import { LiveMark } from '../fairness/fair-mark.js';
import { client } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { useStore } from '../state/store.js';
import { useKeys } from '../state/use-keys.js';
import { DealtCards } from './dealt-cards.js';
import { HedgeEmHelp, RulesInBrief } from './guide.js';
import { hedgeEmBetWords, STAGE_NAMES } from './hedgeem-words.js';
import { useOpenGames } from './open-games.js';
import { RunOutNotices, useRunOutSeen } from './run-outs.js';
import { leastStakeAt } from './tap.js';
import './hedgeem-page.css';
import './short-screen.css';

const { hedgeEm } = client;

/** The address names the game, so that a reload takes it up again. */
export function HedgeEmPage({ id }: { id: string | undefined }): ReactNode {
  const game = useStore(hedgeEm.game);
  const rules = useQuery(routeQuery('hedgeEmRules', {}));
  const takeUp = useQuery({
    queryKey: ['hedgeEmGame', id],
    queryFn: async () => {
      if (id === undefined) hedgeEm.leave();
      else if (hedgeEm.game.get()?.id !== id) await hedgeEm.resume(id);
      return null;
    },
  });
  const failure = (takeUp.failureReason ?? rules.failureReason)?.message;
  useEffect(() => () => hedgeEm.leave(), []);

  if (failure) return <NoGame title="This game cannot be opened" reason={failure} />;
  if (!rules.data || (id !== undefined && !game)) return <Loading />;
  return <AtTable game={game} rules={rules.data} />;
}

function AtTable({ game, rules }: { game: HedgeEmGame | null; rules: HedgeEmSettings }): ReactNode {
  const [, navigate] = useLocation();
  const settings = game?.settings ?? rules;
  const chip = useChipInHand(settings);
  const [handCount, setHandCount] = useState(String(game?.hands.length ?? rules.hands));
  const isLive = game !== null && !game.isGameOver;
  const whyNoBets = useWhyNoBets('hedgeem');
  useRunOutSeen(game);

  const deal = async (): Promise<void> => {
    const dealt = await hedgeEm.deal(Number(handCount));
    if (hedgeEm.game.get()?.id === dealt.id) navigate(`/casino/hedgeem/${dealt.id}`, { replace: true });
  };
  const next = useMutation({ mutationFn: (): Promise<unknown> => (isLive ? hedgeEm.advance() : deal()) });
  const goOn = (): void => {
    if (!next.isPending) next.mutate();
  };
  const bet = (hand: number): void => {
    // A keyboard shortcut can name a hand that has no bet button.
    const odds = game?.hands[hand]?.odds;
    if (odds && chip.value < leastStakeAt(odds))
      toast(`At ${odds.toFixed(2)}, it takes ${chips(leastStakeAt(odds))} or more to win a chip.`);
    else toastFailure(hedgeEm.bet(hand, chip.value));
  };
  const betKeys = Object.fromEntries(game?.hands.map((_, hand) => [hand + 1, () => bet(hand)]) ?? []);
  const [playKeys, dealKeys] = whyNoBets ? [{}, {}] : [betKeys, { d: goOn }];
  useKeys(isLive ? { ...playKeys, a: goOn } : dealKeys);

  return (
    <GameRoom
      game="hedgeem"
      title="Texas HedgeEm"
      mark={<LiveMark game="hedgeem" id={game?.id} />}
      terms={`${limitsWords(settings)} · ${settings.rtp}% return`}
      actions={
        <DialogButton size="small" dialog={(close) => <HedgeEmHelp rules={settings} onClose={close} />}>
          Help
        </DialogButton>
      }
      side={
        <>
          {game ? <Position game={game} mayBet={!whyNoBets} /> : <RulesInBrief rules={rules} />}
          <HistoryLink of={{ game: 'hedgeem' }}>Your earlier games</HistoryLink>
        </>
      }
    >
      <div className="game-felt hedge-felt stack" data-dealt={game !== null}>
        {game ? (
          <DealtCards game={game} stake={chip.value} whyNoBets={whyNoBets} onBet={bet} />
        ) : (
          <Welcome whyNoBets={whyNoBets} />
        )}
      </div>
      <div className="game-dock cluster hedge-dock">
        <Failure error={next.error} />
        {isLive && !whyNoBets && <ChipPicker chip={chip} />}
        {!isLive && !whyNoBets && rules.handChoices.length > 1 && (
          <div className="hedge-count soft">
            Hands
            <Segments
              label="Hands to deal"
              options={Object.fromEntries(rules.handChoices.map((count) => [count, String(count)]))}
              value={handCount}
              onChange={setHandCount}
            />
          </div>
        )}
        {/* Dealing a street and starting a new game share a button, so it keeps the focus. A double click must not
            turn two streets, or sweep a result away. */}
        <Button
          tone="primary"
          size="large"
          disabled={!isLive && whyNoBets !== null}
          aria-disabled={next.isPending}
          aria-keyshortcuts={isLive ? 'a' : 'd'}
          onClick={({ detail }) => {
            if (detail <= 1) goOn();
          }}
        >
          {isLive ? 'Advance' : 'Deal'}
        </Button>
      </div>
    </GameRoom>
  );
}

function Welcome({ whyNoBets }: { whyNoBets: string | null }): ReactNode {
  const open = useOpenGames();
  return (
    <div className="hedge-welcome">
      {whyNoBets ? (
        <h2>{whyNoBets}</h2>
      ) : (
        <>
          <h2>
            <span>Every hand is face up.</span> <span>Which one wins?</span>
          </h2>
          <p>Back it now at a long price, or see more cards and hedge.</p>
        </>
      )}
      <RunOutNotices />
      {open.map(({ id, stage, staked }) => (
        <LinkButton key={id} href={`/casino/hedgeem/${id}`}>
          Resume at the {STAGE_NAMES[stage].toLowerCase()}
          {staked > 0 && `, ${chips(staked)} staked`}
        </LinkButton>
      ))}
    </div>
  );
}

function emptySlipWords({ isVoid, isGameOver }: HedgeEmGame, mayBet: boolean): string {
  if (isVoid)
    return 'This game was cut short when the room’s records were recovered. Any bets on it were refunded.';
  if (isGameOver) return 'You had no bet on this game.';
  return mayBet ? 'Choose a chip, then tap a hand’s price.' : 'None.';
}

function Position({ game, mayBet }: { game: HedgeEmGame; mayBet: boolean }): ReactNode {
  const { bets, result, pending } = game;
  const lines = bets.map((bet) => ({
    key: bet.id,
    name: hedgeEmBetWords(bet),
    amount: bet.amount,
    net: (bet.status === 'won' ? bet.returns : 0) - bet.amount,
    isWaiting: bet.status === 'waiting',
    takeBack: bet.mayCancel ? () => toastFailure(hedgeEm.cancel(bet.id)) : null,
  }));
  return (
    <>
      {result && bets.length > 0 ? (
        <Settlement title="This game" result={result} lines={lines} />
      ) : (
        <Slip lines={lines} empty={emptySlipWords(game, mayBet)} />
      )}
      <Owed pending={pending} />
    </>
  );
}
