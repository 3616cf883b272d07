import type { CardroomClient } from '@cardroom/client';
import { until } from '../../../support/index.js';
import type { Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import type { Visitor } from '../../fixtures/visitor.js';
import { directorOf, TABLET, tokenFor, WALL } from './desk.js';

const PASTED = ['Ann Archer', '<b>Bo</b>', 'Chen Wei', 'Dee', 'Maximiliana Featherstonehaugh-Cholmondeley'];
const UPLOADED = ['Zoë Müller', 'José Núñez', 'Łukasz Żak', "Pat O'Neil", 'Søren Ås', '李明', 'Ivy', 'Jo'];
const CSV = ['\uFEFFNr;Name;Paid', ...UPLOADED.map((name, at) => `${at + 1};${name};50,00`)]
  .concat(';;', '9;#REF!;50,00', '10;ann archer;50,00', '')
  .join('\r\n');

/** One event, in the order of its evening: each step goes on from the last. */
class Evening {
  id = '';

  constructor(
    readonly desk: Visitor,
    /** A second director, without a browser. */
    readonly api: CardroomClient['api'],
  ) {}

  region(name: string | RegExp) {
    return this.desk.page.getByRole('region', { name, exact: true });
  }

  seat(table: { name: string }, { position }: { position: number }) {
    return this.region(table.name).getByRole('button', { name: new RegExp(`^Seat ${position} `) });
  }

  /** The fullest first. */
  async tables() {
    const { items } = await this.api.tournamentTables({ id: this.id });
    return items
      .toSorted((a, b) => b.playerCount - a.playerCount)
      .map((table) => ({
        ...table,
        taken: table.seats.filter(({ isEmpty }) => !isEmpty),
        free: table.seats.filter(({ isEmpty }) => isEmpty),
      }));
  }

  async counts() {
    return (await this.tables()).map(({ playerCount }) => playerCount);
  }

  shows(table: { name: string }, seat: { position: number }, name: string | null) {
    return this.seat(table, seat).getByText(name!, { exact: true }).waitFor();
  }
}

async function setUpFromBlueprint(evening: Evening): Promise<void> {
  const { desk } = evening;
  await desk.link('Blueprints').tap();
  await desk.button('New blueprint').tap();
  await desk.field('Name').fill('Main hall');
  for (const [at, seats] of ['8', '9', '6', '6'].entries()) {
    if (at > 0) await desk.button('Add a table').tap();
    await desk.field(`Seats at table ${at + 1}`).selectOption(seats);
  }
  await expectSound(desk);
  await desk.confirm('Save the blueprint');
  await desk.sees('4 tables, 29 seats');
  await desk.button('Edit Main hall').tap();
  await desk.field('Seats at table 1').selectOption('10');
  await desk.button('Remove table 4').tap();
  await desk.confirm('Save the blueprint');
  await desk.sees('3 tables, 25 seats');

  await desk.link('Tournaments').tap();
  await desk.button('New tournament').tap();
  await desk.field('Name').fill('Friday Freezeout');
  await desk.field('Buy-in').fill('50');
  await expectSound(desk);
  await desk.confirm('Create the tournament');
  await desk.button('Use a blueprint').tap();
  await desk.confirm('Use Main hall');
  await evening.region('Table 3').waitFor();
  evening.id = desk.page.url().split('/').at(-1)!;
}

async function enterAndSeat(evening: Evening): Promise<void> {
  const { desk, api, id } = evening;
  await desk.button('Players').tap();
  await desk.button('Enter a list').tap();
  await desk.field(/^Paste names/).fill(PASTED.join('\n\n'));
  await desk.confirm('Enter 5 players');
  await desk.button('More for <b>Bo</b>').waitFor();

  await desk.button('Enter a list').tap();
  const upload = (name: string, text: string, encoding?: BufferEncoding) =>
    desk
      .field(/^Or choose/)
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text, encoding) });
  await upload('entries.xlsx', 'PK\x03\x04');
  await desk.sees('entries.xlsx cannot be read, and may be damaged.');
  await upload('clubs.csv', 'Club,Paid\nNorth,50\nSouth,75');
  await desk.sees('The list does not show which column has the names.');
  await upload('western.csv', 'Ren\xE9e O\x92Hara', 'latin1');
  await desk.sees('Check line 1, “Renée O’Hara”.');
  await upload('entries.csv', CSV);
  await desk.sees('Line 11: 9;#REF!;50,00');
  await desk.sees('This player is already entered.');
  await desk.field('Enter line 11 as').fill('Kit');
  await expectSound(desk);
  await desk.confirm('Enter 9 players');
  await desk.button('More for Kit').waitFor();
  const { items } = await api.tournamentPlayers({ id });
  expect(items.map(({ name }) => name).sort()).toEqual([...PASTED, ...UPLOADED, 'Kit'].sort());

  await desk.button('Tables').tap();
  await desk.button('Draw seats').tap();
  await desk.button('Start').tap();
  await desk.confirm('Start now');
  await desk.button('Pause').waitFor();
  expect(await evening.counts()).toEqual([5, 5, 4]);
}

async function swapMoveAndBalance(evening: Evening): Promise<void> {
  const { desk } = evening;
  const [full, other, short] = await evening.tables();
  const [one, two] = [full!.taken[0]!, other!.taken[0]!];
  await evening.seat(full!, one).tap();
  await desk.sees('Tap an empty seat to move, or a player to swap.');
  await expectSound(desk);
  await evening.seat(other!, two).tap();
  await evening.shows(full!, one, two.playerName);
  await evening.shows(other!, two, one.playerName);

  const [mover, free] = [short!.taken[0]!, full!.free[0]!];
  await desk.button('List').tap();
  await evening.seat(short!, mover).tap();
  await evening.seat(full!, free).tap();
  await evening.shows(full!, free, mover.playerName);
  const alert = desk.page.getByRole('alert').filter({ hasText: 'Tables are unbalanced' });
  await alert.getByText(`${full!.name} has 6 and ${short!.name} has 3.`).waitFor();
  await expectSound(desk);

  const suggestion = evening.region(/^Suggestion for/);
  await desk.button('Ovals').tap();
  await desk.button('Suggest a move').tap();
  await suggestion.getByRole('button', { name: 'Cancel' }).tap();
  await desk.button('Suggest a move').tap();
  await desk.sees(`${full!.name}: 6 → 5 players · ${short!.name}: 3 → 4 players`);
  await expectSound(desk);
  expect(await evening.counts()).toEqual([6, 5, 3]);
  await desk.button('Accept').tap();
  await suggestion.or(alert).waitFor({ state: 'detached' });
  expect(await evening.counts()).toEqual([5, 5, 4]);
}

async function breakTableThree(evening: Evening): Promise<void> {
  const { desk } = evening;
  const { taken } = (await evening.tables()).find(({ name }) => name === 'Table 3')!;
  await desk.button('More for Table 3').tap();
  await desk.confirm('Break the table');
  await desk.confirm('Break it');
  const result = desk.page.getByRole('dialog', { name: 'Table 3 is broken' });
  await result.waitFor();
  const now = (await evening.tables()).flatMap((table) =>
    table.taken.map(({ playerId, position }) => [playerId, `${table.name}, seat ${position}`] as const),
  );
  expect(await result.locator('tbody tr').allTextContents()).toEqual(
    taken.map(
      ({ position, playerName, playerId }) => `${position}${playerName}${new Map(now).get(playerId)}`,
    ),
  );
  await expectSound(desk);
  await desk.confirm('Done');
  expect(await evening.counts()).toEqual([7, 7]);
}

async function playHandForHand(evening: Evening, wall: Visitor): Promise<void> {
  const { desk } = evening;
  await desk.button('Hand-for-hand').tap();
  await desk.button('Table 1: hand complete').tap();
  for (const screen of [desk, wall]) {
    await screen.sees('Hand 1 · 1 of 2 complete');
    await screen.sees('Paused');
    await expectSound(screen);
  }
  await desk.button('Table 2: hand complete').tap();
  await wall.sees('Hand 2 · 0 of 2 complete');
  await desk.button('End hand-for-hand').tap();
  await desk.button('Pause').waitFor();
}

async function reachFinalTable(evening: Evening, wall: Visitor): Promise<void> {
  const { desk, api, id } = evening;
  const [one, two] = await evening.tables();
  await evening.seat(one!, one!.taken[0]!).tap();
  await desk.button('Bust').tap();
  await desk.confirm('Record the bust');
  await wall.sees('13 of 14');
  for (const { playerId } of [one!.taken[1]!, ...two!.taken.slice(0, 2)])
    await api.bustPlayer({ id, playerId: playerId! });
  await desk.sees('Everyone fits at a final table');
  await desk.button('Break the table').tap();
  await desk.confirm('Break it');
  await desk.confirm('Done');
  await desk.sees('10 of 14 players · Final table');
  await wall.sees('Final table');
  await until(async () => (await desk.button(/^Seat \d+ (?!Empty)/).count()) === 10);
  await expectSound(desk);
  expect(await evening.counts()).toEqual([10]);
}

export function wholeEvening(site: Site): void {
  test('a director on a tablet runs a live event from blueprint to final table, and the room clock follows', async () => {
    const [second, desk] = await Promise.all([directorOf(site), site.visit('/director', undefined, TABLET)]);
    await desk.pasteToken(await tokenFor(site));
    const evening = new Evening(desk, second.api);

    await setUpFromBlueprint(evening);
    await enterAndSeat(evening);
    await swapMoveAndBalance(evening);
    await breakTableThree(evening);
    const wall = await site.visit(`/tournaments/${evening.id}/clock`, await site.guest(), WALL);
    await wall.sees('14 of 14');
    const time = () => wall.page.locator('.room-time').textContent();
    const before = await time();
    await until(async () => (await time()) !== before);
    await playHandForHand(evening, wall);
    await reachFinalTable(evening, wall);

    await desk.button('Audit trail').tap();
    for (const words of ['Table 2 was broken', 'Hand-for-hand began.', 'Seats were swapped'])
      await desk.page.getByRole('row').filter({ hasText: words }).getByText('director (operator)').waitFor();
    await expectSound(desk);
  }, 300_000);
}
