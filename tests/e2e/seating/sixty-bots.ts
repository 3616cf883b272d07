import { checkOrCall, playTournament, type Spending, type Strategy, wild } from '@cardroom/bots';
import { everyItem, type NewLevel, seededRandom, type Standing } from '@cardroom/client';
import { TournamentMoney } from '../../checks/tournament-money.js';
import { until } from '../../support/index.js';
import { TournamentRecord } from '../../support/tournament-record.js';
import { FREE_CHIPS, type Guest, type Room, sum } from '../fixtures/room.js';

const FIELD = 60;
const STACK = 1000;
const [BUY_IN, FEE, BOUNTY] = [101, 9, 25];
const REBUY = { cost: 80, chips: STACK, throughLevel: 1, offerSeconds: 120 };
const ADD_ON = { cost: 33, chips: 300 };
/** More than the field would pay if everyone bought everything. */
const GUARANTEE = 15_000;
/** Nine places at tables of six put the bubble at two tables. */
const PAYOUTS = [30, 20, 14, 10, 8, 6, 5, 4, 3];
/** The director ends the first two, so that no stall cuts the rebuys or the add-on short. */
const LEVELS: NewLevel[] = [
  { seconds: 3600, bigBlind: 10 },
  { seconds: 3600, isBreak: true },
  { seconds: 1, bigBlind: 20 },
  { seconds: 1, isBreak: true },
  { seconds: 1, bigBlind: 40 },
];
/** After so many offers of a rebuy, the wallet is killed, and the rebuys are ended. */
const OFFERS = { wallet: 5, all: 18 };
const LONG = { timeoutMs: 200_000 };

/** One player at most takes on the big blind, so the field shrinks one at a time and cannot jump the bubble. */
const duel: Strategy = (turn, random) => {
  const { view, seat, prompt } = turn;
  const isInThePot = ({ inHand, allIn, bet }: typeof seat) =>
    inHand && (allIn || bet >= view.stakes.bigBlind);
  if (isInThePot(seat) || view.bettingRound > 1) return checkOrCall(turn, random);
  if (view.seats.filter(isInThePot).length > 1 || random(2) === 0) return { action: 'fold' };
  const raise = prompt.legal.find(({ action }) => action === 'raise');
  return raise ? { action: 'raise', amount: raise.max } : checkOrCall(turn, random);
};

/** The final table, and no other. Nobody plays a hand there, so nobody can win before the deal. */
function holdsAllChips({ view }: Parameters<Strategy>[0], chips: number): boolean {
  return sum(view.seats.map(({ stack, bet }) => stack + bet)) === chips;
}

/** What the ledger has put into an account or taken from it, by kind of transfer. */
async function flowsOf(clerk: Guest, account: string): Promise<Record<string, number>> {
  const flows: Record<string, number> = {};
  for await (const { kind, amount } of everyItem((cursor) =>
    clerk.api.accountStatement({ account, cursor, limit: 100 }),
  ))
    flows[kind] = (flows[kind] ?? 0) + amount;
  return flows;
}

function expectSoundPlay(record: TournamentRecord, standings: readonly Standing[]): void {
  const bought = standings.map(
    ({ rebuys, hasAddOn }) => rebuys * REBUY.chips + Number(hasAddOn) * ADD_ON.chips,
  );
  expect(standings.map(({ id }) => record.bought.get(id) ?? 0)).toEqual(bought);
  expect([record.stacks.size, sum([...record.stacks.values()])]).toEqual([
    FIELD,
    FIELD * STACK + sum(bought),
  ]);
  expect([record.tally.timeouts, record.count('tableBroken')]).toEqual([0, 9]);
  expect(record.count('playerMoved')).toBeGreaterThan(0);
  expect(record.bigBlinds).toContain(40);
  expect([record.count('roundBegun') > 0, record.count('handForHandEnded')]).toEqual([true, 1]);
  expect(record.bubbleHand(PAYOUTS.length)[0]).toBe(PAYOUTS.length + 1);
  const rounds = record.rounds.map(({ round }) => round);
  expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
  expect(new Set(record.rounds.map(({ round, tableId }) => `${round} ${tableId}`)).size).toBe(rounds.length);
  expect(standings.map(({ place }) => place)).toEqual(
    standings.map(({ isTied, place }, index) => (isTied ? place : index + 1)),
  );
}

export function sixtyBots(room: Room): void {
  test('sixty bots play rebuys and progressive bounties to a deal, though the wallet, seating and the tables each die', async () => {
    const [director, clerk, bots] = await Promise.all([
      room.staff('director'),
      room.staff('finance'),
      room.guests(FIELD),
    ]);
    const { id } = await director.api.createTournament({
      name: 'Sixty',
      mode: 'online',
      seatCount: 6,
      buyIn: BUY_IN,
      fee: FEE,
      bounty: { amount: BOUNTY, progressive: true },
      rebuy: REBUY,
      addOn: ADD_ON,
      guarantee: GUARANTEE,
      startingStack: STACK,
      levels: LEVELS,
      payouts: PAYOUTS,
      autoBalance: true,
      actionSeconds: 300,
      nextHandMs: 0,
    });
    const viewNow = () => director.tournament(id).state.get().view!;
    const standingsNow = async () => (await director.api.standings({ id, limit: FIELD })).items;
    const { processes } = await room.platform.status();
    const killed: string[] = [];
    const kill = (service: string) => {
      killed.push(service);
      process.kill(processes.find(({ name }) => name === service)!.pid, 'SIGKILL');
    };
    /** Each dies while a player is between tables. */
    const kills = [
      { service: 'seating', atMost: 45 },
      { service: 'table', atMost: 25 },
    ];
    const errors: unknown[] = [];
    const wantsAddOn = new Set(bots.filter((_, index) => index % 2 === 0).map((bot) => bot.id));
    let [offers, isShoppingOver] = [0, false];

    const strategy: Strategy = (turn, random) => {
      if (isShoppingOver && holdsAllChips(turn, viewNow().totalChips)) return { action: 'fold' };
      const isEarly = offers < OFFERS.all || (isShoppingOver && viewNow().playersLeft > 40);
      return (isEarly ? wild : duel)(turn, random);
    };
    const spending: Spending = {
      takesRebuy: ({ rebuys }) => {
        if (++offers === OFFERS.wallet) kill('wallet');
        return rebuys === 0 && offers % 3 !== 0;
      },
      takesAddOn: (entry) => wantsAddOn.has(entry.id),
    };
    for (const [index, bot] of bots.entries()) {
      const onError = (error: unknown) => errors.push(error);
      playTournament(bot, id, { strategy, random: seededRandom(index), onError }, spending);
      bot.onMessage((message) => {
        if (message.type !== 'player_left' || message.playerId !== bot.id || message.reason !== 'moved')
          return;
        if (viewNow().playersLeft <= (kills[0]?.atMost ?? 0)) kill(kills.shift()!.service);
      });
    }
    await Promise.all(bots.map((bot) => bot.tournament(id).register()));
    await director.tournament(id).ready();
    await director.api.startTournament({ id });

    await until(() => offers >= OFFERS.all, LONG);
    await director.api.setClock({ id, levelIndex: 1 });
    const isShopping = ({ id, status, hasAddOn }: Standing) =>
      status === 'rebuying' || (status !== 'finished' && wantsAddOn.has(id) && !hasAddOn);
    await until(async () => !(await standingsNow()).some(isShopping), { ...LONG, intervalMs: 200 });
    await director.api.setClock({ id, levelIndex: 2 });
    isShoppingOver = true;
    await room.expectBalancedBooks();

    await until(() => viewNow().mayDeal, LONG);
    await until(() => director.api.openDealTalks({ id }), { intervalMs: 200 });
    const { stacks } = await until(() => viewNow().talks?.isCounted && viewNow().talks);
    await bots.find((bot) => bot.id === stacks[0]!.playerId)!.api.proposeDeal({ id, method: 'icm' });
    const view = await until(() => viewNow().status === 'finished' && viewNow(), LONG);
    // A hand that runs into the break may put out a player who has just asked for the add-on.
    const faults = errors.filter((error) => (error as { code?: string }).code !== 'PLAYER_OUT');
    expect([killed.toSorted(), faults]).toEqual([['seating', 'table', 'wallet'], []]);

    const record = await until(async () => {
      const read = await TournamentRecord.read(room.platform, id, STACK);
      return read.seated.size === 0 && read;
    });
    const standings = await standingsNow();
    expectSoundPlay(record, standings);
    expect(new Map(record.survivors)).toEqual(new Map(stacks.map((each) => [each.playerId, each.chipCount])));
    expect([view.deal?.shares.length, record.count('dealAccepted')]).toEqual([stacks.length, stacks.length]);

    const { nets, findings } = new TournamentMoney(id, record.decisions);
    expect(findings).toEqual([]);
    for (const bot of bots) {
      const { place, prize, bountiesWon, paid } = standings.find((standing) => standing.id === bot.id)!;
      expect(prize + bountiesWon - paid).toBe(nets.get(bot.id));
      await until(() => bot.seats.state.get().entries[0]?.place === place);
      await bot.comesToHave(FREE_CHIPS + nets.get(bot.id)!);
    }
    const [rebuys, addOns] = [view.rebuys * REBUY.cost, view.addOns * ADD_ON.cost];
    const overlay = GUARANTEE - FIELD * BUY_IN - rebuys - addOns;
    expect(await flowsOf(clerk, `pool:${id}`)).toEqual({
      ...{ entry: FIELD * (BUY_IN + BOUNTY), rebuy: rebuys, add_on: addOns, overlay },
      ...{ prize: -GUARANTEE, bounty: -FIELD * BOUNTY },
    });
    expect(sum([...nets.values()]) + FIELD * FEE).toBe(overlay);
    await room.expectBalancedBooks();
    await room.platform.ready();
  }, 300_000);
}
