import type { Page as PageOf, RouletteView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PlayingCard } from '../cards/playing-card.js';
import { TopUp } from '../cashier/top-up.js';
import { Badge } from '../design/notice.js';
import { Empty, Page } from '../design/page.js';
import { Paged } from '../design/paged.js';
import { loadHedgeEmRules, loadOpenGames } from '../hedgeem/open-games.js';
import { useIsOffered } from '../room/offers.js';
import { layoutWords } from '../roulette/roulette-words.js';
import { Pockets } from '../roulette/tracker.js';
import { Wheel } from '../roulette/wheel.js';
import { client } from '../state/client.js';
import { useAnswer } from '../state/use-answer.js';
import { useNow } from '../state/use-now.js';
import { usePages } from '../state/use-pages.js';
import { limitsWords } from './stakes.js';
import '../lobby/table-list.css';
import './casino-page.css';

const REFRESH_MS = 10_000;

function loadTables(cursor: string | undefined): Promise<PageOf<RouletteView>> {
  return client.api.rouletteTables({ cursor, limit: 100 });
}

export function CasinoPage(): ReactNode {
  const tables = usePages(loadTables, Math.floor(useNow() / REFRESH_MS));
  const isOffered = useIsOffered();
  // A game that was left unfinished can be played out, even if no new one is dealt.
  const open = useAnswer(loadOpenGames).value?.[0];
  return (
    <Page title="Casino" actions={<TopUp />}>
      {!isOffered('roulette') && !isOffered('hedgeem') && <Empty title="This room offers no casino games" />}
      {isOffered('roulette') && (
        <section className="stack">
          <h2>Roulette</h2>
          <Paged pages={tables} empty={<Empty title="No roulette table is open" />}>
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
    <Link href={`/casino/roulette/${id}`} className="table-card">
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
  const rules = useAnswer(loadHedgeEmRules).value;
  return (
    <Link href={open ? `/casino/hedgeem/${open.id}` : '/casino/hedgeem'} className="table-card">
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
