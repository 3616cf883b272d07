import { isDeepStrictEqual } from 'node:util';
import type { HedgeEmGame } from '@cardroom/client';
import pg from 'pg';
import { casinoNets, tableNets, timeOuts, wronglyResolved } from '../checks/logs.js';
import { tournamentNets } from '../checks/tournament-money.js';
import { until } from '../support/index.js';
import type { Cluster } from './cluster/cluster.js';
import { dealtFact, factsIn, factsOf, type Logs, readLogs } from './logs.js';
import type { Players } from './players.js';
import type { Witness } from './witness.js';

const PATIENCE_MS = 60_000;

/** Holds the room to its promises, from what the clients were told, the logs and the ledger. Each gives its findings. */
export class Checker {
  constructor(
    private readonly cluster: Cluster,
    private readonly witness: Witness,
    private readonly players: Players,
  ) {}

  async duringPlay(): Promise<string[]> {
    const stuck = await this.stuck();
    const unfaithful = await this.logs();
    // The rest waits on a room that is well.
    if (stuck.length + unfaithful.length > 0) return [...unfaithful, ...stuck];
    return [...(await this.views()), ...(await this.books())];
  }

  /** Each wallet holds what it was given, and what the logs alone say that it has won or lost. */
  async afterCashOut(): Promise<string[]> {
    let findings: string[] = [];
    const areSettled = async () => {
      const logs = await readLogs(this.cluster);
      const nets = [
        ...tableNets(logs.table.filter(({ aggregateId }) => this.players.seated.has(aggregateId))),
        ...tournamentNets(logs.seating),
        ...casinoNets(logs.casino),
      ];
      findings = wronglyResolved(logs.casino);
      for (const { session, api } of this.players.all) {
        const { id, name } = session.get()!.player;
        const due = nets.reduce(
          (sum, [playerId, chips]) => (playerId === id ? sum + chips : sum),
          Number(this.cluster.env.CARDROOM_FREE_CHIPS),
        );
        const { available, held } = await api.wallet();
        if (available !== due || held !== 0)
          findings.push(`${name} has ${available} and ${held} held; the logs say ${due}.`);
      }
      return findings.length === 0;
    };
    await until(areSettled, { intervalMs: 500, timeoutMs: PATIENCE_MS }).catch((error) =>
      findings.push(String(error)),
    );
    return [...findings, ...(await this.logs()), ...(await this.books())];
  }

  async logs(): Promise<string[]> {
    // Taken first, so that the log is the later of the two.
    const acknowledged = [...this.witness.acknowledged];
    const told = [
      ...this.witness.sightings.splice(0).flatMap(({ message, playerId }) => factsIn(message, playerId)),
      ...this.witness.answers
        .splice(0)
        .flatMap(({ path, body }) => (path.includes('/hedgeem/') ? cardsIn(body) : [])),
    ];
    const logs = await until(() => readLogs(this.cluster), { what: 'the logs to be read' });
    const forks = forksIn(logs);
    if (forks.length > 0) return forks;
    const facts = factsOf(logs);
    const times = new Map<string, number>();
    for (const { commandId } of Object.values(logs).flat())
      times.set(commandId, (times.get(commandId) ?? 0) + 1);
    return [
      ...acknowledged
        .filter((id) => times.get(id) !== 1)
        .map((id) => `${id} was acknowledged, and is in the log ${times.get(id) ?? 0} times.`),
      ...told
        .filter((fact) => !facts.has(fact))
        .map((fact) => `A client saw what is not in the log: ${fact}`),
      ...timeOuts(logs.table),
      ...wronglyResolved(logs.casino, { mayBeOpen: true }),
    ];
  }

  /** Every table acts again, the wheel spins again, and a game of HedgeEm ends. */
  private async stuck(): Promise<string[]> {
    const { players, witness } = this;
    const entries = players.entrants.flatMap(({ seats }) => seats.state.get().entries);
    const tableIds = new Set([...players.seated.keys(), ...entries.flatMap(({ tableId }) => tableId ?? [])]);
    if (tableIds.size === players.seated.size) return ['The tournament has no table in play.'];
    const counts: Record<string, () => number> = {
      ...Object.fromEntries(
        [...tableIds].map((id) => [`Table ${id}`, () => witness.actedAtMs.get(id)?.length ?? 0]),
      ),
      Roulette: () => players.bettors[0]!.roulette(players.wheelId).state.get().view?.round ?? 0,
      HedgeEm: () => players.hedgeEmGames,
    };
    return failing(
      Object.entries(counts).map(([name, count]) => {
        const before = count();
        return [`${name} is stuck.`, () => count() > before];
      }),
    );
  }

  private views(): Promise<string[]> {
    const { seated, bettors, wheelId, entrants, tournamentId, hedger } = this.players;
    const agrees = (name: string, served: () => Promise<object>, kept: () => object | null): Wanted => [
      `A client's view of ${name} differs from the server's.`,
      async () => {
        const [answer, view] = [await served(), kept()];
        return !!view && isDeepStrictEqual({ ...answer, ...view }, answer);
      },
    ];
    return failing([
      ...[...seated].flatMap(([id, clients]) =>
        clients.map((each) =>
          agrees(
            id,
            () => each.api.table({ id }),
            () => each.table(id).state.get().view,
          ),
        ),
      ),
      ...bettors.map((each) =>
        agrees(
          'the wheel',
          () => each.api.rouletteTable({ id: wheelId }),
          () => each.roulette(wheelId).state.get().view,
        ),
      ),
      ...entrants.map((each) =>
        agrees(
          'the tournament',
          () => each.api.tournament({ id: tournamentId }).then(withoutClock),
          () => {
            const { view } = each.tournament(tournamentId).state.get();
            return view && withoutClock(view);
          },
        ),
      ),
      ...entrants.map((each) => {
        // Asked each time, since a player can be moved.
        const tableId = () => each.seats.state.get().entries[0]?.tableId ?? '';
        return agrees(
          "the tournament's table",
          () => each.api.table({ id: tableId() }),
          () => each.table(tableId()).state.get().view,
        );
      }),
      agrees(
        'a game of HedgeEm',
        () => hedger.api.hedgeEmGame({ id: hedger.hedgeEm.game.get()!.id }),
        () => hedger.hedgeEm.game.get(),
      ),
    ]);
  }

  private async books(): Promise<string[]> {
    const { differences } = await this.players.admin.api.reconciliation({ since: 'start' });
    const postgres = new pg.Client(this.cluster.servers.postgresUrl);
    await postgres.connect();
    const { rows } = await postgres
      .query<{ total: string }>('select sum(amount) as total from wallet.entries')
      .finally(() => postgres.end());
    return [
      ...differences.map(({ code, message }) => `The books differ: ${code} ${message}`),
      ...(rows[0]!.total === '0' ? [] : [`The ledger sums to ${rows[0]!.total}.`]),
    ];
  }
}

type Wanted = readonly [finding: string, isSo: () => boolean | Promise<boolean>];

async function failing(wanted: readonly Wanted[]): Promise<string[]> {
  const patience = { intervalMs: 70, timeoutMs: PATIENCE_MS };
  const found = wanted.map(([finding, isSo]) =>
    until(isSo, patience).then(
      () => [],
      () => [finding],
    ),
  );
  return (await Promise.all(found)).flat();
}

/** The time left in a level is as of the moment of asking. */
function withoutClock(view: object): object {
  return { ...view, clock: undefined };
}

function cardsIn(body: string): string[] {
  const { id, board = [], hands = [] } = JSON.parse(body) as Partial<HedgeEmGame>;
  return [...board, ...hands.flatMap(({ cards }) => cards)].map((card) => dealtFact(id!, card));
}

function forksIn(logs: Logs): string[] {
  const versions = new Map<string, number>();
  return Object.values(logs)
    .flat()
    .flatMap(({ aggregateId, version }) => {
      const last = versions.get(aggregateId) ?? 0;
      versions.set(aggregateId, version);
      return version === last + 1 ? [] : [`${aggregateId} has forked: version ${version} follows ${last}.`];
    });
}
