// `season.ts [SEED [SITTINGS]]` prints the leads among fifty ordinary bots, and again after cheats have joined them.
import { checkOrCall, plausible, type Strategy } from '@cardroom/bots';
import { seededRandom } from '@cardroom/cards';
import { PlayStatistics, conductOf, holeCardsFor, leadsIn, promptFor, viewFor } from '@cardroom/poker';
import { TestTable } from '../../libs/poker/src/testing/test-table.js';
import { dumpsTo } from '../support/cheats.js';

const [seed = 1, sittings = 60] = process.argv.slice(2).map(Number);
const HANDS_EACH = 20;
const BUY_IN = 2000;

const random = seededRandom(seed);
const ordinary = Array.from({ length: 50 }, (_, index) => `ordinary-${index}`);
const statistics = new PlayStatistics();
let tables = 0;

/** Never bets when alone in a pot with the friend. */
const sparing =
  (friendId: string): Strategy =>
  (turn, chance) => {
    const others = turn.view.seats.filter(
      ({ inHand, folded, seat }) => inHand && !folded && seat !== turn.seat.seat,
    );
    const isWithFriend = others.some(({ player }) => player.id === friendId);
    const isCheap = turn.view.bettingRound === 1 ? turn.view.currentBet <= 20 : others.length === 1;
    return (isWithFriend && isCheap ? checkOrCall : plausible)(turn, chance);
  };

/** Plays one sitting through the table's own rules. Seats that are left go to ordinary players, drawn at random. */
function sit(seats: number, cheats: Record<string, Strategy> = {}, hands = HANDS_EACH): void {
  const playerIds = new Set(Object.keys(cheats));
  while (playerIds.size < seats) playerIds.add(ordinary[random(ordinary.length)]!);
  const tableId = `table-${++tables}`;
  for (let handNumber = 1; handNumber <= hands; handNumber++) {
    const table = new TestTable({ maxPlayers: seats, maxBuyIn: BUY_IN }, random);
    for (const playerId of playerIds) {
      table.send({ $case: 'join', value: { playerId, name: playerId, isBot: false, buyIn: BUY_IN } });
      table.answer();
    }
    table.deal();
    while (table.isPlaying) {
      const { feed } = table;
      const { playerId } = feed.prompt!;
      const view = viewFor(feed, playerId);
      const seat = view.seats.find(({ player }) => player.id === playerId)!;
      const turn = {
        view,
        seat,
        cards: holeCardsFor(feed, playerId)!.cards,
        prompt: promptFor(feed, playerId)!,
      };
      const decision = (cheats[playerId] ?? plausible)(turn, random);
      table.send({ $case: 'act', value: { playerId, turn: turn.prompt.turn, ...decision } });
    }
    statistics.add({ tableId, handNumber }, table.nowMs, conductOf(table.hands[0]!)!);
  }
}

for (let count = 0; count < sittings; count++) sit(6);
const clean = { players: statistics.regulars.size, leads: leadsIn(statistics) };

sit(6, { giver: dumpsTo('taker'), taker: dumpsTo('giver', 'takes') }, 15);
for (let count = 0; count < 8; count++) sit(6, { shadow: plausible, shadowed: plausible }, 2);
sit(4, { kind: sparing('kindred'), kindred: sparing('kind') }, 150);
console.log(JSON.stringify({ clean, withCheats: leadsIn(statistics) }));
