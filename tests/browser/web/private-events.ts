import type { CardroomClient, Session, Table } from '@cardroom/client';
import { until } from '../../support/index.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';
import type { Visitor } from '../fixtures/visitor.js';

const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' } as const;

const idOf = (player: CardroomClient) => player.session.get()!.player.id;

/** A program that plays for whoever is signed in at this browser. */
async function clientOf(site: Site, { page }: Visitor): Promise<CardroomClient> {
  const saved = await page.evaluate<string>("localStorage.getItem('cardroom.session')");
  const client = site.stranger();
  await client.useToken((JSON.parse(saved) as Session).token);
  return client;
}

/** Plays out the hand under way: those who are named go all in, and the others fold. */
async function playHand(tables: Table[], allIn: Table[]): Promise<void> {
  const prompted = () => tables.find(({ state }) => state.get().prompt);
  const { view } = (await until(prompted)).state.get();
  const isOver = () =>
    tables.some(({ state }) => {
      const { handNumber, result } = state.get().view!;
      return handNumber > view!.handNumber || (handNumber === view!.handNumber && result);
    });
  while (await until(() => isOver() || prompted()).then(() => !isOver())) {
    const table = prompted()!;
    const raise = table.state.get().prompt!.legal.find(({ action }) => action === 'raise');
    await (allIn.includes(table) ? table.act(raise ? 'raise' : 'call', raise?.max) : table.act('fold'));
  }
}

export function privateEvents(site: Site): void {
  test('a player hosts five friends by link, through a rebuy, a bounty and a deal to the result', async () => {
    const hostClient = await site.guest('Hanna');
    const host = await site.visit('/tournaments', hostClient);
    await host.button('Host a tournament').click();
    await host.field('Name').fill('Kitchen table');
    await host.field('Buy-in').fill('100');
    await host.field('Starting stack').fill('1000');
    await host.page.getByRole('checkbox', { name: /^Rebuys/ }).check();
    await host.field('Last level for rebuys').fill('1');
    await host.field('Seconds to decide').fill('120');
    await host.page.getByRole('checkbox', { name: /^Bounties/ }).check();
    await host.field('Bounty on each player').fill('50');
    await host.page.getByRole('checkbox', { name: /^Progressive/ }).check();
    await host.page.getByText('More options').click();
    await host.field('Seats at a table').fill('6');
    await host.field('Seconds to act').fill('300');
    await host.submit('Open the tournament');
    await host.button('Invite friends').click();
    const link = new URL(await host.field('Invitation link').inputValue());
    await host.page.keyboard.press('Escape');
    const id = link.pathname.split('/').at(-1)!;
    await host.button('Register').click();
    await host.submit('Pay 150 chips');

    const friends = new Map<CardroomClient, Visitor>();
    for (const name of ['Ida', 'Jon', 'Kari', 'Lars', 'Mona']) {
      const friend = await site.visit(link.pathname + link.search, undefined, STILL_PHONE);
      await friend.sees('You’re invited to a tournament.');
      await friend.field('Your name').fill(name);
      await friend.button('Join the tournament').tap();
      // The entry page has a "Register" too, the tab for making an account, and it stays up until the room answers.
      await friend.sees('Registration is open');
      await friend.button('Register').tap();
      await friend.sees('100 goes to the prize pool and 50 is the bounty on you.');
      await friend.submit('Pay 150 chips');
      await friend.sees('You are registered');
      friends.set(await clientOf(site, friend), friend);
      // Two friends stay at their phones. A program plays for the others, which spares the machine.
      if (friends.size > 2) await friend.page.close();
    }
    const players = [hostClient, ...friends.keys()];
    const [, ida, jon] = players as [CardroomClient, CardroomClient, CardroomClient];
    await host.page.getByRole('row', { name: /Mona/ }).waitFor();
    await expectSound(host);
    await host.button('Start').click();
    await host.confirm('Start now');
    await host.group('Your seat').getByText('Bounty 50').waitFor();
    const tableId = (await hostClient.api.tournamentTables({ id })).items[0]!.id;
    const tables = players.map((player) => player.table(tableId));
    await Promise.all(tables.map((table) => table.ready()));
    const standingOf = (player: CardroomClient) =>
      player.api.tournamentPlayer({ id, playerId: idOf(player) });

    // Chips that are bought during a hand wait for its end.
    await until(() => tables.some(({ state }) => state.get().prompt));
    await host.button('Rebuy').click();
    await host.submit('Pay 100 chips');
    await host.sees('1,000 chips on the way');
    await expectSound(friends.get(ida)!);

    // The cards decide which of the two loses, and a split pot is played again.
    const loser = await until(async () => {
      await playHand(tables, [ida.table(tableId), jon.table(tableId)]);
      const standings = await until(async () => {
        const both = await Promise.all([ida, jon].map(standingOf));
        return (
          (both.some(({ status }) => status === 'rebuying') ||
            tables.some(({ state }) => state.get().prompt)) &&
          both
        );
      });
      return [ida, jon][standings.findIndex(({ status }) => status === 'rebuying')];
    });
    const [out, winner] = [friends.get(loser)!, friends.get(loser === ida ? jon : ida)!];
    await out.sees('You are out of chips. Rebuy 1,000 tournament chips for 100?');
    await out.page.getByRole('status').getByRole('timer').waitFor();
    expect(await out.page.getByText('You finished').count()).toBe(0);
    await expectSound(out);
    // The notice is up for only a few seconds, so the winner's page is watching before it comes.
    await Promise.all([
      winner.sees('You won 25 chips in bounties. The bounty on you is now 75.'),
      out.button('No, I’m out').tap(),
    ]);
    await out.sees('You finished 6th.');
    await winner.group('Your seat').getByText('Bounty 75').waitFor();

    // There is no deal while the pool can grow, and a host who plays may not set the level.
    const director = site.stranger();
    await director.useToken(await site.platform.token('director'));
    await director.api.setClock({ id, levelIndex: 1 });
    await winner.button('Ask for a deal').tap();
    await winner.submit('Pause for a deal');
    const left = players.filter((player) => player !== loser);
    await until(async () => {
      await tables.find(({ state }) => state.get().prompt)?.act('fold');
      return (await hostClient.api.tournament({ id })).talks?.isCounted;
    });
    await winner.sees('There are 700 chips to share.');
    await winner.page
      .getByRole('table', { name: 'Shares to propose' })
      .getByRole('row', { name: /Hanna/ })
      .waitFor();
    await winner.confirm('Propose this deal');
    await host.button(/^Accept \d+$/).waitFor();

    await winner.confirm('Propose another');
    await winner.confirm('Typed shares');
    for (const share of await winner.field(/^Share of /).all()) await share.fill('130');
    await winner.sees('50 chips left to share.');
    await winner.field('Share of Hanna').fill('180');
    await winner.sees('The shares add up.');
    await expectSound(winner);
    await winner.confirm('Propose this deal');
    await host.sees('The proposal has changed');
    expect(await host.button('Accept 180').isDisabled()).toBe(true);
    await expectSound(host);
    await host.button('I have seen the change').press('Enter');
    await until(() => host.button('Accept 180').isEnabled());
    await host.button('Accept 180').press('Enter');
    await host.sees('You have said yes.');
    const { number, acceptedBy } = (await hostClient.api.tournament({ id })).talks!.proposal!;
    for (const player of left.filter((each) => !acceptedBy.includes(idOf(each))))
      await player.api.acceptDeal({ id, proposal: number });

    await host.sees(/and take 180 chips, plus 50 in bounties\./);
    await host.link('Wallet: 9,980').waitFor();
    await winner.link('Standings').tap();
    await winner.page.getByRole('row', { name: /You.* 1 knockout Won 100 in bounties/ }).waitFor();
    await winner.button('Prizes').tap();
    await winner.page.getByRole('row', { name: 'Hanna 180' }).waitFor();
    await expectSound(winner);
  }, 300_000);

  test('a table names a pause, takes a busted player back by a rebuy, and says what a cancelled event refunded', async () => {
    const players = await Promise.all([site.guest('Nils'), site.guest('Olga')]);
    const director = site.stranger();
    await director.useToken(await site.platform.token('director'));
    const { id } = await director.api.createTournament({
      ...{ name: 'Called off', mode: 'online', buyIn: 100, fee: 10, startingStack: 1000 },
      ...{ actionSeconds: 300, nextHandMs: 0 },
      rebuy: { cost: 100, chips: 1000, throughLevel: 1, offerSeconds: 120 },
      addOn: { cost: 50, chips: 500 },
      levels: [
        { smallBlind: 5, bigBlind: 10, seconds: 3600 },
        { isBreak: true, seconds: 3600 },
        { smallBlind: 10, bigBlind: 20, seconds: 3600 },
      ],
    });
    await Promise.all(players.map(({ api }) => api.registerForTournament({ id })));
    await director.api.startTournament({ id });
    const tableId = await until(async () => (await director.api.standings({ id })).items[0]!.tableId);
    const tables = players.map((player) => player.table(tableId));
    await Promise.all(tables.map((table) => table.ready()));
    const busted = await until(async () => {
      await playHand(tables, tables);
      const { items } = await until(async () => {
        const page = await director.api.standings({ id, status: 'rebuying' });
        return (page.items.length > 0 || tables.some(({ state }) => state.get().prompt)) && page;
      });
      return players.find((player) => idOf(player) === items[0]?.id);
    });
    const phone = await site.visit(`/table/${tableId}`, busted, STILL_PHONE);
    await phone.button('Rebuy for 100').tap();
    await phone.group('Your seat').waitFor();

    await until(() => tables.some(({ state }) => state.get().prompt));
    await director.api.pauseClock({ id });
    await playHand(tables, []);
    await phone.sees('The director has paused the tournament');
    await director.api.setClock({ id, levelIndex: 1 });
    await director.api.resumeClock({ id });
    await phone.sees('The tournament is on a break');
    await phone.button('Add-on').tap();
    await phone.submit('Pay 50 chips');
    await phone.link('Wallet: 9,740').waitFor();

    await director.api.setClock({ id, levelIndex: 2 });
    await until(() => tables.some(({ state }) => state.get().prompt));
    await director.api.cancelTournament({ id });
    await phone.sees('The tournament was cancelled');
    await phone.sees('Cancelled, and refunded: 260 chips back to your wallet.');
    await phone.link('Wallet: 10,000').waitFor();
    expect(await phone.page.getByText(/paused/i).count()).toBe(0);
    await expectSound(phone);
  });

  test('an event that too few enter gives the reason and no prize pool, in the list, on its page and in history', async () => {
    const player = await site.guest();
    const { id } = await player.api.createTournament({
      ...{ name: 'Nobody came', mode: 'online', isPrivate: true, buyIn: 100 },
    });
    await player.api.registerForTournament({ id });
    // A start that falls in a stall is put off by five minutes, so it is set again.
    await until(async () => {
      const { status, startsAt } = await player.api.tournament({ id });
      if ((startsAt ?? Infinity) > Date.now() + 500)
        await player.api.changeTournament({ id, startsAt: Date.now() + 500 }).catch(() => false);
      return status === 'cancelled';
    });
    const reason = 'Cancelled: too few players registered';
    const phone = await site.visit(`/tournaments/${id}`, player, STILL_PHONE);
    await phone.sees(reason);
    await phone.sees('Cancelled, and refunded: 100 chips back to your wallet.');
    expect(await phone.page.getByText('Prize pool').count()).toBe(0);
    await phone.page.goto('/tournaments');
    await phone.button('Cancelled').tap();
    const card = await phone.link(/^Nobody came/).innerText();
    expect(card).toContain(reason);
    expect(card).not.toContain('Prize pool');
    await phone.page.goto('/history/tournaments');
    await phone.sees(`${reason} · 100 refunded`);
  });
}
