import { GameType, VariantType } from '@cardroom/contracts/api';
import type { TableCommand, TableEvent } from '@cardroom/contracts/table';
import { counter, gauge, Host, type Reading } from '@cardroom/event-log';
import type { TableState } from '@cardroom/poker';
import { Injectable, type OnModuleInit } from '@nestjs/common';

const countHands = counter('hands', 'Poker hands settled');
const countRake = counter('rake_chips', 'Rake taken from pots');
const countTimeouts = counter('turn_timeouts', 'Turns that ran out before the player acted');

const FORMATS = ['cash', 'tournament'] as const;

/** Counts what a commit did, once, on the owner that appended it. */
export function countPlay(events: readonly TableEvent[], { hand }: TableState): void {
  for (const { event } of events) {
    if (event?.$case === 'playerActed' && event.value.timedOut) countTimeouts(1);
    if (event?.$case !== 'handSettled' || event.value.voided || !hand) continue;
    countHands(1, { variant: hand.variant });
    countRake(event.value.rake, { variant: hand.variant });
  }
}

/** Reports this instance's tables that are in play. An idle table is in nobody's memory. */
@Injectable()
export class TableMetrics implements OnModuleInit {
  constructor(private readonly host: Host<TableState, TableCommand, TableEvent>) {}

  onModuleInit(): void {
    countTimeouts(0);
    for (const variant of VariantType.options) {
      countHands(0, { variant });
      countRake(0, { variant });
    }
    gauge('tables', 'Poker tables with a hand running or about to be dealt', () => this.tables());
    gauge(
      'seated_players',
      'People and bots at poker tables with a hand running or about to be dealt',
      () => {
        const seats = this.inPlay().flatMap((table) => table.seats);
        const bots = seats.filter(({ isBot }) => isBot).length;
        return [
          [seats.length - bots, { kind: 'person' }],
          [bots, { kind: 'bot' }],
        ];
      },
    );
  }

  private tables(): Reading[] {
    const all = this.inPlay().map(({ settings }) => settings);
    return FORMATS.flatMap((format) => {
      const tables = all.filter(({ isTournament }) => isTournament === (format === 'tournament'));
      return GameType.options.map((game): Reading => [
        tables.filter(({ gameType }) => gameType === game).length,
        { format, game },
      ]);
    });
  }

  private inPlay(): TableState[] {
    const tables = Array.from(this.host.residents(), ([, table]) => table);
    return tables.filter(({ hand, dealAtMs }) => hand?.result === null || dealAtMs !== null);
  }
}
