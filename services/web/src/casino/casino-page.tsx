import type { RouletteView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PlayingCard } from '../cards/playing-card.js';
import { EmptyWalletNotice } from '../cashier/how-to-get-chips.js';
import { TopUp } from '../cashier/top-up.js';
import { Badge } from '../design/notice.js';
import { Empty, Page } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { useOpenGames } from '../hedgeem/open-games.js';
import { RunOutNotices } from '../hedgeem/run-outs.js';
import { BreakNotice } from '../protection/break-notice.js';
import { useIsOffered } from '../room/offers.js';
import { layoutWords } from '../roulette/roulette-words.js';
import { Pockets } from '../roulette/tracker.js';
import { Wheel } from '../roulette/wheel.js';
import { pagesQuery, routeQuery } from '../state/queries.js';
import { HistoryLink } from './history/history-link.js';
import { ClosedNotice } from './no-bets.js';
import { limitsWords } from './stakes.js';
import '../lobby/table-list.css';
import './casino-page.css';

const ROULETTE_TABLES = { ...pagesQuery('rouletteTables', { limit: 100 }), refetchInterval: 10_000 };

export function CasinoPage(): ReactNode {
  const isOffered = useIsOffered();
  // A game that was left unfinished can be played out, even if no new one is dealt.
  const open = useOpenGames()[0];
  return (
    <Page
      title="Casino"
      actions={
        <>
          <HistoryLink>Your history</HistoryLink>
          <TopUp />
        </>
      }
    >
      <BreakNotice />
      <EmptyWalletNotice />
      <RunOutNotices />
      <ClosedNotice game="roulette" />
      <ClosedNotice game="hedgeem" />
      {isOffered('roulette') && (
        <section className="stack">
          <h2>Roulette</h2>
          <Paged query={ROULETTE_TABLES} empty={<Empty title="No roulette table is open" />}>
            {(views) => (
              <ul className="table-list">
                {views.map((view) => (
                  <li key={view.id}>
                    <RouletteCard view={view} />
                  </li>
                ))}
              </ul>
            )}
          </Paged>
        </section>
      )}
      {(isOffered('hedgeem') || open) && (
        <section className="stack">
          <h2>HedgeEm</h2>
          <div className="table-list">
            <HedgeEmCard open={open} />
          </div>
        </section>
      )}
    </Page>
  );
}

function RouletteCard({ view: { id, settings, seated, history } }: { view: RouletteView }): ReactNode {
  return (
    <Link href={`/casino/roulette/${id}`} className="table-card surface">
      <div aria-hidden>
        <Wheel wheel={settings.wheel} pocket={history[0] ?? null} />
      </div>
      <div>
        <p className="table-card-name">
          <bdi className="clipped">{settings.name}</bdi>
        </p>
        <p className="clipped">{layoutWords(settings)}</p>
        <p className="soft clipped">{limitsWords(settings)}</p>
        <p className="soft clipped">
          {seated} of {settings.maxPlayers} seated
        </p>
        {history.length > 0 && <Pockets label="Latest numbers" pockets={history.slice(0, 6)} />}
      </div>
    </Link>
  );
}

function HedgeEmCard({ open }: { open: { id: string } | undefined }): ReactNode {
  const rules = useQuery(routeQuery('hedgeEmRules', {})).data;
  return (
    <Link href={open ? `/casino/hedgeem/${open.id}` : '/casino/hedgeem'} className="table-card surface">
      <div className="casino-cards" aria-hidden>
        <PlayingCard card="As" />
        <PlayingCard card="Kh" />
      </div>
      <div>
        <p className="table-card-name">
          <bdi>Texas HedgeEm</bdi>
        </p>
        <p>Back the Hold’em hand that will win</p>
        {rules && <p className="soft clipped">{limitsWords(rules)}</p>}
        {open && <Badge tone="brass">Resume your game</Badge>}
      </div>
    </Link>
  );
}
