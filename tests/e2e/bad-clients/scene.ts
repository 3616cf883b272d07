import { until } from '../../support/index.js';
import { blackPng } from '../fixtures/black-png.js';
import type { Game, Guest } from '../fixtures/room.js';
import type { Target } from './target.js';

/** One of everything that has an id, most of it one player's. */
export interface Scene {
  /** Hosts the private table, and has a wager, a HedgeEm bet, an entry and a wait. */
  owner: Guest;
  game: Game;
  /** Real values for a field of a route's path or a message's type. The first is the fitting one. */
  known(place: string, field: string): unknown[];
  ids: string[];
  /** All that is the owner's, as the server has it now. */
  belongings(): Promise<unknown>;
}

export async function setScene(room: Target): Promise<Scene> {
  const [game, full, { api: admin }] = await Promise.all([
    room.game([500, 500], { maxPlayers: 3 }),
    room.game([500, 500], { maxPlayers: 2 }),
    room.clientFor('admin'),
  ]);
  const [owner, rival] = game.players as [Guest, Guest];
  const { api } = owner;

  await game.deal();
  await game.act('fold');
  await until(() => api.handProof({ id: game.id, handNumber: 1 }));
  await game.deal();
  const { turn } = (await game.actor()).table(game.id).state.get().prompt!;
  const hands = [{ tableId: game.id, handNumber: 1 }];
  const report = await api.reportPlayer({ playerId: rival.id, reason: 'other', hands });
  await rival.table(game.id).say('Good luck');
  const { lineId } = await owner.hears('chat');
  await api.joinWaitingList({ id: full.id, invite: full.invite, buyIn: 100 });

  const commitment = await api.commitHedgeEm();
  const dealt = await api.dealHedgeEm({});
  const hand = dealt.hands.findIndex(({ odds }) => odds !== null);
  const { bets } = await api.betHedgeEm({ id: dealt.id, hand, amount: 10 });

  const wheel = await admin.openRouletteTable({ racetrack: true, bettingMs: 600_000, graceMs: 600_000 });
  const socket = await room.socket(owner.session.get()!.token);
  await socket.ask({ type: 'join_roulette', id: 'sit', tableId: wheel.id });
  await socket.ask({
    type: 'roulette_bet',
    id: 'bet',
    tableId: wheel.id,
    wagers: [{ target: 'red', amount: 10 }],
  });
  socket.close();
  const wagers = async () => (await api.rouletteTable({ id: wheel.id })).own.wagers;
  const wager = await until(async () => (await wagers())[0]);

  const online = await admin.createTournament({ name: 'Online', mode: 'online', buyIn: 100 });
  await api.registerForTournament({ id: online.id });
  await until(async () => (await api.myTournaments()).items.length);
  const { id } = await admin.createTournament({ name: 'Live', mode: 'live' });
  const tableConfigs = ['One', 'Two'].map((name) => ({ name, seatCount: 6 }));
  const blueprint = await admin.createBlueprint({ name: 'Hall', tableConfigs });
  await admin.addTablesFromBlueprint({ id, blueprintId: blueprint.id });
  await admin.enterPlayers({ id, names: [...'ABCDEFGH'] });
  await admin.drawSeats({ id });
  await admin.startTournament({ id });
  const entrants = (await admin.tournamentPlayers({ id })).items.map((each) => each.id);
  const floor = (await admin.tournamentTables({ id })).items.map((each) => each.id);
  const season = await admin.createSeason({ name: 'Winter' });
  const template = await admin.createTemplate({ name: 'Friday', mode: 'live' });
  const rule = { frequency: 'daily', time: '19:30', firstDate: '2100-01-01' } as const;
  const schedule = await admin.createSchedule({ templateId: template.id, rule });
  // An earlier scene's cases may have made as many as a room can have.
  for (const old of (await admin.webhooks()).items) await admin.deleteWebhook({ id: old.id });
  const webhook = await admin.createWebhook({ url: room.receiver.url, events: ['report.filed'] });
  const delivery = await admin.testWebhook({ id: webhook.id });

  const byPlace: [RegExp, Record<string, unknown[]>][] = [
    [/waiting-list/, { id: [full.id], invite: [full.invite] }],
    [/casino.*moves/, { game: ['roulette', 'hedgeem'], id: [wheel.id, dealt.id] }],
    [/roulette/, { id: [wheel.id], tableId: [wheel.id] }],
    [/hedgeem/, { id: [dealt.id], hand: [hand], from: [0], dealStatus: [0] }],
    [
      /casino/,
      { game: ['hedgeem', 'roulette'], id: [dealt.id], tableId: [dealt.id], type: ['clear', 'advance'] },
    ],
    [/me\/rounds/, { id: [dealt.id] }],
    [/admin\/games/, { game: ['roulette', 'hedgeem', 'TEXAS_HOLDEM'] }],
    [/blind-structure/, { players: [9], startingStack: [10_000], seconds: [14_400] }],
    [/admin\/hands$/, { number: ['1'] }],
    [/seasons/, { id: [season.id] }],
    [/templates/, { id: [template.id] }],
    [/schedules/, { id: [schedule.id], date: [rule.firstDate] }],
    [/registration/, { id: [online.id] }],
    [/tournaments/, { id: [id, id, online.id], tableId: floor, playerId: entrants, seatCount: [6] }],
    [/blueprints/, { id: [blueprint.id], seatCount: [6] }],
    [/accounts/, { id: [rival.id] }],
    [/webhooks/, { id: [webhook.id], url: [room.receiver.url], deliveryId: [delivery.id] }],
    [/admin\/reports/, { id: [report.id] }],
  ];
  const anywhere: Record<string, unknown[]> = {
    id: [game.id],
    tableId: [game.id],
    invite: [game.invite],
    playerId: [rival.id],
    nameOrId: [owner.id],
    account: [`player:${owner.id}`, 'house', `table:${game.id}`],
    tournamentId: [online.id, id],
    blueprintId: [blueprint.id],
    templateId: [template.id],
    seasonId: [season.id],
    time: [rule.time],
    player1Id: entrants,
    player2Id: entrants,
    commitmentId: [commitment.id],
    betId: [bets[0]!.id],
    wagerId: [wager.id],
    target: ['red', '17', 'split 1 2', 'voisins'],
    lineId: [lineId],
    turn: [turn],
    handNumber: [1],
    round: [1],
    amount: [20],
    buyIn: [400],
    smallBlind: [5],
    bigBlind: [10],
    payouts: [100],
    issuer: [room.platform.url],
    publicUrl: [room.platform.url],
    origins: [room.platform.url],
    accent: ['#336699'],
    timeZone: ['Europe/Paris'],
    image: [blackPng(1).toString('base64')],
  };

  return {
    owner,
    game,
    known: (place, field) =>
      byPlace.find(([pattern, values]) => pattern.test(place) && field in values)?.[1][field] ??
      anywhere[field] ??
      [],
    ids: [game, full, wheel, dealt, commitment, online, { id }, blueprint, owner, wager].map(
      (each) => each.id,
    ),
    belongings: async () => ({
      table: await game.served(),
      wallet: await api.wallet(),
      protection: await api.protection(),
      wagers: (await wagers()).map((each) => each.id),
      bets: (await api.hedgeEmGame({ id: dealt.id })).bets.map((each) => each.id),
      entry: await api.tournamentPlayer({ id: online.id, playerId: owner.id }),
      waits: await api.myWaits(),
    }),
  };
}
