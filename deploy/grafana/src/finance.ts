import { board, figure, graph, listing } from './panels.js';
import { choice, promql, sql } from './queries.js';

/** A choice is kept as it was made, so "today" is a word, and a dashboard that is left open moves on at midnight. */
const DAYS = `select case ago when 0 then 'today' else to_char(finance.today() - ago, 'YYYY-MM-DD') end
  from generate_series(0, 730) as ago order by ago`;

function chosen(variable: string): string {
  return `coalesce(nullif(\${${variable}:sqlstring}, 'today')::date, finance.today())`;
}

/** A dashboard's own time zone is fixed in its file, so the books are read by the room's days and not by its time range. */
const LAST_DAY = chosen('last_day');
const FIRST_DAY = `least(${chosen('first_day')}, ${LAST_DAY})`;
const PERIOD = `${FIRST_DAY}, ${LAST_DAY}`;

export const finance = board({
  uid: 'cardroom-finance',
  title: 'Finance',
  from: 'now-24h',
  // The reports read every transfer of the chosen days.
  refresh: '15m',
  variables: [choice('first_day', 'First day', DAYS), choice('last_day', 'Last day', DAYS)],
  rows: {
    Now: [
      figure(
        'Differences',
        { about: 'Found by the last reconciliation.', badFrom: 1 },
        promql('max(cardroom_reconciliation_differences)'),
      ),
      figure(
        'Since the last reconciliation',
        { about: 'The wallet runs one every minute unless told otherwise.', unit: 's', badFrom: 900 },
        promql('time() - max(cardroom_reconciliation_finished_seconds)'),
      ),
      figure(
        'Owed to players',
        { about: 'In wallets, holds, tables and prize pools.', unit: 'locale' },
        sql('select sum(balance) as "Owed" from finance.owed_to_players'),
      ),
      figure(
        'Rake',
        { about: 'On the chosen days.', unit: 'locale' },
        sql(`select coalesce(sum(rake), 0) as "Rake" from finance.rake_on(${PERIOD})`),
      ),
      figure(
        'House result',
        {
          about: 'On the chosen days: staked less returned, and apart from it the cost of guarantees.',
          unit: 'locale',
        },
        sql(`select (select coalesce(sum(house_result), 0) from finance.house_results_on(${PERIOD})) as "Games",
          (select coalesce(-sum(amount), 0) from finance.transfer_totals_on(${PERIOD}) where kind = 'overlay') as "Overlays"`),
      ),
      figure(
        'Pending payments',
        { about: 'Promised by a log, and refused by the ledger so far.', badFrom: 1 },
        promql('max(cardroom_pending_payments)'),
      ),
    ],
    'The chosen days': [
      listing(
        'Movements',
        { about: 'By kind of account. Opening and closing each sum to zero.' },
        sql(`select kind as "Accounts", opening as "Opening", chips_in as "In", chips_out as "Out", closing as "Closing"
          from finance.movements_on(${PERIOD}) order by kind`),
      ),
      listing(
        'Transfers',
        { about: 'By kind. A settlement’s chips are its stake, and its return goes to a wallet.' },
        sql(`select kind as "Kind", transfers as "Transfers", amount as "Chips", to_wallets as "To wallets"
          from finance.transfer_totals_on(${PERIOD}) order by amount desc`),
      ),
      listing(
        'Rake by table',
        { about: 'The 100 that paid most.' },
        sql(`select coalesce(name, table_id) as "Table", sum(hands) as "Raked hands", sum(rake) as "Rake"
          from finance.rake_on(${PERIOD}) group by table_id, name order by 3 desc limit 100`),
      ),
      listing(
        'House games',
        { about: 'The theoretical return is weighted by the stakes that were made.' },
        sql(`select game as "Game", stakes as "Stakes", staked as "Staked", house_result as "House result",
            round(100 * actual_return, 2) as "Actual return, %", round(100 * theoretical_return, 2) as "Theoretical, %"
          from finance.house_results_on(${PERIOD}) order by game`),
      ),
      listing(
        'Time zone',
        { about: 'Days are counted in the zone of the room’s settings.' },
        sql(`select finance.time_zone() as "Zone", finance.local_time(finance.day_start(${FIRST_DAY})) as "From",
          finance.local_time(finance.day_end(${LAST_DAY})) as "To"`),
      ),
    ],
    Outstanding: [
      graph(
        'Pending payments and open holds',
        { about: 'A hold is a stake that is not yet settled.' },
        promql('max(cardroom_pending_payments)', 'pending payments'),
        promql('max(cardroom_open_holds)', 'open holds'),
      ),
      graph(
        'The oldest of each',
        { about: 'A HedgeEm game holds its stakes until it is finished.', unit: 's' },
        promql('max(cardroom_pending_payments_oldest_seconds)', 'pending payment'),
        promql('max(cardroom_open_holds_oldest_seconds)', 'open hold'),
      ),
      graph(
        'Reconciliation time',
        { about: 'Of the last run.', unit: 's' },
        promql('max(cardroom_reconciliation_duration_seconds)', 'duration'),
      ),
      listing(
        'Owed to players',
        { about: 'By where the chips are.' },
        sql(
          'select kind as "Where", accounts as "Accounts", balance as "Chips" from finance.owed_to_players order by kind',
        ),
      ),
      listing(
        'The last reconciliation',
        { about: 'docs/operators/finance.md says how to put each difference right.' },
        sql(`select coalesce(d.code, 'BALANCED') as "Finding", d.account as "Account", d.amount as "Chips",
            d.message as "Detail", finance.local_time(r.finished_at) as "Finished"
          from (select finished_at from finance.reconciliations order by run desc limit 1) r
            left join finance.differences d on true limit 100`),
      ),
    ],
  },
});
