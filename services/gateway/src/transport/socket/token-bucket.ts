export const POINTS_PER_SECOND = 200;
export const BURST = 400;
/** A socket that has been refused this much more than it was allowed is flooding. */
export const DEBT_MAX = 1000;
export const BYTES_PER_POINT = 4096;

/**
 * How much a socket, or a player, may send. It is asked for every frame before the frame is parsed, so it has to
 * answer at once, which the shared limits cannot.
 */
export class TokenBucket {
  private points: number;
  private debt = 0;

  constructor(
    private atMs: number,
    private readonly burst = BURST,
  ) {
    this.points = burst;
  }

  spend(bytes: number, nowMs: number): 'allowed' | 'limited' | 'flooding' {
    const earned = (Math.max(nowMs - this.atMs, 0) * POINTS_PER_SECOND) / 1000;
    const cost = Math.ceil((bytes + 1) / BYTES_PER_POINT);
    this.atMs = nowMs;
    this.points = Math.min(this.points + earned, this.burst);
    this.debt = Math.max(this.debt - earned, 0);
    if (this.points >= cost) {
      this.points -= cost;
      return 'allowed';
    }
    this.debt += cost;
    return this.debt > DEBT_MAX ? 'flooding' : 'limited';
  }

  /** An action that a table asked for and took costs nothing, however fast the game. */
  refund(): void {
    this.points += 1;
  }
}
