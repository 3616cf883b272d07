import {
  assertStakesSound,
  CASINO_STATE_VERSION,
  casinoDecider,
  casinoPresenter,
  type CasinoState,
  type HouseSettings,
  lateRefusalIn,
  type Table,
} from '@cardroom/casino';
import { CasinoCommand, type CasinoEvent } from '@cardroom/contracts/casino';
import type { AggregateKind, Host, Step } from '@cardroom/event-log';
import type { Bus } from '@cardroom/service-kit';
import { GAMES } from '../games/games.js';
import type { Workers } from '../games/workers.js';
import { settlementCounter } from './stake-metrics.js';
import { walletSteps } from './wallet-steps.js';

export type CasinoHost = Host<CasinoState, CasinoCommand, CasinoEvent>;

export const RULES = GAMES.map(({ rules }) => rules);

const OWN_COMMANDS = [
  'wake',
  'resume',
  'afterRestore',
  'afterLoss',
  'shutDown',
  'noteHolds',
  'notePayments',
  'noteAbsence',
];

/** Every casino table and game, as the host runs them. */
export function casinoKind(
  house: HouseSettings,
  bus: Bus,
  workers: Workers,
): AggregateKind<CasinoState, CasinoCommand, CasinoEvent> {
  // The steps are cached for each state, because every bettor who waits for the wallet asks for them after every
  // commit.
  const stepsAt = new WeakMap<Table, Step<CasinoCommand>[]>();
  const stepsOf = (id: string, table: Table): Step<CasinoCommand>[] => {
    const steps = stepsAt.get(table) ?? [
      ...walletSteps(bus, id, table),
      ...(GAMES.find(({ rules }) => rules.name === table.game)?.steps?.(table, workers) ?? []),
    ];
    stepsAt.set(table, steps);
    return steps;
  };
  return {
    decider: casinoDecider(RULES, house),
    presenter: casinoPresenter(RULES),
    commands: CasinoCommand,
    stateVersion: CASINO_STATE_VERSION,
    check: ({ table }) => assertStakesSound(RULES, table),
    wake: { command: { $case: 'wake', value: {} } },
    resume: { command: { $case: 'resume', value: {} } },
    afterRestore: { command: { $case: 'afterRestore', value: {} } },
    afterLoss: { command: { $case: 'afterLoss', value: {} } },
    isSelfGuarded: ({ command }) => OWN_COMMANDS.includes(command?.$case ?? ''),
    openSteps: (id, { table }) => (table ? stepsOf(id, table) : []),
    lateRefusalIn,
    onAppended: settlementCounter(RULES.map(({ name }) => name)),
  };
}
