import type { BreakTableResult, TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { chips, counted, shortChips } from '../chips/amounts.js';
import { Button } from '../design/button.js';
import { Segments } from '../design/segments.js';
import { routeQuery } from '../state/queries.js';
import { useTitle } from '../state/title.js';
import { Callout } from '../tournaments/callout.js';
import { cancelWords } from '../tournaments/club-words.js';
import { HandForHandBanner } from '../tournaments/hand-for-hand-banner.js';
import { StatusBadge } from '../tournaments/status-badge.js';
import { ofTournament } from '../tournaments/tournament-queries.js';
import { kindWords } from '../tournaments/tournament-words.js';
import { AuditTrail } from './audit-trail.js';
import { Balance } from './balance/balance.js';
import { BreakDialog, BreakResult } from './balance/break-dialog.js';
import { ClockBar } from './clock-bar.js';
import { DealPanel } from './deals/deal-panel.js';
import { Floor } from './floor/floor.js';
import { HandCompleteButtons } from './hand-for-hand.js';
import { useIsPlayingHost } from './playing-host.js';
import { Money } from './money/money.js';
import type { Entrant, EntrantQuestion } from './players/entrant.js';
import { EntrantDialog } from './players/entrant-dialog.js';
import { Players } from './players/players.js';
import { Setup } from './setup/setup.js';
import './console-page.css';

const TABS = { floor: 'Tables', players: 'Players', money: 'Money', setup: 'Setup', audit: 'Audit trail' };

export function ConsolePage({ view }: { view: TournamentView }): ReactNode {
  const { id, name, status, winner } = view;
  const awaitsTables = view.mode === 'online' && status === 'registering';
  const [tab, setTab] = useState<keyof typeof TABS>(awaitsTables ? 'players' : 'floor');
  const [picked, pick] = useState<Entrant | null>(null);
  const [question, ask] = useState<EntrantQuestion | null>(null);
  const [breakingId, setBreakingId] = useState<string | null>(null);
  const [broken, setBroken] = useState<BreakTableResult | null>(null);
  const balance = useQuery(routeQuery('balance', { id }, ofTournament(id))).data;
  const isOver = status === 'finished' || status === 'cancelled';
  const isPlayingHost = useIsPlayingHost(view);
  useTitle(name);

  return (
    <main className="page console stack">
      <div className="console-head cluster">
        <h1 className="clipped">{name}</h1>
        <StatusBadge tournament={view} />
        <p className="soft">
          {kindWords(view)} · {!awaitsTables && `${shortChips(view.playersLeft)} of `}
          {counted(view.players, 'player')}
          {view.tableCount > 0 &&
            ` · ${view.isFinalTable ? 'Final table' : counted(view.tableCount, 'table')}`}
          {view.prizePool > 0 && ` · ${shortChips(view.paidPlaces)} paid`} ·{' '}
          <Link href={`/tournaments/${id}`}>Players’ page</Link>
        </p>
      </div>
      {isOver ? (
        <Callout
          tone={winner ? 'brass' : 'plain'}
          title={winner ? `${winner.name} has won` : cancelWords(view)}
        />
      ) : (
        <>
          <ClockBar view={view} />
          {view.round && (
            <HandForHandBanner round={view.round}>
              {view.mode === 'live' && (
                <HandCompleteButtons view={view} handNumber={view.round.currentHandNumber} />
              )}
            </HandForHandBanner>
          )}
          {view.mode === 'live' && view.addOn && view.isAddOnOpen && (
            <Callout
              tone="brass"
              title="The add-on is open until this break ends"
              detail={`${chips(view.addOn.chips)} chips for ${chips(view.addOn.cost)}. ${chips(view.addOns)} taken so far. Pause the clock if the queue is long.`}
            >
              {tab !== 'players' && <Button onClick={() => setTab('players')}>Record add-ons</Button>}
            </Callout>
          )}
          {balance && !isPlayingHost && <Balance view={view} balance={balance} onBreak={setBreakingId} />}
        </>
      )}
      <DealPanel view={view} />
      <Segments wraps label="Console" options={TABS} value={tab} onChange={setTab} />
      {tab === 'floor' && (
        <Floor
          view={view}
          suggestions={balance?.suggestions ?? []}
          picked={picked}
          ask={ask}
          onPick={pick}
          onBreak={setBreakingId}
        />
      )}
      {tab === 'players' && (
        <Players
          view={view}
          ask={ask}
          onMove={(entrant) => {
            pick(entrant);
            setTab('floor');
          }}
        />
      )}
      {tab === 'money' && <Money view={view} />}
      {tab === 'setup' && <Setup view={view} />}
      {tab === 'audit' && <AuditTrail view={view} />}
      {question && <EntrantDialog view={view} question={question} ask={ask} />}
      {breakingId !== null && (
        <BreakDialog
          id={id}
          table={balance?.tables.find(({ tableId }) => tableId === breakingId)}
          tableId={breakingId}
          onBroken={setBroken}
          onClose={() => setBreakingId(null)}
        />
      )}
      {broken && <BreakResult result={broken} onClose={() => setBroken(null)} />}
    </main>
  );
}
