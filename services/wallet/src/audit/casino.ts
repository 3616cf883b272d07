import { CASINO_LOG, type CasinoEvent, holdPlaceOf, type StakeRef } from '@cardroom/contracts/casino';
import { type Cause, type Difference, transferIdOf } from '@cardroom/contracts/wallet';
import type { Committed } from '@cardroom/event-log';
import { heldAccount } from '../ledger/accounts.js';
import { causedBy, type Instruction } from '../ledger/instructions.js';
import { holdIdAt } from '../payments/effects.js';
import type { Audit, Audited } from './audit.js';

/** One table's or game's stakes, from their request to their one resolution. */
interface OpenStakes {
  readonly waiting: readonly Instruction<'hold'>[];
  /** The hold ids of the stakes that the wallet has granted. */
  readonly held: readonly string[];
}

/** Every house game's stakes. Nothing here knows one game from another. */
export const casinoAudit: Audit<CasinoEvent, OpenStakes> = {
  stateVersion: 1,
  initial: { waiting: [], held: [] },
  read,
  openItems: ({ waiting, held }) => [
    ...waiting.map((instruction) => ({ type: 'asked' as const, instruction })),
    ...held.map((holdId) => ({ type: 'held' as const, holdId })),
  ],
  isOver: ({ waiting, held }) => waiting.length + held.length === 0,
};

function read(before: OpenStakes, { aggregateId, events }: Committed<CasinoEvent>): Audited<OpenStakes> {
  const waiting = new Map(before.waiting.map((instruction) => [instruction.id, instruction]));
  const held = new Set(before.held);
  const granted: Instruction[] = [];
  const differences: Difference[] = [];
  for (const { event: logged, version, index } of events) {
    const { event } = logged;
    const cause = { log: CASINO_LOG, aggregateId, version, index };
    if (event?.$case === 'stakeRequested') {
      const { playerId, amount, game, theoreticalReturnPpm, round } = event.value;
      const stake = { playerId, amount, game, theoreticalReturnPpm };
      waiting.set(transferIdOf(cause), { type: 'hold', ...causedBy({ ...cause, round }), stake });
    } else if (event?.$case === 'stakeHeld' || event?.$case === 'stakeRefused') {
      const holdId = holdIdAt(holdPlaceOf(event.value.stake), cause);
      const instruction = waiting.get(holdId);
      waiting.delete(holdId);
      if (!instruction) {
        differences.push(
          outOfTurn(event.value.stake, cause, `Stake ${holdId} is answered, and was not waiting.`),
        );
      } else if (event.$case === 'stakeHeld') {
        held.add(holdId);
        granted.push(instruction);
      }
    } else if (event?.$case === 'stakeSettled' || event?.$case === 'stakeRefunded') {
      const holdId = holdIdAt(holdPlaceOf(event.value.stake), cause);
      if (!held.delete(holdId))
        differences.push(
          outOfTurn(event.value.stake, cause, `Stake ${holdId} is resolved, and was not held.`),
        );
    } else if (event?.$case === 'closed') {
      for (const holdId of [...waiting.keys(), ...held])
        differences.push(outOfTurn(undefined, cause, `Stake ${holdId} is unresolved at the close.`));
    }
  }
  return { state: { waiting: [...waiting.values()], held: [...held] }, granted, differences };
}

function outOfTurn(stake: StakeRef | undefined, cause: Cause, message: string): Difference {
  const [account, amount] = stake ? [heldAccount(stake.playerId), stake.amount] : ['', 0];
  return { code: 'STAKE_OUT_OF_TURN', account, amount, cause, message };
}
