import type { CardroomClient } from '@cardroom/client';
import { PHONE, type Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import type { Visitor } from '../../fixtures/visitor.js';
import { seasonStandings } from '../seasons.js';
import { chooseFor, directorOf, seesRow, TABLET, WALL } from './desk.js';

const MEMBER = 'Marta Member';
const SEASON = 'Rebuy league';

interface Night {
  id: string;
  desk: Visitor;
  wall: Visitor;
  api: CardroomClient['api'];
}

async function create(desk: Visitor): Promise<string> {
  await desk.button('New tournament').tap();
  await desk.field('Name').fill('Rebuy night');
  await desk.field('Buy-in').fill('100');
  await desk.field('Fee').fill('10');
  for (const format of [/^Rebuys/, /^Add-on/, /^Bounties/, /^Progressive/]) await desk.field(format).check();
  await desk.field('Last level for rebuys').fill('2');
  await desk.field('Most for a player').fill('1');
  await desk.field('The add-on costs').fill('50');
  await desk.field('Bounty on each player').fill('40');
  await desk.field('Guaranteed prize pool').fill('1000');
  await desk.field('Season').selectOption({ label: SEASON });
  await desk.button('Propose levels').tap();
  await desk.field('Players expected').fill('5');
  await desk.field(/^A big blind ante/).check();
  await desk.sees('with 140,000 chips in play');
  await expectSound(desk);
  await desk.confirm('Use these levels');
  await expectSound(desk);
  await desk.confirm('Create the tournament');
  await desk.button('Start').waitFor();
  return desk.page.url().split('/').at(-1)!;
}

async function enter({ id, desk, api }: Night): Promise<void> {
  await api.enterPlayers({ id, names: ['Ann', 'Bo', 'Cy', 'Di'] });
  await desk.button('Players').tap();
  await desk.button('Enter a player').tap();
  await desk.field('Name').fill('marta m');
  await desk.confirm(`${MEMBER} (guest)`);
  await desk.submit('Enter');
  await api.addTournamentTable({ id, name: 'Window', seatCount: 6 });
  await api.drawSeats({ id });
  await api.startTournament({ id });
}

async function bust(desk: Visitor, name: string, ...winners: string[]): Promise<void> {
  await chooseFor(desk, name, 'Bust');
  for (const winner of winners) await desk.confirm(winner);
  if (winners.length > 1) await expectSound(desk);
  await desk.submit('Record the bust');
}

/** Taps a player's seat and then a button, which the floor offers without knowing what they have bought. */
async function isRefusedAtTheTable(
  desk: Visitor,
  name: string,
  button: string,
  reason: string,
): Promise<void> {
  await desk.button('Tables').tap();
  await desk.group('Tables').getByRole('button', { name }).tap();
  await desk.button(button).tap();
  await desk.sees(reason);
  expect(await desk.page.getByRole('dialog').innerText()).not.toMatch(/Take \d|Record/);
  await desk.confirm('Close');
  await desk.button('Players').tap();
}

async function rebuy({ id, desk, wall, api }: Night): Promise<void> {
  const playerNamed = async (search: string) => (await api.tournamentPlayers({ id, search })).items[0]!;
  await wall.sees('Through level 2');
  await desk.button('Rebuy for Bo').tap();
  await desk.sees('They will have 20,000 chips.');
  await expectSound(desk);
  await desk.submit('Record the rebuy');
  expect((await playerNamed('Bo')).chipCount).toBe(20_000);
  await chooseFor(desk, 'Bo', 'Take back the rebuy');
  await desk.submit('Take it back');
  expect((await playerNamed('Bo')).chipCount).toBe(10_000);

  await api.changeEntrant({ id, playerId: (await playerNamed('Ann')).id, chipCount: 30_000 });
  await desk.button('Rebuy for Ann').tap();
  await desk.sees('Their last count was 30,000.');
  expect(await desk.field('Chips that they have left').inputValue()).toBe('');
  await desk.confirm('Out of chips');
  await desk.sees('They will have 10,000 chips.');
  await desk.submit('Record the rebuy');
  expect((await playerNamed('Ann')).chipCount).toBe(10_000);
  await isRefusedAtTheTable(desk, 'Ann', 'Rebuy', 'Ann has had 1 rebuy, and may have no more.');

  await bust(desk, 'Cy', 'Ann');
  await seesRow(desk, /^Ann .*Bounty 60 · Won 20 in bounties/);
  await desk.button('Rebuy for Cy').tap();
  await desk.submit('Record the rebuy');
  await seesRow(desk, /^Cy Window, seat \d · 1 rebuy · Bounty 40/);
  await wall.sees('2 taken');
  expect(await wall.page.evaluate('document.documentElement.scrollHeight')).toBe(WALL.viewport.height);
  await expectSound(wall);
}

async function addOn({ id, desk, wall, api }: Night): Promise<void> {
  const rebuyBox = (await desk.button('Rebuy for Bo').boundingBox())!;
  await api.setClock({ id, levelIndex: 2 });
  await wall.sees('Now, until this break ends');
  const addOnBox = (await desk.button('Add-on for Bo').boundingBox())!;
  expect(addOnBox.x + addOnBox.width).toBeLessThan(rebuyBox.x);
  for (const name of ['Ann', 'Bo', MEMBER]) await desk.button(`Add-on for ${name}`).tap();
  await desk.sees('3 taken so far');
  await expectSound(desk);
  await isRefusedAtTheTable(desk, 'Ann', 'Add-on', 'Ann has taken the add-on already.');
  await chooseFor(desk, 'Bo', 'Take back the add-on');
  await desk.submit('Take it back');
  await desk.sees('2 taken so far');
  await api.setClock({ id, levelIndex: 3 });
}

async function knockOut({ desk }: Night): Promise<void> {
  await bust(desk, 'Di', 'Ann', MEMBER);
  await seesRow(desk, /^Marta .*Bounty 50 · Won 10 in bounties/);
  await bust(desk, 'Cy', 'Bo');
  await chooseFor(desk, 'Cy', 'Take back the knockout');
  await desk.submit('Take it back');
  await chooseFor(desk, 'Cy', 'Knocked out by');
  await desk.confirm(MEMBER);
  await desk.submit('Record the knockout');
  await seesRow(desk, /^Marta .*Bounty 70 · Won 30 in bounties/);
  await seesRow(desk, /^Bo Window, seat \d · Bounty 40 10,000 More/);
}

async function deal({ desk, wall }: Night): Promise<void> {
  const record = async () => {
    await desk.button('Record the deal').tap();
    await desk.submit('Everyone has agreed');
  };
  await desk.button('Talk of a deal').tap();
  await wall.sees('Paused to talk of a deal');
  await desk.button('Type the shares').tap();
  for (const [name, share] of Object.entries({ Ann: 300, Bo: 300, [MEMBER]: 300 }))
    await desk.field(`${name}’s share`).fill(String(share));
  await desk.sees('100 is not shared out yet.');
  expect(await desk.button('Record the deal').isDisabled()).toBe(true);
  await desk.field('Left for the winner').fill('100');
  await record();
  await wall.sees('To play for');
  await expectSound(wall);
  await desk.button('Take back the deal').tap();
  await desk.submit('Take it back');

  await desk.button('Talk of a deal').tap();
  await desk.button('Count the chips').tap();
  for (const [name, count] of Object.entries({ [MEMBER]: 45_000, Ann: 27_000, Bo: 18_000 }))
    await desk.field(name).fill(String(count));
  await desk.submit('Save the counts');
  await seesRow(desk, /^Marta Member 45,000 444/);
  await expectSound(desk);
  await record();
  await wall.sees('Winner, after a deal');
}

export function rebuyNight(site: Site): void {
  test("a director runs a live rebuy night, with add-ons, bounties and a deal, into the season's standings", async () => {
    const [director, member] = await Promise.all([directorOf(site), site.guest(MEMBER)]);
    const { api } = director;
    const season = await api.createSeason({ name: SEASON, points: { formula: 'linear', perKnockout: 0.5 } });
    const desk = await site.visit('/tournaments', director, TABLET);
    const id = await create(desk);
    const night = { id, desk, api, wall: await site.visit(`/tournaments/${id}/clock`, director, WALL) };
    await enter(night);
    await rebuy(night);
    await addOn(night);
    await knockOut(night);
    const phone = await site.visit('/history/tournaments', member, PHONE);
    await phone.link('Your seat in Rebuy night').tap();
    const own = phone.page.getByRole('region', { name: 'Your seat' });
    await own.getByText(/^Window, seat/).waitFor();
    await expectSound(phone);
    await deal(night);
    await own.getByText('444').waitFor();

    await desk.button('Money').tap();
    for (const line of [
      /^Rebuys 2 × 100 200/,
      /^Add-ons 2 × 50 100/,
      /^Overlay .* 200$/,
      /^Marta .* 200 444 100 544$/,
    ])
      await seesRow(desk, line);
    expect(await desk.page.getByRole('row', { name: 'Total 1,250' }).count()).toBe(2);
    await expectSound(desk);

    expect(await seasonStandings(desk, season.id)).toEqual([
      ['1', MEMBER, '6'],
      ['2', 'Ann', '4.5'],
      ['3', 'Bo', '3'],
      ['4', 'Cy', '2'],
      ['5', 'Di', '1'],
    ]);
  }, 300_000);
}
