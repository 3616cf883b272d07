import type { TableEvent } from '@cardroom/contracts/table';
import { conductOf } from '@cardroom/poker';
import { type Kysely, sql } from 'kysely';
import type { SealedHand } from './hand-store.js';
import { pack } from './packing.js';
import { QuarterRows } from './quarter-rows.js';
import type { RunningHand } from './running-hand.js';
import type { HandPlayerRow, HandRow, HistoryTables, TallyRow } from './schema.js';
import { TableRows } from './table-rows.js';

/** What one batch of commits adds to the histories and tallies, gathered so that each takes one statement. */
export class HistoryRows {
  readonly tables = new TableRows();
  private readonly hands = new Map<string, HandRow>();
  private readonly players: HandPlayerRow[] = [];
  private readonly tallies = new Map<string, TallyRow>();
  private readonly quarters = new QuarterRows();

  constructor(private readonly shard: number) {}

  noteHand(
    tableId: string,
    { started, settled, sequence, endedSequence, ordinal, events }: RunningHand,
    sealed: SealedHand | null,
  ): void {
    const conduct = settled && conductOf(events);
    this.hands.set(`${tableId}:${started.handNumber}`, {
      table_id: tableId,
      hand_number: started.handNumber,
      sequence,
      ordinal,
      ended_at: settled ? new Date(settled.atMs) : null,
      ended_sequence: endedSequence ?? null,
      shard: this.shard,
      sealed_events: sealed?.events ?? null,
      sealed_secret: sealed?.secret ?? null,
      conduct: conduct ? pack(JSON.stringify(conduct)) : null,
    });
  }

  noteResults(tableId: string, hand: RunningHand): void {
    const { started, settled, ordinal } = hand;
    this.quarters.note(hand);
    for (const { seat, playerId, stack } of started.players) {
      const net = (settled?.stacks.find((each) => each.seat === seat)?.amount ?? stack) - stack;
      this.players.push({
        player_id: playerId,
        ordinal,
        table_id: tableId,
        hand_number: started.handNumber,
        net,
        is_cash: started.settings?.tournamentId === undefined,
      });
      const tally = this.tallyOf(tableId, playerId);
      tally.net += net;
      if (!settled?.voided) tally.hands += 1;
    }
  }

  noteChips(tableId: string, { event }: TableEvent): void {
    if (event?.$case === 'playerSeated') {
      const tally = this.tallyOf(tableId, event.value.playerId);
      tally.name = event.value.name;
      tally.is_bot = event.value.isBot;
      tally.bought_in += event.value.stack;
    } else if (event?.$case === 'chipsBought') {
      this.tallyOf(tableId, event.value.playerId).bought_in += event.value.amount;
    } else if (event?.$case === 'playerLeft') {
      this.tallyOf(tableId, event.value.playerId).cashed_out += event.value.cashOut;
    } else if (event?.$case === 'betsRefunded') {
      this.tallyOf(tableId, event.value.playerId).cashed_out += event.value.amount;
    } else if (event?.$case === 'playerReleased') {
      this.tallyOf(tableId, event.value.playerId).cashed_out += event.value.stack;
    }
  }

  async store(db: Kysely<HistoryTables>): Promise<void> {
    if (this.hands.size > 0) {
      await db
        .insertInto('hands')
        .values([...this.hands.values()])
        .onConflict((conflict) =>
          conflict.columns(['table_id', 'hand_number']).doUpdateSet((row) => ({
            ended_at: row.ref('excluded.ended_at'),
            ended_sequence: row.ref('excluded.ended_sequence'),
            shard: row.ref('excluded.shard'),
            sealed_events: row.ref('excluded.sealed_events'),
            sealed_secret: row.ref('excluded.sealed_secret'),
            conduct: row.ref('excluded.conduct'),
          })),
        )
        .execute();
    }
    if (this.players.length > 0) await db.insertInto('hand_players').values(this.players).execute();
    if (this.tallies.size > 0) {
      await db
        .insertInto('tallies')
        .values([...this.tallies.values()])
        .onConflict((conflict) =>
          conflict.columns(['table_id', 'player_id']).doUpdateSet({
            bought_in: sql`tallies.bought_in + excluded.bought_in`,
            cashed_out: sql`tallies.cashed_out + excluded.cashed_out`,
            net: sql`tallies.net + excluded.net`,
            hands: sql`tallies.hands + excluded.hands`,
          }),
        )
        .execute();
    }
    await this.tables.store(db);
    await this.quarters.store(db);
  }

  /** A player's first row comes from sitting down, which gives the name; later rows only add to it. */
  private tallyOf(tableId: string, playerId: string): TallyRow {
    const key = `${tableId}:${playerId}`;
    const blank = { name: '', is_bot: false, bought_in: 0, cashed_out: 0, net: 0, hands: 0 };
    const tally = this.tallies.get(key) ?? { table_id: tableId, player_id: playerId, ...blank };
    this.tallies.set(key, tally);
    return tally;
  }
}
