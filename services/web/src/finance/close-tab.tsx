import type { ReportRow, ReportScope } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { chips, percent } from '../chips/amounts.js';
import { Net } from '../chips/net.js';
import { type Column, figureColumn, mainColumn, minor, textColumn } from '../design/data-table.js';
import { Notice } from '../design/notice.js';
import { Stat } from '../design/page.js';
import { routeQuery } from '../state/queries.js';
import { AccountLink } from './account-link.js';
import { CsvButton } from './csv-button.js';
import { accountKindWords, isOwedToPlayers, wordsFor } from './finance-words.js';
import { OneMoment } from './one-moment.js';
import { oneDay, PeriodFields, usePeriod, useToday } from './period.js';
import { LedgerReport } from './report.js';
import { useLastRun, Verdict } from './verdict.js';

const MOVEMENTS: Column<ReportRow<'movements'>>[] = [
  textColumn('Accounts', ({ kind }) => accountKindWords(kind)),
  figureColumn('Opening', ({ opening }) => chips(opening)),
  minor(figureColumn('In', ({ chipsIn }) => chips(chipsIn))),
  minor(figureColumn('Out', ({ chipsOut }) => chips(chipsOut))),
  figureColumn('Closing', ({ closing }) => <b>{chips(closing)}</b>),
];

const TRANSFERS: Column<ReportRow<'transfer-totals'>>[] = [
  mainColumn('Kind', ({ kind, amount, toWallets }) => (
    <>
      <p>{wordsFor(kind)}</p>
      {kind === 'settlement' && (
        <>
          <p className="soft">{chips(amount)} staked</p>
          <p className="soft">{chips(toWallets)} returned</p>
        </>
      )}
    </>
  )),
  minor(figureColumn('Transfers', ({ transfers }) => chips(transfers))),
  figureColumn('Chips', ({ amount }) => chips(amount)),
  figureColumn('To wallets', ({ toWallets }) => <Net amount={toWallets} />),
];

const OWED: Column<ReportRow<'owed'>>[] = [
  textColumn('Where', ({ kind }) => accountKindWords(kind)),
  figureColumn('Accounts', ({ accounts }) => chips(accounts)),
  figureColumn('Chips', ({ balance }) => chips(balance)),
];

const RAKE: Column<ReportRow<'rake'>>[] = [
  textColumn('Day', ({ day }) => day),
  mainColumn('Table', ({ tableId, name }) => <AccountLink account={`table:${tableId}`} name={name} />),
  minor(figureColumn('Raked hands', ({ hands }) => chips(hands))),
  figureColumn('Rake', ({ rake }) => chips(rake)),
];

const HOUSE: Column<ReportRow<'house-results'>>[] = [
  textColumn('Game', ({ game, actualReturn, theoreticalReturn }) => (
    <>
      <p>{wordsFor(game)}</p>
      <p className="soft wrapped">
        Returned {percent(actualReturn, 2)}, in theory {percent(theoreticalReturn, 2)}
      </p>
    </>
  )),
  minor(figureColumn('Stakes', ({ stakes }) => chips(stakes))),
  minor(figureColumn('Staked', ({ staked }) => chips(staked))),
  minor(figureColumn('Returned', ({ returned }) => chips(returned))),
  figureColumn('Result', ({ houseResult }) => <Net amount={houseResult} />),
];

export function CloseTab(): ReactNode {
  const [period, setPeriod] = usePeriod(oneDay(useToday()));
  const { from, to } = period;
  const lastRun = useLastRun();
  return (
    <>
      <Verdict run={lastRun} hasLink />
      <PeriodFields period={period} onChange={setPeriod} />
      {from && to && to < from ? (
        <Notice tone="loss">The last day is before the first.</Notice>
      ) : (
        <OneMoment period={period}>{({ upTo }) => <Figures scope={{ from, to, upTo }} />}</OneMoment>
      )}
    </>
  );
}

function Figures({ scope }: { scope: ReportScope }): ReactNode {
  return (
    <>
      <Headlines scope={scope} />
      <LedgerReport
        name="movements"
        title="Movements"
        scope={scope}
        columns={MOVEMENTS}
        empty="No chips had been issued."
      />
      <div className="finance-pair">
        <LedgerReport
          name="transfer-totals"
          title="Transfers"
          scope={scope}
          columns={TRANSFERS}
          empty="No transfers in this period."
        />
        <LedgerReport
          name="owed"
          title="Owed to players"
          scope={{ at: scope.to, upTo: scope.upTo }}
          columns={OWED}
          empty="Nothing was owed at the close."
        />
      </div>
      <LedgerReport name="rake" title="Rake" scope={scope} columns={RAKE} empty="No rake in this period." />
      <LedgerReport
        name="house-results"
        title="House results"
        scope={scope}
        columns={HOUSE}
        empty="No stakes were settled in this period."
      />
      <section className="spread">
        <div>
          <h2>Journal</h2>
          <p className="soft">Every entry of the period, with its cause.</p>
        </div>
        <CsvButton report="journal" scope={scope} title="Journal" />
      </section>
    </>
  );
}

function Headlines({ scope }: { scope: ReportScope }): ReactNode {
  const movements = useQuery(routeQuery('movements', scope)).data?.items;
  const totals = useQuery(routeQuery('transferTotals', scope)).data?.items;
  if (!movements || !totals) return null;
  // The house's account pays the overlays too, and they are no part of what its games won or lost.
  const overlays = totals.find(({ kind }) => kind === 'overlay')?.amount ?? 0;
  const gainOf = (wanted: string): number => {
    const { opening = 0, closing = 0 } = movements.find(({ kind }) => kind === wanted) ?? {};
    return closing - opening;
  };
  const owed = movements.reduce((sum, { kind, closing }) => sum + (isOwedToPlayers(kind) ? closing : 0), 0);
  return (
    <div className="cluster">
      <Stat label="Rake">{chips(gainOf('rake'))}</Stat>
      <Stat label="Fees">{chips(gainOf('fees'))}</Stat>
      <Stat label="House result">{chips(gainOf('house') + overlays)}</Stat>
      {overlays > 0 && <Stat label="Overlays">{chips(-overlays)}</Stat>}
      <Stat label="Owed at the close">{chips(owed)}</Stat>
    </div>
  );
}
