import { isOf, type Table } from '@cardroom/casino';
import type { BoardCount, CasinoCommand } from '@cardroom/contracts/casino';
import type { Step } from '@cardroom/event-log';
import { countBoards, hedgeEm, isOver, type Showing } from '@cardroom/hedgeem';
import { roulette } from '@cardroom/roulette/table';
import type { GameSetup } from './game-setup.js';
import type { Workers } from './workers.js';

function pricing(table: Table, workers: Workers): Step<CasinoCommand>[] {
  if (!isOf(hedgeEm, table) || table.play.priced || isOver(table.play)) return [];
  const { dealStatus, hands, board, dealtBy } = table.play;
  const ask = async (): Promise<CasinoCommand> => {
    const showing: Showing = { dealStatus, hands, board };
    // From the flop on there are under a thousand boards, so they are counted here. In the pool they could wait
    // behind a pre-flop count of a million.
    const value =
      board.length > 0 ? countBoards(showing) : await workers.run<BoardCount>('countBoards', showing);
    return { command: { $case: 'noteResult', value: JSON.stringify(value) } };
  };
  return [{ key: `price/${dealStatus}`, commandIds: [dealtBy], ask }];
}

export const GAMES: readonly GameSetup[] = [
  {
    rules: roulette,
    tables: [
      { id: 'european', name: 'European roulette', racetrack: true },
      { id: 'american', name: 'American roulette', wheel: 'double' },
    ],
  },
  { rules: hedgeEm, steps: pricing },
];
