/** @import { HandFinished } from 'cardroom/client' */
/** @typedef {{ name: string, hands: number, net: number }} Row */

const ROWS_SHOWN = 10;
const IDS_KEPT = 100_000;

/** Chips won at public cash tables. A real site writes a hand's id and its results in one database transaction. */
export class Leaderboard {
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {Set<string>} */
  #counted = new Set();

  /**
   * @param {string} webhookId A hand can arrive more than once, and always has the same id.
   * @param {HandFinished} hand
   */
  add(webhookId, hand) {
    if (this.#counted.has(webhookId) || hand.isPrivate || hand.isVoid || hand.tournamentId) return;
    this.#counted.add(webhookId);
    const [oldest = ''] = this.#counted;
    if (this.#counted.size > IDS_KEPT) this.#counted.delete(oldest);

    // Only this site's users are ranked, and not the room's other players and bots.
    for (const { id, name, net } of hand.players.filter(({ externalId }) => externalId !== null)) {
      const before = this.#rows.get(id) ?? { hands: 0, net: 0 };
      this.#rows.set(id, { name, hands: before.hands + 1, net: before.net + net });
    }
  }

  top() {
    return [...this.#rows.values()].sort((a, b) => b.net - a.net).slice(0, ROWS_SHOWN);
  }
}
