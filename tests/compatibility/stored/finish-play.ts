import { checkOrCall, playTournament, type Strategy } from '@cardroom/bots';
import { seededRandom } from '@cardroom/client';
import { Game, type Guest } from '../../e2e/fixtures/room.js';
import { until } from '../../support/index.js';
import type { Company } from './company.js';
import type { Games } from './facts.js';

const allIn: Strategy = (turn, random) => {
  const wager = turn.prompt.legal.find(({ max }) => max !== undefined);
  return wager ? { action: wager.action, amount: wager.max } : checkOrCall(turn, random);
};

function hasBeenPaid(player: Guest, kind: string): Promise<unknown> {
  return until(async () => (await player.api.statement()).items.some((line) => line.kind === kind), {
    what: `a ${kind}`,
  });
}

async function finishHand(players: Guest[], id: string): Promise<void> {
  const game = new Game(id, players);
  await Promise.all(game.tables.map((table) => table.ready()));
  await game.finish();
  for (const table of game.tables) await table.leave();
  for (const player of players) await hasBeenPaid(player, 'cash_out');
}

export async function finishTournament(players: Guest[], id: string): Promise<void> {
  const errors: unknown[] = [];
  const bot = { strategy: allIn, random: seededRandom(0), onError: (error: unknown) => errors.push(error) };
  const stops = players.map((player) => playTournament(player, id, bot));
  await until(
    async () => errors.length > 0 || (await players[0]!.api.tournament({ id })).status === 'finished',
  );
  for (const stop of stops) stop();
  if (errors.length > 0) throw errors[0];
}

async function finishSpin({ api }: Guest, id: string, round: number): Promise<void> {
  await until(async () => {
    const { lastSpin, own } = await api.rouletteTable({ id });
    return lastSpin?.round === round && own.pending.length === 0 && (await api.wallet()).held === 0;
  });
}

async function finishHedgeEm({ hedgeEm, api }: Guest, id: string): Promise<void> {
  await hedgeEm.resume(id);
  while (await hedgeEm.advance());
  await until(async () => (await api.hedgeEmGame({ id })).result?.payment === 'paid');
}

/** The release plays on in this way after its backup, and so does every later one from that backup. */
export async function finishPlay({ Ann, Bob, Cy, Di, Ed, Flo, Gus }: Company, games: Games): Promise<void> {
  await Promise.all([
    finishHand([Ann, Bob], games.table),
    finishTournament([Cy, Di, Ed], games.tournament),
    finishSpin(Flo, games.roulette, games.round),
    finishHedgeEm(Gus, games.hedgeEm),
  ]);
}
