import type { Obstacle } from '@cardroom/contracts/api';
import { walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { AccountRow } from '../../members/accounts/account-store.js';
import { ErasedAccounts } from '../../members/accounts/erased-accounts.js';
import { isLastAdmin } from '../../members/staff/last-admin.js';
import { Lobby } from '../tables/lobby.js';
import { Tables } from '../tables/tables.js';
import { Seating } from '../tournaments/seating.js';
import { ChipsElsewhereCounter } from '../wallet/chips-elsewhere.js';

export interface Survey {
  readonly obstacles: Obstacle[];
  /**
   * The position of the account's last transfer before the survey. The wallet closes only if there has been none
   * since.
   */
  readonly lastPosition: number;
}

function chips(kind: Obstacle['kind'], amount: number, where: string): Obstacle[] {
  const text = `${amount.toLocaleString('en')} ${amount === 1 ? 'chip' : 'chips'} ${where}`;
  return amount > 0 ? [{ kind, text }] : [];
}

/** Finds what an account still has, which keeps it from being erased. */
@Injectable()
export class Obstacles {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly counter: ChipsElsewhereCounter,
    private readonly lobby: Lobby,
    private readonly tables: Tables,
    private readonly seating: Seating,
    private readonly erased: ErasedAccounts,
  ) {}

  async survey({ id, welcome_owed }: AccountRow): Promise<Survey> {
    const { chips: elsewhere, lastPosition } = await this.counter.count(id);
    const [balance, seats, entries, waits, opening, isLast] = await Promise.all([
      this.bus.call(walletCalls.balance, { playerId: id }).then(valueOf),
      this.seatsOf(id),
      this.entriesOf(id),
      this.seating.openWaits(id).then((open) => this.erased.relabel(open)),
      this.openingChipsOwedTo(id),
      isLastAdmin(this.db, id),
    ]);
    const inPlay = [...seats, ...entries];
    const obstacles: Obstacle[] = [
      ...chips('available', balance.available, 'in the wallet'),
      ...chips('held', balance.held, 'staked in a casino round'),
      ...inPlay,
      ...chips(
        'owed',
        welcome_owed + opening + (inPlay.length > 0 ? 0 : elsewhere),
        'on the way to the wallet',
      ),
      ...waits.map(({ tableName }) => ({
        kind: 'wait' as const,
        text: `a place on the waiting list of ${tableName}`,
      })),
    ];
    if (isLast) obstacles.push({ kind: 'last_admin', text: "the room's only admin role" });
    return { obstacles, lastPosition };
  }

  private async openingChipsOwedTo(id: string): Promise<number> {
    const owed = await this.db
      .selectFrom('imported_members')
      .innerJoin('member_imports', 'id', 'import_id')
      .select('chips')
      .where('account_id', '=', id)
      .where('is_paid', '=', false)
      .executeTakeFirst();
    return owed?.chips ?? 0;
  }

  /** The lobby may lag, so each table that it names is asked itself. */
  private async seatsOf(id: string): Promise<Obstacle[]> {
    const listed = (await this.lobby.all()).filter(({ players }) =>
      players.some((player) => player.id === id),
    );
    const tables = await Promise.all(listed.map((table) => this.tables.look(table.id)));
    // A table may be named after an erased host, and the text has no id to go by.
    const views = await this.erased.relabel(tables.map(({ view }) => view));
    return views
      .filter(({ seats }) => seats.some(({ player }) => player.id === id))
      .map(({ settings }) => ({ kind: 'seat', text: `a seat at ${settings.name}` }));
  }

  /**
   * The player's entries in unfinished tournaments. They count even after a bust, since a prize or a refund may
   * still come.
   */
  private async entriesOf(id: string): Promise<Obstacle[]> {
    return (await this.seating.activeEntries(id))
      .filter(({ status }) => status !== 'withdrawn')
      .map(({ tournamentName }) => ({
        kind: 'entry',
        text: `an entry in ${tournamentName}, which is not over`,
      }));
  }
}
