import { Snapshot } from '@cardroom/contracts';
import { EventStore } from '@cardroom/event-log';
import { pino } from 'pino';
import { Game, type Guest, tableOf } from '../../e2e/fixtures/room.js';
import { withNats } from '../../e2e/fixtures/stores.js';
import { type Platform, until } from '../../support/index.js';
import { makeClubPast } from './club-past.js';
import type { Company, Name, Question } from './company.js';
import type { Games, StoredSnapshot } from './facts.js';

/** One hand of each variant is played out. */
const VARIANTS = 7;
/** Time enough for a snapshot, the questions and the backup. */
const SPIN_MS = 30_000;

/** Plays in a new room until every kind of game is under way, and notes what to ask about it. */
export class Evening {
  readonly snapshots: StoredSnapshot[] = [];
  readonly history: Question[] = [];
  readonly underWay: Question[] = [];
  readonly ending: Question[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly company: Company,
  ) {}

  async play(): Promise<Games> {
    await this.#office();
    this.history.push(...(await makeClubPast(this.platform, this.company)));
    const table = await this.#cashTable();
    const tournament = await this.#tournament();
    const hedgeEm = await this.#hedgeEm();
    const spin = await this.#roulette();

    const books = await this.company.admin.api.reconciliation({ since: 'start' });
    if (!books.balanced) throw new Error('The books do not balance.');
    for (let position = 1; position <= books.ledgerPosition; position++)
      this.history.push(['admin', 'transfer', { position }]);
    // Flo's spin ends as soon as the room is open again.
    for (const name of ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Gus', 'Hal'] as const)
      this.underWay.push([name, 'wallet']);
    for (const name of ['Ann', 'Bob', 'Flo', 'Gus'] as const) this.ending.push([name, 'wallet']);
    return { table, tournament, hedgeEm, ...spin };
  }

  /** What Postgres alone holds. */
  async #office(): Promise<void> {
    const { admin, Ann, Hal } = this.company;
    await admin.api.deposit({ playerId: Hal.id, amount: 2500, reason: 'Paid at the cage', reference: 'R-1' });
    await admin.api.createBlueprint({ name: 'Back room', tableConfigs: [{ name: 'Corner', seatCount: 9 }] });
    await Hal.api.mute({ playerId: Ann.id });
    await Hal.api.changeLimits({ week: 700 });
    this.history.push(['Ann', 'me'], ['Hal', 'mutes'], ['Hal', 'protection'], ['admin', 'blueprints']);
  }

  async #cashTable(): Promise<string> {
    const { Ann, Bob } = this.company;
    const { id, invite } = await Ann.api.openTable(
      tableOf({ name: 'Mixed', gameType: 'MIXED_GAME', handsPerVariant: 1, isPrivate: true, rakePercent: 5 }),
    );
    await Ann.api.pauseTable({ id });
    const game = new Game(id, [Ann, Bob], invite);
    for (const table of game.tables) await table.join({ buyIn: 1000 });
    for (let handNumber = 1; handNumber <= VARIANTS + 1; handNumber++) {
      await Ann.api.resumeTable({ id });
      await until(() => game.view.handNumber === handNumber);
      await Ann.api.pauseTable({ id });
      if (handNumber > VARIANTS) break;
      await game.finish();
      this.history.push(['Bob', 'hand', { id, handNumber }], ['Bob', 'handProof', { id, handNumber }]);
    }

    await game.act('call');
    await this.#untilSnapshot('table', id, async () => {
      await Ann.api.resumeTable({ id });
      await Ann.api.pauseTable({ id });
    });
    await game.act('check');
    await game.act('bet', 20);
    this.underWay.push(['Ann', 'hands'], ['Ann', 'tally', { id }], ['Hal', 'table', { id, invite }]);
    this.#askOfTable(id, ['Ann', 'Bob']);
    this.ending.push(['Ann', 'hands'], ['Ann', 'handProof', { id, handNumber: VARIANTS + 1 }]);
    return id;
  }

  async #tournament(): Promise<string> {
    const { admin, Cy, Di, Ed } = this.company;
    const { id } = await admin.api.createTournament({
      name: 'Evening',
      mode: 'online',
      buyIn: 100,
      fee: 10,
      startingStack: 1000,
      actionSeconds: 300,
      nextHandMs: 0,
      // With a second level, the blinds of the hands played after a restore would depend on how fast they go.
      levels: [{ seconds: 3600, smallBlind: 25, bigBlind: 50 }],
    });
    for (const player of [Cy, Di, Ed]) await player.tournament(id).register();
    await admin.api.startTournament({ id });
    const tableId = (await admin.api.tournamentTables({ id })).items[0]!.id;
    const game = new Game(tableId, [Cy, Di, Ed]);
    for (const table of game.tables) await until(() => table.ready());
    await game.act('fold');
    await game.act('fold');
    await until(() => game.view.handNumber === 2);
    await game.act('call');

    let remainingMs = 3_000_000;
    await this.#untilSnapshot('seating', id, () => admin.api.setClock({ id, remainingMs: --remainingMs }));
    for (const route of ['standings', 'tournamentTables', 'prizes'] as const)
      this.underWay.push(['Cy', route, { id }]);
    this.#askOfTable(tableId, ['Cy', 'Di', 'Ed']);
    this.history.push(['Cy', 'hand', { id: tableId, handNumber: 1 }]);
    this.ending.push(['Cy', 'handProof', { id: tableId, handNumber: 2 }]);
    return id;
  }

  /** It is too short for a snapshot, and is read from the log alone. */
  async #hedgeEm(): Promise<string> {
    const { Gus } = this.company;
    const { id } = await Gus.hedgeEm.deal();
    await backAHand(Gus, 100);
    await Gus.hedgeEm.advance();
    await backAHand(Gus, 40);
    this.underWay.push(['Gus', 'hedgeEmGames']);
    this.ending.push(['Gus', 'hedgeEmGame', { id }], ['Gus', 'hedgeEmProof', { id }]);
    return id;
  }

  async #roulette(): Promise<Pick<Games, 'roulette' | 'round'>> {
    const { admin, Flo, Hal } = this.company;
    const settings = { racetrack: true, bettingMs: 4000, graceMs: 600_000 };
    const { id } = await admin.api.openRouletteTable({ ...settings, spinMs: 0, resultMs: 0 });
    const table = Flo.roulette(id);
    await table.bet(10, 'even');
    await table.leave({ afterSpin: true });
    await table.state.until(({ view }) => view?.phase === 'idle' && view.lastSpin);
    await until(async () => (await Flo.api.wallet()).held === 0);
    this.history.push(['Flo', 'spinProof', { id, round: 1 }]);

    await admin.api.changeRouletteTable({ id, ...settings, spinMs: SPIN_MS, resultMs: 60_000 });
    await table.betAll([
      { target: 'red', amount: 50 },
      { target: 'black', amount: 30 },
      { target: 'voisins', amount: 18 },
    ]);
    const { round } = (await table.state.until(({ view }) => view?.phase === 'spinning')).view!;
    await this.#untilSnapshot('casino', id, async () => {
      await Hal.roulette(id).join();
      await Hal.roulette(id).leave();
    });
    this.ending.push(['Flo', 'spinProof', { id, round }]);
    return { roulette: id, round };
  }

  #askOfTable(id: string, players: Name[]): void {
    for (const name of players) this.underWay.push([name, 'table', { id }]);
  }

  /** Makes commits until the host takes a snapshot by itself, and then more, so that the log goes on past it. */
  #untilSnapshot(log: StoredSnapshot['log'], id: string, commit: () => Promise<unknown>): Promise<void> {
    return withNats(this.platform, async (nats) => {
      const stream = await new EventStore(nats, 1, pino({ enabled: false })).snapshots(log);
      const stored = await until(() => commit().then(() => stream.last(`snapshot.${log}.${id}`)), {
        what: `a snapshot in the ${log} log`,
        intervalMs: 0,
      });
      const { version, stateVersion } = Snapshot.decode(stored.bytes);
      this.snapshots.push({ log, id, version, stateVersion });
      await commit();
    });
  }
}

/** On a rare flop, no hand has a price. */
async function backAHand({ hedgeEm }: Guest, amount: number): Promise<void> {
  const hand = hedgeEm.game.get()!.hands.findIndex(({ odds }) => odds !== null);
  if (hand >= 0) await hedgeEm.bet(hand, amount);
}
