import type { LobbyTable } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { shortChips } from '../chips/amounts.js';
import { Badge } from '../design/notice.js';
import { GAME_NAMES, LIMIT_NAMES, pair, rakeWords } from '../games/game-words.js';
import { houseOptionFacts } from '../games/house-options.js';
import { mixName } from '../games/mixes.js';
import { useClosedBecause } from '../room/offers.js';
import { when } from '../state/when.js';
import './table-list.css';

export function TableList({ tables }: { tables: readonly LobbyTable[] }): ReactNode {
  return (
    <ul className="table-list">
      {tables.map((table) => (
        <li key={table.id}>
          <TableCard table={table} />
        </li>
      ))}
    </ul>
  );
}

function TableCard({ table }: { table: LobbyTable }): ReactNode {
  const { gameType, players, maxPlayers, minBuyIn, maxBuyIn, status, mix } = table;
  const closedBecause = useClosedBecause(gameType, ...(mix?.variants ?? []));
  const options = Object.entries(houseOptionFacts(table));
  const shownStatus = closedBecause === undefined ? status : 'closed';
  const bots = players.filter(({ isBot }) => isBot).length;
  const buyIn =
    shortChips(minBuyIn, 100_000) + (maxBuyIn === null ? '+' : `–${shortChips(maxBuyIn, 100_000)}`);
  return (
    <Link href={`/table/${table.id}`} className="table-card surface">
      <SeatMap table={table} />
      <div>
        <p className="table-card-name">
          <bdi className="clipped">{table.name}</bdi>
          {table.isPrivate && <Badge>Private</Badge>}
          {shownStatus !== 'open' && <Badge tone="brass">{shownStatus}</Badge>}
        </p>
        {closedBecause !== undefined && (
          <p className="clipped">
            <bdi>{closedBecause}</bdi>
          </p>
        )}
        <p className="clipped">
          {gameType !== 'MIXED_GAME' && LIMIT_NAMES[table.limit]} {mix ? mixName(mix) : GAME_NAMES[gameType]}
        </p>
        {mix && (
          <p className="soft table-card-games">
            {[...new Set(mix.variants)].map((variant) => GAME_NAMES[variant]).join(', ')}
          </p>
        )}
        {options.length > 0 && (
          <p className="table-card-options">
            {options.map(([name, terms]) => (
              <span key={name} title={terms}>
                <Badge tone="info">{name}</Badge>
              </span>
            ))}
          </p>
        )}
        <p className="soft clipped">
          {players.length} of {maxPlayers} seated{bots > 0 && `, ${bots} ${bots === 1 ? 'bot' : 'bots'}`}
        </p>
        <p className="soft clipped">Buy-in {buyIn}</p>
        {table.rakePercent > 0 ? (
          <p className="table-card-rake clipped">Rake {rakeWords(table)}</p>
        ) : (
          <p className="soft">No rake</p>
        )}
        {table.closesAt !== undefined && <p className="soft">Closes {when(table.closesAt)} if nobody sits</p>}
      </div>
    </Link>
  );
}

/** A small table with a dot for each seat, and the stakes on the felt. */
function SeatMap({ table }: { table: LobbyTable }): ReactNode {
  const { players, maxPlayers, smallBlind, bigBlind } = table;
  // A fixed-limit game goes by its bets.
  const isFixed = (table.mix?.limits ?? [table.limit]).every((limit) => limit === 'FIXED_LIMIT');
  const stakes = isFixed ? pair(bigBlind, 2 * bigBlind) : pair(smallBlind, bigBlind);
  return (
    <svg className="seat-map" viewBox="-56 -40 112 80" role="img" aria-label={`Stakes ${stakes}`}>
      <ellipse rx="49" ry="32" fill="var(--felt)" stroke="#2b3639" strokeWidth="5" />
      {Array.from({ length: maxPlayers }, (_, index) => {
        const angle = (2 * Math.PI * index) / maxPlayers;
        const player = players[index];
        return (
          <circle
            key={index}
            cx={-49 * Math.sin(angle)}
            cy={32 * Math.cos(angle)}
            r="5"
            data-taken={player && (player.isBot ? 'bot' : 'person')}
          />
        );
      })}
      <text fontSize={Math.min(17, 130 / stakes.length)}>{stakes}</text>
    </svg>
  );
}
