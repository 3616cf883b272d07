import type { HedgeEmGame } from '@cardroom/contracts/api';
import type { Api } from '../routes.js';
import type { Notebook } from './notebook.js';

/** Gives each HedgeEm game the player's seed, and notes its cards. */
export class GameWitness {
  #lastEnded: string | undefined;

  constructor(
    private readonly api: Api,
    private readonly notebook: Notebook,
  ) {}

  async deal(hands: number | undefined): Promise<HedgeEmGame> {
    const { id, commitment } = await this.api.commitHedgeEm();
    const committed = { commitment: commitment.root, deck: commitment.deck };
    const seed = this.notebook.seedFor({ kind: 'hedgeem', gameId: id }, committed);
    return this.api.dealHedgeEm({ hands, commitmentId: id, seed });
  }

  /**
   * Notes a game's cards. A card that was noted before is never overwritten, so that a changed card fails the check.
   */
  see({ id, hands, board, isGameOver }: HedgeEmGame): void {
    const game = { kind: 'hedgeem', gameId: id } as const;
    const before = this.notebook.read(game);
    this.notebook.note(game, {
      hands: before.hands ?? hands.map(({ cards }, hand) => ({ seat: hand + 1, cards, isDone: true })),
      sawEverySeat: true,
      board: board.map((card, at) => before.board?.[at] ?? card),
    });
    if (!isGameOver || this.#lastEnded === id) return;
    this.#lastEnded = id;
    this.notebook.endings.tell(game);
  }
}
