import type { HandRecord, RecordedPlayer } from '../record.js';

/** What PHH is told of one player's forced bets. It gives what the stakes ask, even of a player who is short of it. */
export interface PhhEntrant {
  readonly player: RecordedPlayer;
  readonly ante: number;
  /** A blind or a straddle. */
  readonly blind: number;
  readonly straddles: boolean;
  /** A newcomer's live post, which PHH cannot give as a blind: a third blind is a straddle, and would act last. */
  readonly post: number;
  /**
   * What a post cost a player who folded without adding to it. PHH is given that as an ante. Any other post is part of
   * its player's first check, call or raise.
   */
  readonly lostPost: number;
}

function entrantOf({ stakes, bombPot, forcedBets, streets }: HandRecord, player: RecordedPlayer): PhhEntrant {
  const own = forcedBets.filter(({ seat }) => seat === player.seat);
  const paid = (type: string): number | undefined => own.find((bet) => bet.type === type)?.amount;
  const ante = paid('ante');
  const isBig = (paid('big_blind') ?? paid('button_blind')) !== undefined;
  const blind = isBig ? stakes.bigBlind : paid('small_blind') === undefined ? 0 : stakes.smallBlind;
  const straddle = paid('straddle');
  const post = paid('post');
  const first = streets.flatMap(({ actions }) => actions).find(({ seat }) => seat === player.seat);
  return {
    player,
    // PHH takes every ante before the blinds, so a big-blind ante is given as what the blind left for it.
    ante: ante === undefined ? 0 : (bombPot?.ante ?? (stakes.bigBlindAnte ? ante : stakes.ante)),
    blind: straddle ?? blind,
    straddles: straddle !== undefined,
    post: post === undefined ? 0 : stakes.bigBlind - blind,
    lostPost: first?.type === 'fold' ? (post ?? 0) : 0,
  };
}

/** In PHH's order: clockwise from the button's left. */
export function entrantsOf(record: HandRecord): PhhEntrant[] {
  const { players, button } = record;
  const isLeftOfButton = (player: RecordedPlayer): boolean => player.seat > (button ?? 0);
  return [...players.filter(isLeftOfButton), ...players.filter((player) => !isLeftOfButton(player))].map(
    (player) => entrantOf(record, player),
  );
}
