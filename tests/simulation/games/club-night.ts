import { Purchase, seatingLog } from '@cardroom/contracts/seating';
import type { Command, Tournament } from '@cardroom/tournament';
import { sleep } from '../world/clock.js';
import { ACTION_SECONDS } from './cash-tables.js';
import type { Room } from './game.js';

const STACK = 300;
const SEATS = 4;
const BREAK_INDEX = 1;
/** The first level is steep, so that players run out of chips while they may rebuy. */
const LEVELS = [200, 0, 40, 80, 160, 320].map((bigBlind) =>
  bigBlind === 0 ? { seconds: 3, isBreak: true } : { seconds: 10, bigBlind },
);
/** What the director tries for. Play may come to a winner first. */
const ENDINGS = ['winner', 'deal', 'cancel', 'deal, and play on'] as const;

/** One event with rebuys, an add-on, bounties and a guarantee, and all that its people do away from the cards. */
export class ClubNight {
  readonly id: string;
  private readonly ending: (typeof ENDINGS)[number];

  constructor(
    private readonly room: Room,
    number: number,
    private readonly stateOf: (id: string) => Tournament,
  ) {
    this.id = `club${number}`;
    this.ending = ENDINGS[number % ENDINGS.length]!;
  }

  async open(): Promise<void> {
    const { id, room } = this;
    const { chance } = room.world;
    const format = {
      mode: 'online',
      seatCount: SEATS,
      variants: [],
      lateRegistrationLevels: 1,
      reEntries: 1,
    };
    const pace = { startingStack: STACK, actionSeconds: ACTION_SECONDS, nextHandMs: 300 };
    const prices = {
      ...chance.pick([{ buyIn: 30, fee: 3 }, { buyIn: 30, fee: 3 }, { buyIn: 0 }]),
      // An odd amount leaves a spare chip in each half and in each tie.
      bounty: { amount: 15, progressive: !chance.oneIn(4) },
      rebuy: { cost: chance.oneIn(6) ? 0 : 20, chips: STACK, max: 2, throughLevel: 1, offerSeconds: 2 },
      addOn: { cost: 11, chips: 200 },
    };
    const change = { name: id, levels: LEVELS, payouts: [], guarantee: chance.pick([100, 601, 601]) };
    await this.send({ $case: 'create', value: { id, change, ...format, ...pace, ...prices } });
    await Promise.all(room.playerIds.map((playerId) => this.register(playerId)));
    if (!(await this.send({ $case: 'start', value: {} })).ok) await this.send({ $case: 'cancel', value: {} });
  }

  async attend(): Promise<void> {
    const { playerIds, world } = this.room;
    const keep = async (act: () => Promise<unknown>) => {
      while (this.state.status === 'running') await sleep(world.chance.between(200, 1200)).then(act);
    };
    await Promise.all([keep(() => this.direct()), ...playerIds.map((each) => keep(() => this.choose(each)))]);
  }

  /** The last few take no risks until they have a deal, or they would seldom get to one. */
  get isTimid(): boolean {
    return this.ending.startsWith('deal') && !this.state.deal && this.state.playersLeft <= SEATS;
  }

  private get state(): Tournament {
    return this.stateOf(this.id);
  }

  private send(command: Command, senderId = 'director', mayChangeNothing = false) {
    const by = { id: senderId, name: senderId };
    return this.room.gateways.send(seatingLog, this.id, { by, command }, { mayChangeNothing });
  }

  private register(playerId: string) {
    return this.send({ $case: 'register', value: { playerId, name: playerId, isBot: false } }, playerId);
  }

  private async direct(): Promise<unknown> {
    const { chance } = this.room.world;
    const { talks, deal, rebuys, addOns, playersLeft, arePurchasesClosed } = this.state;
    if (this.ending === 'cancel')
      return rebuys + addOns > 0 && chance.oneIn(3) && this.send({ $case: 'cancel', value: {} });
    if (this.ending === 'winner' || deal || !arePurchasesClosed || playersLeft > SEATS) return;
    if (!talks) return this.send({ $case: 'openTalks', value: { isDirector: true } }, 'director', true);
    if (talks.proposal && !chance.oneIn(8)) return;
    const terms = { method: chance.pick(['icm', 'chips']), forWinner: this.ending === 'deal' ? 0 : 7 };
    return this.send({ $case: 'proposeDeal', value: { isDirector: true, shares: [], ...terms } });
  }

  /** Much of this is refused, or races with the end of a hand, a level or the tournament. */
  private async choose(playerId: string): Promise<unknown> {
    const { chance } = this.room.world;
    const { talks, proposals, outOfChips, clock, arePurchasesClosed } = this.state;
    const buy = (purchase: Purchase) =>
      this.send({ $case: 'buy', value: { playerId, purchase, isOwn: true } }, playerId);
    if (outOfChips.some((each) => each.playerId === playerId && each.offerEndsMs !== null)) {
      const decline = () => this.send({ $case: 'declineRebuy', value: { playerId } }, playerId);
      const letLapse = () => sleep(2500);
      return chance.oneIn(2)
        ? buy(Purchase.REBUY)
        : chance.pick<() => Promise<unknown>>([decline, letLapse])();
    }
    if (talks?.proposal && !talks.proposal.acceptedBy.includes(playerId)) {
      return chance.oneIn(20)
        ? this.send({ $case: 'endTalks', value: { isDirector: false } }, playerId)
        : this.send({ $case: 'acceptDeal', value: { proposal: proposals } }, playerId, true);
    }
    if (arePurchasesClosed) return;
    if (clock.levelIndex === BREAK_INDEX) return chance.oneIn(3) && buy(Purchase.ADD_ON);
    return chance.oneIn(6) && (chance.oneIn(2) ? buy(Purchase.REBUY) : this.register(playerId));
  }
}
