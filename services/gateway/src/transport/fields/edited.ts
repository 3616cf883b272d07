import { type AnswerOf, type Route, type Routes, routes, TableView } from '@cardroom/contracts/api';

/** How the thing that a PUT or PATCH changes is shown, so that what was read can be sent back. */
export interface Edited<View = never> {
  /** The routes that show it. The first that the caller may use is read. */
  readonly shownBy: readonly Route[];
  /** The part of the answer that holds the body's fields, where they are not at its top. */
  readonly nestedIn?: string;
  /** Other parts of the answer that show settings. */
  readonly alsoIn?: readonly string[];
  /** The fields that play is changing just now, so that a copy which is sent back may be out of date. */
  moving?(view: View): readonly string[];
}

const TABLE_PLAY = Object.keys(
  TableView.omit({ tableId: true, status: true, hostId: true, settings: true, stakes: true }).shape,
);

const table: Edited<TableView> = {
  shownBy: [routes.table, routes.inspectTable],
  nestedIn: 'settings',
  alsoIn: ['stakes', 'mixedGame'],
  moving: ({ seats, mixedGame }) =>
    seats.length === 0 ? [] : [...TABLE_PLAY, ...(mixedGame ? ['stakes'] : [])],
};

const rouletteTable: Edited<AnswerOf<'rouletteTable'>> = {
  shownBy: [routes.rouletteTable],
  nestedIn: 'settings',
  moving: ({ phase, seated }) =>
    phase === 'idle' && seated === 0
      ? []
      : ['phase', 'round', 'commitment', 'deadline', 'seated', 'totals', 'lastSpin', 'history', 'own'],
};

const ONLINE_PLAY = [
  ...['version', 'players', 'entries', 'playersLeft', 'round', 'tableCount', 'unseatedPlayers'],
  ...['isBalanced', 'needsMoves', 'breakableTableId', 'totalChips', 'averageStack'],
  ...[
    'rebuys',
    'addOns',
    'prizePool',
    'overlay',
    'bountyPool',
    'paidPlaces',
    'topPrizes',
    'mayHaveBubble',
    'mayDeal',
    'talks',
  ],
];

const tournament: Edited<AnswerOf<'tournament'>> = {
  shownBy: [routes.tournament],
  moving: ({ status, mode, clock }) => [
    ...(clock.status === 'running' ? ['clock'] : []),
    ...(status === 'running' && mode === 'online' ? ONLINE_PLAY : []),
  ],
};

const tournamentTable: Edited<AnswerOf<'tournamentTable'>> = {
  shownBy: [routes.tournamentTable],
  moving: ({ playerCount }) => (playerCount === 0 ? [] : ['seats']),
};

const SPECIAL: Partial<Record<keyof Routes, Edited>> = {
  changeTable: table,
  changeRouletteTable: rouletteTable,
  changeTournament: tournament,
  changeTournamentTable: tournamentTable,
};

function editedBy(name: string, { method, path }: Route): Edited | undefined {
  if (method !== 'PUT' && method !== 'PATCH') return undefined;
  const shownBy = Object.values<Route>(routes).filter((each) => each.method === 'GET' && each.path === path);
  return SPECIAL[name as keyof Routes] ?? (shownBy.length > 0 ? { shownBy } : undefined);
}

/** Any PUT or PATCH edits what a GET of its path shows, unless it is listed above. */
export const EDITED: ReadonlyMap<Route, Edited | undefined> = new Map(
  Object.entries<Route>(routes).map(([name, route]) => [route, editedBy(name, route)]),
);
