import { type Random, seededRandom } from '@cardroom/cards';
import type { Arrival, Directions, TableReport, TableSetup } from '@cardroom/contracts/table';
import { dueReport } from '../table/tournament/reports.js';
import { type Command, TABLE_ID, TestTable } from './test-table.js';

export function arrival(seat: number, stack = 1000, playerId = `p${seat}`): Arrival {
  return {
    moveId: `${playerId}-to-${seat}`,
    seat,
    playerId,
    name: playerId,
    isBot: false,
    stack,
    isAway: false,
  };
}

/** A tournament's table at blinds of 10 and 20, with the test as its tournament. */
export class DirectedTable extends TestTable {
  directions: Directions;

  constructor(
    setup: Partial<TableSetup> = {},
    random: Random = seededRandom(1),
    decider?: TestTable['decider'],
  ) {
    super(null, random, decider);
    this.directions = {
      tournamentId: 'main-event',
      revision: 0,
      setup: { name: 'Table 1', gameType: 'TEXAS_HOLDEM', variants: [], seatCount: 8, ...setup },
      blinds: { smallBlind: 10, bigBlind: 20, bigBlindAnte: false },
      paused: false,
      round: 0,
      arrivals: [],
      releases: [],
      topUps: [],
      close: false,
    };
  }

  /** The next revision, with a change made. It is not sent. */
  revised(change: Partial<Directions>): Command {
    return {
      $case: 'direct',
      value: { ...this.directions, revision: this.directions.revision + 1, ...change },
    };
  }

  direct(change: Partial<Directions>): this {
    this.directions = { ...this.directions, revision: this.directions.revision + 1, ...change };
    this.send({ $case: 'direct', value: this.directions });
    return this;
  }

  /** Answers every report that is due, and gives them. */
  hear(): TableReport[] {
    const reports: TableReport[] = [];
    for (let due; (due = dueReport(TABLE_ID, this.state));) {
      reports.push(due);
      this.send({ $case: 'reportDelivered', value: { number: due.number } });
    }
    return reports;
  }

  bring(...arrivals: Arrival[]): this {
    this.direct({ arrivals }).hear();
    return this.direct({ arrivals: [] });
  }

  /** Plays hands in which all fold, until the next will have its button on that seat. */
  foldUntilButtonIsDueAt(seat: number): this {
    do this.deal().foldAround();
    while (this.state.positions.smallBlind !== seat);
    return this;
  }

  get dealtIn(): number[] {
    return this.view.seats.filter(({ inHand }) => inHand).map(({ seat }) => seat);
  }
}
