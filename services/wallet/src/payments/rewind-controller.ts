import { type Outcome, refuse } from '@cardroom/contracts';
import { NewRewind, type Rewind } from '@cardroom/contracts/api';
import { financeCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { z } from 'zod';
import { checked } from '../checked.js';
import { onlyRow, type WalletDatabase, type WalletSchema } from '../database/schema.js';
import { lockLedger } from '../ledger/lock.js';
import { Signed } from '../postings/signed.js';
import { Reconciler } from '../reconciliation/reconciler.js';

const Request = NewRewind.extend(Signed.shape);
type Request = z.infer<typeof Request>;

/**
 * A log that lost its tail puts new commits at sequences that the wallet has passed, so their payments are skipped.
 * Reading again is safe, since each payment is made once. It waits for a person, because it also clears the alarm.
 */
@Controller()
export class RewindController implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
    private readonly reconciler: Reconciler,
  ) {}

  onModuleInit(): void {
    this.bus.serve(
      financeCalls.rewind,
      checked(Request, (request) => this.rewind(request)),
    );
  }

  private async rewind(request: Request): Promise<Outcome<Rewind>> {
    const { positions } = await this.reconciler.reconcileFromCheckpoint();
    const lostAfter = positions.find(({ log }) => log === request.log)?.lostAfter;
    return this.db.transaction().execute(async (transaction) => {
      await lockLedger(transaction);
      const first = await firstAnswer(transaction, request);
      if (first) return first;
      return lostAfter === undefined
        ? refuse('NOTHING_LOST', `Reconciliation finds no loss in a log named "${request.log}".`, 'log')
        : { ok: true, value: await setBack(transaction, request, lostAfter) };
    });
  }
}

async function firstAnswer(db: WalletDatabase, request: Request): Promise<Outcome<Rewind> | undefined> {
  const { rows } = await sql<Rewind & { reason: string }>`
    select log, from_sequence as from, to_sequence as to, reason from wallet.rewinds where id = ${request.id}
  `.execute(db);
  if (!rows[0]) return undefined;
  const { reason, ...value } = rows[0];
  return value.log === request.log && reason === request.reason
    ? { ok: true, value }
    : refuse('ID_REUSED', `The id ${request.id} was used for a different request. Give this one a new id.`);
}

async function setBack(
  db: WalletDatabase,
  { id, log, reason, author }: Request,
  to: number,
): Promise<Rewind> {
  const { rows } = await sql<Rewind>`
    with moved as (update wallet.log_positions set sequence = least(sequence, ${to}) where log = ${log}),
      forgotten as (delete from wallet.paid_marks where log = ${log} and sequence > ${to})
    insert into wallet.rewinds (id, log, from_sequence, to_sequence, reason, author_id, author)
    select ${id}, log, sequence, least(sequence, ${to}), ${reason}, ${author.id}, ${author.name}
    from wallet.log_positions where log = ${log}
    returning log, from_sequence as from, to_sequence as to
  `.execute(db);
  return onlyRow(rows);
}
