// What verifiable dealing adds to a six-handed hand of Hold'em in which every player sends a seed.
import { randomBytes, randomInt } from 'node:crypto';
import { Commit } from '@cardroom/contracts';
import { secrecyOf, type TableCommand, TableEvent } from '@cardroom/contracts/table';
import { Keyring } from '@cardroom/event-log';
import { bytesOfHex, commitDeck, judge } from '@cardroom/fairness';
import { belongsToHand, deciderWith, PLAIN_SHUFFLER, proofOf, tableDecider } from '@cardroom/poker';

const [HANDS, ROUNDS, SEATS] = [500, 5, 6];
const key = `1:${randomBytes(32).toString('base64url')}`;
const keyring = new Keyring({ dealer: key, hole: key });

/** Decides, encodes and seals, as the host does. Every player checks or calls. */
function tableUnder(decider: typeof tableDecider) {
  const table = { state: decider.initial, version: 0, bytes: 0, events: [] as TableEvent[], playHand };
  function send(command: TableCommand['command']): void {
    const version = ++table.version;
    const decision = decider.decide(
      table.state,
      { command },
      { commandId: '', version, nowMs: version, random: randomInt },
    );
    if (!decision.ok) throw new Error(decision.refusal.message);
    table.state = decision.state;
    const entries = decision.events.map((event) => {
      const [bytes, purpose] = [TableEvent.encode(event).finish(), secrecyOf(event)];
      return purpose
        ? { body: { $case: 'sealed' as const, value: keyring.seal(purpose, bytes, '') } }
        : { body: { $case: 'open' as const, value: bytes } };
    });
    table.events.push(...decision.events);
    const envelope = {
      version,
      commandId: '',
      commandDigest: 0,
      atMs: 0,
      traceparent: '',
      selfGuarded: true,
    };
    table.bytes += Commit.encode({ ...envelope, entries }).finish().length;
  }
  function playHand(): void {
    table.events = [];
    send({ $case: 'wake', value: {} });
    for (let hand = table.state.hand!; hand.turn; hand = table.state.hand!) {
      const { playerId, bet } = hand.players.find(({ seat }) => seat === hand.turn!.seat)!;
      const seed = hand.round === 1 ? playerId.slice(-1).repeat(32) : undefined;
      send({
        $case: 'act',
        value: { playerId, turn: hand.turn.turn, action: bet < hand.price ? 'call' : 'check', seed },
      });
    }
  }
  const settings = { name: 'Bench', smallBlind: 1, bigBlind: 2, nextHandMs: 0 };
  send({ $case: 'open', value: { hostId: '', gameType: 'TEXAS_HOLDEM', variants: [], settings } });
  for (let seat = 1; seat <= SEATS; seat++) {
    send({
      $case: 'join',
      value: { playerId: String(seat).repeat(20), name: 'Player', isBot: false, buyIn: 1e6 },
    });
    send({ $case: 'buyInAnswered', value: { request: table.state.buyIns[0]!.place } });
  }
  return table;
}

/** The median CPU time of each task, in microseconds. They take turns, so that a busy machine slows all alike. */
function microseconds(...tasks: (() => unknown)[]): number[] {
  const times = tasks.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    tasks.forEach((task, at) => {
      const before = process.cpuUsage();
      for (let count = 0; count < HANDS; count++) task();
      const { user, system } = process.cpuUsage(before);
      if (round > 0) times[at]!.push((user + system) / HANDS);
    });
  }
  return times.map((each) => Math.round(each.sort((a, b) => a - b)[ROUNDS >> 1]!));
}

const [plain, committed] = [tableUnder(deciderWith(PLAIN_SHUFFLER)), tableUnder(tableDecider)];
const [plainUs, committedUs] = microseconds(plain.playHand, committed.playHand);
const [plainBytes, committedBytes] = [plain, committed].map(({ bytes }) =>
  Math.round(bytes / HANDS / (ROUNDS + 1)),
);

const secret = bytesOfHex(committed.state.nextDeck!.secret);
committed.playHand();
const [deck, events] = [commitDeck('full', secret), committed.events.filter(belongsToHand)];
const prove = () => proofOf('table', events, '1'.repeat(20), deck);
const proof = prove();
if (judge(proof, { commitment: deck.commitment.root, seed: '1'.repeat(32) }).status !== 'verified')
  throw new Error('The proof that was timed does not verify.');
const [commitUs, proveUs, judgeUs] = microseconds(
  () => commitDeck('full', secret),
  prove,
  () => judge(proof),
);

console.log(`
Verifiable dealing: six players, 24 actions and six seeds a hand; CPU time, median of ${ROUNDS} rounds
  a hand with a plain shuffle   ${plainUs} µs, ${plainBytes} bytes of log
  a hand with a commitment      ${committedUs} µs, ${committedBytes} bytes of log
  the commitment alone          ${commitUs} µs, and once more if any proof is asked for
  one player's proof            ${proveUs} µs to build, ${judgeUs} µs to check, ${JSON.stringify(proof).length} bytes of JSON`);
