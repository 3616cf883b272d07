import { setTimeout as sleep } from 'node:timers/promises';
import {
  backAnyHand,
  type Bot,
  checkOrCall,
  play,
  playHedgeEm,
  playRoulette,
  playTournament,
  scatter,
  wild,
} from '@cardroom/bots';
import { CardroomClient, type GameType, seededRandom } from '@cardroom/client';
import { until } from '../support/index.js';

/** Shorter than the long outages, so that a deadline which is not put back would pass. */
export const ACTION_SECONDS = 15;
const GAME_TYPES: GameType[] = ['TEXAS_HOLDEM', 'OMAHA_HI_LO', 'MIXED_GAME'];
const TIMING = { backoffMaxMs: 1000, retryForMs: 180_000 };

/** Bots on the SDK, in every kind of game, who never let their clock run out. */
export class Players {
  readonly all: CardroomClient[] = [];
  readonly seated = new Map<string, CardroomClient[]>();
  readonly entrants: CardroomClient[] = [];
  readonly bettors: CardroomClient[] = [];
  readonly admin: CardroomClient;
  hedger!: CardroomClient;
  tournamentId = '';
  wheelId = '';
  hedgeEmGames = 0;
  private readonly random = seededRandom(1);
  private readonly loops: Promise<void>[] = [];
  private isLeaving = false;

  constructor(
    private readonly url: string,
    private readonly onError: (error: unknown) => void,
  ) {
    this.admin = new CardroomClient({ url, timing: TIMING });
  }

  async arrive(adminToken: string): Promise<void> {
    await this.admin.useToken(adminToken);
    const games = [this.openWheel(), this.openTournament(), this.dealHedgeEm()];
    await Promise.all([...games, ...GAME_TYPES.map((gameType) => this.openTable(gameType))]);
  }

  /** Ends every game, so that each chip goes back to a wallet or to the house. */
  async cashOut(): Promise<void> {
    const { api } = this.admin;
    this.isLeaving = true;
    await Promise.all(this.loops);
    await api.closeRouletteTable({ id: this.wheelId });
    for (const id of this.seated.keys()) await api.closeTable({ id });
    const isOver = async () => (await api.tournament({ id: this.tournamentId })).status === 'finished';
    await until(isOver, { what: 'the tournament to end', intervalMs: 250, timeoutMs: 180_000 });
  }

  close(): void {
    this.isLeaving = true;
    for (const client of [this.admin, ...this.all]) client.close();
  }

  private bot(strategy: Bot['strategy']): Bot {
    return { strategy, random: this.random, pace: () => (this.isLeaving ? 0 : 200), onError: this.onError };
  }

  private guests(count: number): Promise<CardroomClient[]> {
    const guest = async () => {
      const client = new CardroomClient({ url: this.url, timing: TIMING });
      await client.guest(`Player ${this.all.push(client)}`);
      return client;
    };
    return Promise.all(Array.from({ length: count }, guest));
  }

  private keepDoing(work: () => Promise<unknown>): void {
    const loop = async () => {
      for (; !this.isLeaving; await sleep(500)) await work().catch(this.onError);
    };
    this.loops.push(loop());
  }

  private async openTable(gameType: GameType): Promise<void> {
    const players = await this.guests(3);
    const stakes = {
      smallBlind: 5,
      bigBlind: 10,
      minBuyIn: 100,
      maxBuyIn: 1000,
      rakePercent: 5,
      rakeCap: 10,
    };
    const pace = { actionSeconds: ACTION_SECONDS, nextHandMs: 200 };
    const { id } = await this.admin.api.openTable({ name: gameType, gameType, ...stakes, ...pace });
    this.seated.set(id, players);
    for (const table of players.map((player) => player.table(id))) {
      play(table, this.bot(wild));
      await table.join({ buyIn: 500 });
      this.keepDoing(async () => {
        const { seat } = table.state.get();
        if (seat?.stack === 0 && seat.pendingChips === 0 && !seat.allIn) await table.rebuy(500);
        else if (seat?.sittingOut && seat.stack > 0) await table.sitIn();
      });
    }
  }

  /** Its players only call until it is time to go, so that it lasts through every fault. */
  private async openTournament(): Promise<void> {
    const { id } = await this.admin.api.createTournament({
      ...{ name: 'Chaos', mode: 'online', format: 'sit_and_go', maxPlayers: 6, seatCount: 3 },
      ...{ buyIn: 100, fee: 10, startingStack: 100_000, levelSeconds: 3600 },
      ...{ actionSeconds: ACTION_SECONDS, nextHandMs: 200 },
    } as const);
    this.tournamentId = id;
    this.entrants.push(...(await this.guests(6)));
    const bot = this.bot((turn, random) => (this.isLeaving ? wild : checkOrCall)(turn, random));
    for (const entrant of this.entrants) {
      entrant.tournament(id).watch();
      playTournament(entrant, id, bot);
      await entrant.tournament(id).register();
    }
  }

  private async openWheel(): Promise<void> {
    const { id } = await this.admin.api.openRouletteTable({ bettingMs: 2000, spinMs: 500, resultMs: 500 });
    this.wheelId = id;
    this.bettors.push(...(await this.guests(2)));
    for (const bettor of this.bettors)
      playRoulette(bettor.roulette(id), { strategy: scatter(3), random: this.random, onError: this.onError });
  }

  private async dealHedgeEm(): Promise<void> {
    [this.hedger] = (await this.guests(1)) as [CardroomClient];
    const { hedgeEm } = this.hedger;
    this.keepDoing(() => playHedgeEm(hedgeEm, backAnyHand, this.random).then(() => this.hedgeEmGames++));
  }
}
