import { until } from '../../support/index.js';
import { Game, type Guest, tableOf } from '../fixtures/room.js';
import type { Club } from './club.js';

export type History = Awaited<ReturnType<typeof giveHistory>>;

export async function emptyWallet(club: Club, member: Guest, reason = 'Paid out'): Promise<void> {
  const { api } = await club.staff('finance');
  const amount = await member.chips();
  await api.withdraw({ playerId: member.id, amount, reason, reference: `out ${member.id} ${Date.now()}` });
}

async function gameOf(name: string, players: Guest[]): Promise<Game> {
  const { id, invite } = await players[0]!.api.openTable(tableOf({ name, maxPlayers: 2, isPrivate: true }));
  await players[0]!.api.pauseTable({ id });
  const game = new Game(id, players, invite);
  for (const table of game.tables) await table.join({ buyIn: 500 });
  await game.agreed();
  return game;
}

/** A member who has done a little of everything, under two names, and has no seat left. They are an admin too. */
export async function giveHistory(club: Club, formerName: string, name: string) {
  const [member, rival, third, { api: admin }] = await Promise.all([
    club.member(formerName),
    club.member(),
    club.member(),
    club.staff('admin'),
  ]);
  const { id, api } = member;
  await admin.grantRole({ id, role: 'admin' });
  await admin.grantRole({ id: third.id, role: 'admin' });

  const closed = await gameOf(`${formerName}’s table`, [member, rival]);
  await closed.deal();
  await closed.finish();
  await api.closeTable({ id: closed.id });
  await api.changeName({ name });

  const open = await gameOf(`${name}’s table`, [member, rival]);
  await open.deal();
  const folder = await open.actor();
  const holeCards = open.tables.map((table) => table.state.get().cards);
  await folder.table(open.id).act('fold');
  await open.tables[0]!.say('Good luck');
  await open.tables[1]!.say(`Well played, ${name}!`);
  const hands = [{ tableId: open.id, handNumber: 1 }];
  await until(() => api.handProof({ id: open.id, handNumber: 1 }));
  await api.reportPlayer({ playerId: rival.id, reason: 'other', note: 'Very slow', hands });
  const report = await rival.api.reportPlayer({
    playerId: id,
    reason: 'abuse',
    note: `${name} gloats`,
    hands,
  });
  await api.closeReport({ id: report.id, reason: `Warned ${name}` });
  await third.api.joinWaitingList({ id: open.id, invite: open.invite, buyIn: 100 });
  await third.api.leaveWaitingList({ id: open.id });
  await api.mute({ playerId: third.id });
  await rival.api.mute({ playerId: id });
  await rival.api.writeNote({ playerId: id, note: `${name} limps` });
  await api.writeNote({ playerId: rival.id, note: `Folds to ${name}` });
  await rival.api.shareHand({ id: open.id, handNumber: 1 });
  await open.tables[0]!.leave();

  // The member directs it and plays in it. Both go all in until one has won.
  const levels = [{ smallBlind: 500, bigBlind: 1000, seconds: 600 }];
  const terms = { buyIn: 100, startingStack: 1000, actionSeconds: 300, nextHandMs: 0, levels };
  const { id: seasonId } = await api.createSeason({ name: 'Winter' });
  const tournament = await api.createTournament({ name: 'Cup', mode: 'online', seasonId, ...terms });
  for (const each of [member, rival]) await each.api.registerForTournament({ id: tournament.id });
  await api.startTournament({ id: tournament.id });
  const [finalTable] = (await api.tournamentTables({ id: tournament.id })).items;
  await until(() =>
    rival
      .table(finalTable!.id)
      .ready()
      .then(() => true),
  );
  await rival.table(finalTable!.id).say(`Good game, ${name}`);
  await until(async () => {
    for (const table of [member, rival].map((each) => each.table(finalTable!.id))) {
      table.watch();
      const legal = table.state
        .get()
        .prompt?.legal.find(({ action }) => action === 'call' || action === 'check');
      if (legal) await table.act(legal.action);
    }
    return (await api.tournament({ id: tournament.id })).status === 'finished';
  });

  // A director has typed the member's name in their own way. It is left at its final table, where a deal can be shown.
  const { id: liveId } = await api.createTournament({ name: 'Night', mode: 'live', buyIn: 10, seasonId });
  await api.addTournamentTable({ id: liveId, name: 'Oak', seatCount: 9 });
  const withdrawn = await api.enterPlayer({ id: liveId, name: `Ms ${name}`, accountId: id });
  await api.withdrawEntrant({ id: liveId, playerId: withdrawn.id });
  const linked = await api.enterPlayer({ id: liveId, name: `${name} Q.`, accountId: id });
  const { players } = await api.enterPlayers({ id: liveId, names: ['Walk-in', 'Latecomer'] });
  await api.drawSeats({ id: liveId });
  await api.startTournament({ id: liveId });
  await api.bustPlayer({ id: liveId, playerId: players[0]!.id, by: [linked.id] });

  // A private event that is named after its host, and is called off in its first hand.
  const night = await api.createTournament({
    name: `${name}’s night`,
    mode: 'online',
    isPrivate: true,
    buyIn: 100,
  });
  for (const each of [rival, third])
    await each.api.registerForTournament({ id: night.id, invite: night.invite });
  await api.startTournament({ id: night.id });
  await api.cancelTournament({ id: night.id });

  let game = await api.dealHedgeEm({});
  await api.betHedgeEm({ id: game.id, hand: game.hands.findIndex(({ odds }) => odds !== null), amount: 10 });
  while (!game.isGameOver) game = await api.advanceHedgeEm({ id: game.id, from: game.dealStatus });

  const posting = (playerId: string, reason: string) => ({
    playerId,
    amount: 5,
    reason,
    reference: `${reason} ${id}`,
  });
  const deposit = await admin.deposit(posting(id, `Cash from ${name}`));
  await admin.postDeposits({
    rows: [{ nameOrId: id, amount: 5 }],
    reason: `Raffle won by ${name}`,
    reference: `raffle ${id}`,
  });
  await api.deposit(posting(rival.id, 'Prize'));
  const banned = await club.guest();
  await api.banAccount({ id: banned.id, reason: 'Spam' });
  await admin.imposeStaffMute({ id, reason: `${name} was loud` });
  await api.imposeStaffMute({ id: rival.id, reason: 'Loud' });
  await admin.findAccounts({ search: name.toLowerCase() });
  await admin.issueResetLink({ id });
  await admin.invite({ note: name });
  await until(async () => (await api.myObstacles()).obstacles.every(({ kind }) => kind === 'available'));

  const tournamentId = tournament.id;
  const finalTableId = finalTable!.id;
  return {
    member,
    memberId: id,
    rival,
    third,
    banned,
    open,
    closed,
    holeCards,
    tournamentId,
    liveId,
    entrantId: linked.id,
    seasonId,
    finalTableId,
    deposit,
  };
}
