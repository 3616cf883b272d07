import { setTimeout as sleep } from 'node:timers/promises';
import { type Call, type Empty, ok } from '@cardroom/contracts';
import { walletCalls } from '@cardroom/contracts/wallet';
import { Bus, Health } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { WhereaboutsCalls } from '../top-ups/whereabouts-calls.js';
import { ISSUANCE, playerAccount } from './accounts.js';
import type { Answer } from './batch.js';
import { Ledger } from './ledger.js';
import { buyInInstruction, causedBy, entryInstruction, move, type Instruction } from './instructions.js';

const INSUFFICIENT_FUNDS = 'INSUFFICIENT_FUNDS';
const OWED_WAIT_MS = 1000;
const OWED_POLL_MS = 25;

/** Turns each call that moves chips into an instruction for the ledger. */
@Injectable()
export class LedgerCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly ledger: Ledger,
    private readonly whereabouts: WhereaboutsCalls,
    private readonly health: Health,
  ) {}

  onModuleInit(): void {
    const { ledger } = this;
    // An empty payment tests all that a transfer needs: the queue, a connection and the ledger's lock.
    this.health.needs('ledger', () => ledger.pay([]));
    this.serve(walletCalls.buyIn, ({ cause, playerId, amount }) =>
      this.spend(playerId, buyInInstruction(cause, playerId, amount)),
    );
    this.serve(walletCalls.entry, ({ cause, kind, ...price }) =>
      this.spend(price.playerId, entryInstruction(cause, price, kind)),
    );
    this.serve(walletCalls.hold, ({ cause, isOneRound, ...terms }) => {
      const stake = { ...terms, round: isOneRound ? undefined : cause.round };
      return ledger.submit({ type: 'hold', ...causedBy(cause), stake });
    });
    this.serve(walletCalls.topUp, ({ transferId: id, ...topUp }) =>
      ledger.submit({ type: 'top_up', id, reason: 'top-up', ...topUp }),
    );
    this.serve(walletCalls.grant, ({ transferId: id, playerId, amount, reason }) => {
      const legs = move(amount, ISSUANCE, playerAccount(playerId));
      return ledger.submit({ type: 'transfer', kind: 'grant', id, reason, legs });
    });
  }

  /**
   * Takes chips from a wallet. If it is short, waits up to a second for chips that games owe the player, such as
   * the cash-out from the table that they have just left, and tries again.
   */
  private async spend(playerId: string, instruction: Instruction): Promise<Answer> {
    const answer = await this.ledger.submit(instruction, INSUFFICIENT_FUNDS);
    if (answer.ok || answer.refusal.code !== INSUFFICIENT_FUNDS) return answer;
    const untilMs = Date.now() + OWED_WAIT_MS;
    // If the chips owed cannot be counted just now, the wait ends.
    while (Date.now() < untilMs && (await this.whereabouts.owed(playerId).catch(() => 0)) > 0)
      await sleep(OWED_POLL_MS);
    return this.ledger.submit(instruction);
  }

  private serve<Input>(call: Call<Input, Empty>, handle: (input: Input) => Promise<Answer>): void {
    this.bus.serve(call, async (input) => {
      const answer = await handle(input);
      return answer.ok ? ok({}) : answer;
    });
  }
}
