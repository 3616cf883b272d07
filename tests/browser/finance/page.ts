import { readFile } from 'node:fs/promises';
import { eventually } from '../../e2e/fixtures/eventually.js';
import { seriousFindings } from '../fixtures/axe.js';
import { DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import { clerkOf, financeToken, tamper, trade } from '../fixtures/trading-day.js';
import type { Visitor } from '../fixtures/visitor.js';
import { testOnce } from '../../support/stories.js';

function rowsOf({ page }: Visitor, table: string) {
  return page
    .getByRole('table', { name: table, exact: true })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())));
}

export const shows = (visitor: Visitor, table: string, rows: unknown) =>
  eventually(async () => expect(await rowsOf(visitor, table)).toEqual(rows));

const anything = expect.any(String);

export function financeDayClose(site: Site): void {
  // These totals hold only while the books have nothing else.
  const onNewBooks = testOnce(
    "the finance page signs a clerk in by token, and closes a day's play",
    async () => {
      const clerk = await clerkOf(site);
      await trade(site, clerk, [await site.guest('Ann'), await site.guest('<i>Bob</i>')], '=SUM(A1) <b>Zoë');
      const { houseResult } = (await clerk.api.houseResults()).items[0]!;
      const fay = await site.visit('/finance');
      await fay.pasteToken(await financeToken(site));
      await fay.sees('The books balance');
      // Not "Today", which may end during the test.
      await fay.button('All time').click();

      const wallets = (11_975 - houseResult).toLocaleString('en');
      await shows(fay, 'Owed to players', [
        ['Held stakes', '1', '25'],
        ['Wallets', '2', wallets],
        ['Tables', '1', '7,990'],
      ]);
      await shows(
        fay,
        'Movements',
        expect.arrayContaining([
          ['Issuance', '0', '0', '20,000', '-20,000'],
          ['Rake', '0', '10', '0', '10'],
        ]),
      );
      await shows(fay, 'Rake', [[anything, '=SUM(A1) <b>Zoë Table', '1', '10']]);
      await shows(fay, 'House results', [
        [expect.stringMatching(/^HedgeEm/), '1', '100', anything, anything],
      ]);

      const [download] = await Promise.all([
        fay.page.waitForEvent('download'),
        fay.button('Rake as CSV').click(),
      ]);
      expect(download.suggestedFilename()).toBe('rake.csv');
      expect(await readFile(await download.path(), 'utf8')).toMatch(
        /^\uFEFFday,table_id,name,hands,rake\r\n[\d-]+,\w+,"'=SUM\(A1\) <b>Zoë",1,10\r\n$/,
      );

      await fay.field('Last day').fill('2024-03-31');
      await fay.page.reload();
      await fay.sees('No rake in this period.');
      await fay.button('Postings').click();
      await fay.sees('No deposits, withdrawals or reversals in this period.');
      expect(await fay.field('Last day').inputValue()).toBe('2024-03-31');
      await fay.button('Outstanding').click();
      await shows(fay, 'Open holds', [[anything, 'Ann Held stakes', 'HedgeEm', anything, '25']]);
      await fay.button('Accounts').click();
      await fay.sees('Every balance was zero.');
      await fay.field('Day, if not now').fill('');
      await fay.link('<i>Bob</i>').waitFor();
      await fay.page.getByText(/^Total\s*0$/).waitFor();
      await fay.field('Player or account').fill('RAKE');
      await fay.button('Open statement').click();
      await shows(fay, 'Statement', [[anything, anything, 'Rake Hand 1', '+10', '10']]);
    },
  );
  beforeAll(onNewBooks);
}

export function financePage(site: Site): void {
  test('takes cash with no reference, and asks before it posts the same payment twice in a day', async () => {
    const player = await site.guest('Cass');
    const fay = await site.visit('/finance/postings', await clerkOf(site));
    const post = async () => {
      await fay.button('Deposit').click();
      await fay.field("Player's name or id").fill('Cass');
      await fay.field('Chips').fill('500');
      await fay.field('Reason').fill('At the door');
      await fay.confirm('Post the deposit');
    };
    await post();
    await fay.sees(/500 chips to Cass/);
    await post();
    await fay.sees('Cass already has a cash deposit of 500 today.');
    expect(await player.api.wallet()).toMatchObject({ available: 10_500 });
    await fay.field('This is another payment').check();
    await fay.submit('Post the deposit');
    expect(await player.api.wallet()).toMatchObject({ available: 11_000 });
  });

  test('posts a deposit, refuses an overdraft, and reverses a mistake under its author', async () => {
    const player = await site.guest('Cat');
    const fay = await site.visit('/finance/accounts', await clerkOf(site));
    const post = async (button: string, action: string, amount: number) => {
      await fay.button(button).click();
      await fay.field("Player's name or id").fill('cat');
      await fay.field('Chips').fill(String(amount));
      await fay.field('Reference').fill('INV-7');
      await fay.field('Reason').fill('At the desk');
      await fay.confirm(action);
    };
    await fay.field('Player or account').fill('Nobody');
    await fay.button('Open statement').click();
    await fay.sees('No player, table, tournament or account has that name.');
    await fay.field('Player or account').fill('Cat');
    await fay.button('Open statement').click();

    await post('Deposit', 'Post the deposit', 500);
    const deposit = [
      anything,
      anything,
      'Deposit At the desk · INV-7 · Fay Okoro (operator)',
      '+500',
      '10,500',
    ];
    await shows(fay, 'Statement', [deposit, expect.anything()]);
    await post('Withdraw', 'Post the withdrawal', 10_501);
    await fay.sees("This takes 10501 chips and Cat's wallet has 10500.");
    await fay.confirm('Close');

    await fay.button('Postings').click();
    await fay.page.getByRole('table', { name: 'Postings' }).getByRole('button').first().click();
    await fay.button('Reverse…').click();
    await fay.field('Reason for reversing').fill('Wrong player');
    await fay.confirm('Reverse this transfer');
    await eventually(async () =>
      expect((await rowsOf(fay, 'Postings')).slice(0, 2)).toEqual([
        [anything, anything, expect.stringContaining('Wrong player · Fay Okoro'), '−500'],
        [anything, anything, expect.stringContaining('Reversed'), '+500'],
      ]),
    );
    expect((await player.api.wallet()).available).toBe(10_000);
  });

  test('tells a player to ask an admin', async () => {
    const ann = await site.visit('/finance', await site.guest());
    await ann.sees('Ask an admin');
    expect(await ann.link('Finance').count()).toBe(0);
  });

  test('names a difference, and axe finds nothing serious in any part, on a desktop or a phone', async () => {
    const [clerk] = await Promise.all([clerkOf(site), site.guest('Cora')]);
    const fay = await site.visit('/finance/reconciliation', clerk, { ...DESKTOP, reducedMotion: 'reduce' });
    const addToRake = (chips: number) =>
      tamper(site, `update wallet.accounts set balance = balance + ${chips} where name = 'rake'`);
    await addToRake(3);
    await fay.button('Reconcile from the start').click();
    await fay.sees('The books do not balance: 1 difference.');
    await shows(fay, 'Differences', [
      [expect.stringContaining('rake shows 13 where its entries sum to 10.'), '3', anything],
    ]);

    const findings: string[] = [];
    const check = async (where: string) => {
      await fay.page.getByText('Loading…').first().waitFor({ state: 'detached' });
      for (const { viewport } of [PHONE, DESKTOP]) {
        await fay.page.setViewportSize(viewport);
        const isTooWide = await fay.page.evaluate(`document.documentElement.scrollWidth > ${viewport.width}`);
        const found = [...(await seriousFindings(fay)), ...(isTooWide ? ['too wide'] : [])];
        findings.push(...found.map((finding) => `${where} at ${viewport.width}: ${finding}`));
      }
    };
    await check('differences');
    await addToRake(-3);
    await fay.button('Reconcile now').click();
    await fay.sees('The books balance');

    for (const tab of ["Day's close", 'Postings', 'Outstanding', 'Accounts']) {
      await fay.button(tab).click();
      await check(tab);
    }
    await fay.link('Cora').click();
    await fay
      .button(/^Transfer \d+$/)
      .last()
      .click();
    await fay.button('Reverse…').click();
    await check('transfer');
    await fay.confirm('Close');
    await check('statement');
    await fay.button('Deposit').click();
    await check('deposit');
    expect(findings).toEqual([]);
  });
}
