import { ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { type DepositSheet, routeCall } from '@cardroom/contracts/api';
import {
  type NewSheet,
  sheetCalls,
  sheetPrefixOf,
  type SheetRehearsal,
  type SheetReversal,
} from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ISSUANCE, playerAccount } from '../ledger/accounts.js';
import { Ledger } from '../ledger/ledger.js';
import { move, type PostingInstruction } from '../ledger/instructions.js';
import { referenceKeyOf } from './reference-key.js';
import { SheetsRepository } from './sheets-repository.js';
import { groundsOf } from './signed.js';

const NO_SUCH_SHEET = refuse('SHEET_NOT_FOUND', 'No sheet has that id.');
const ID_REUSED = refuse('ID_REUSED', 'This Idempotency-Key was used for another sheet. Use a new one.');

function instructionsOf({ id, author, deposits, ...sheet }: NewSheet): PostingInstruction[] {
  return deposits.map(({ row, playerId, amount, reference, reason = sheet.reason }, at) => ({
    type: 'transfer',
    kind: 'deposit',
    legs: move(amount, ISSUANCE, playerAccount(playerId)),
    ...groundsOf({
      id: `${sheetPrefixOf(id)}${at + 1}`,
      author,
      reason,
      reference: reference ?? (sheet.reference ? `${sheet.reference}/${row}` : undefined),
    }),
  }));
}

/**
 * For each deposit, a refusal if an earlier row has its reference. The ledger's own refusal would name a transfer
 * that was never made.
 */
function repeatedReferences(deposits: NewSheet['deposits']): (Refused | undefined)[] {
  const rows = new Map<string, number>();
  return deposits.map(({ row, reference }) => {
    if (reference === undefined) return undefined;
    const key = referenceKeyOf(reference);
    const earlier = rows.get(key);
    if (earlier === undefined) rows.set(key, row);
    else return refuse('REFERENCE_USED', `Row ${earlier} has the same reference.`, 'reference');
    return undefined;
  });
}

/** Posts a sheet of deposits, or reverses one, in one transaction of the ledger. */
@Injectable()
export class SheetCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly ledger: Ledger,
    private readonly sheets: SheetsRepository,
  ) {}

  onModuleInit(): void {
    const { bus } = this;
    bus.serve(sheetCalls.rehearse, async ({ deposits }) => ok(await this.rehearse(deposits)));
    bus.serve(sheetCalls.post, (sheet) => this.post(sheet));
    bus.serve(sheetCalls.reverse, (reversal) => this.reverse(reversal));
    bus.serve(sheetCalls.sheet, ({ sheetId }) => this.found(sheetId));
    bus.serve(routeCall('depositSheets'), async ({ query: { cursor, limit } }) =>
      ok(await this.sheets.page(Number(cursor ?? Number.MAX_SAFE_INTEGER), limit)),
    );
  }

  private async rehearse(deposits: NewSheet['deposits']): Promise<SheetRehearsal> {
    // No sheet has an empty id, so none of these instructions is taken for a repeat.
    const unsigned = { id: '', author: { id: '', name: '' }, reason: '', reference: '' };
    const answers = await this.ledger.rehearse(instructionsOf({ ...unsigned, deposits }));
    const repeats = repeatedReferences(deposits);
    return {
      refused: deposits.flatMap(({ row }, at) => {
        const answer = repeats[at] ?? answers[at];
        return answer && !answer.ok ? { ...answer.refusal, row } : [];
      }),
      postedBefore: await this.sheets.like(deposits),
    };
  }

  private async post(sheet: NewSheet): Promise<Outcome<DepositSheet>> {
    const { id, deposits, allowRepeat } = sheet;
    // The sheet's own id is looked up second, so that a first try which commits between the two queries is not
    // taken for another sheet.
    const alike = allowRepeat ? undefined : await this.sheets.like(deposits);
    if (alike && !(await this.sheets.withId(id)))
      return refuse(
        'SHEET_POSTED_BEFORE',
        `The same deposits were posted from transfer ${alike.firstPosition} on. To pay them again, allow a repeat.`,
        'allowRepeat',
      );
    const answer = await this.ledger.submitAll(instructionsOf(sheet));
    if (answer.ok) {
      const posted = await this.found(id);
      return posted.ok && posted.value.count !== deposits.length ? ID_REUSED : posted;
    }
    const { code, message, field } = answer.refusal;
    if (code === 'ID_REUSED') return ID_REUSED;
    const deposit = deposits[Number(field)];
    if (!deposit) return answer;
    const why = repeatedReferences(deposits)[Number(field)]?.refusal.message ?? message;
    return refuse(code, `Row ${deposit.row}: ${why} Nothing was posted.`, `rows.${Number(field)}`);
  }

  private async reverse({ sheetId, ...signed }: SheetReversal): Promise<Outcome<DepositSheet>> {
    const deposits = await this.sheets.depositsOf(sheetId);
    if (deposits.length === 0) return NO_SUCH_SHEET;
    const idOf = (position: number): string => `${signed.id}:${position}`;
    // A repeat names the same deposits as its first try, and so gets the first answer.
    const instructions = deposits
      .filter(({ position, reversalId }) => reversalId === null || reversalId === idOf(position))
      .map(({ position, account, amount }): PostingInstruction => {
        const grounds = groundsOf({ ...signed, id: idOf(position) });
        return { type: 'reversal', reverses: position, legs: move(amount, account, ISSUANCE), ...grounds };
      });
    if (instructions.length === 0)
      return refuse('ALREADY_REVERSED', 'Each of its deposits has been reversed already.');
    const answer = await this.ledger.submitAll(instructions);
    if (answer.ok) return this.found(sheetId);
    const { code, message, field } = answer.refusal;
    return field === undefined ? answer : refuse(code, `${message} Nothing was reversed.`);
  }

  private async found(sheetId: string): Promise<Outcome<DepositSheet>> {
    const value = await this.sheets.withId(sheetId);
    return value ? { ok: true, value } : NO_SUCH_SHEET;
  }
}
