import type { Committed, Projection, Span } from '@cardroom/event-log';
import type { Logger } from '@cardroom/service-kit';
import { type Game, namesIn, paymentsIn } from '../games/game.js';
import type { Ledger } from '../ledger/ledger.js';
import { markOf } from './paid-mark.js';
import type { PaymentsRepository } from './payments-repository.js';

/** Commits without money are safe to read twice. Their position is stored only so that their loss would be noticed. */
const SAVE_EVERY_MS = 500;

/** Makes the payments that one game's log promises. */
export class Payer implements Projection<unknown> {
  readonly name: string;
  readonly lingerMs = 5;
  private saved = 0;
  private savedAtMs = Date.now();
  private failing = false;
  private lastRead: Committed<unknown> | undefined;

  constructor(
    private readonly game: Game,
    private readonly ledger: Ledger,
    private readonly repository: PaymentsRepository,
    private readonly logger: Logger,
  ) {
    this.name = `${game.name}-payments`;
  }

  async position(): Promise<number> {
    this.lastRead = undefined;
    return (this.saved = await this.repository.position(this.game.name));
  }

  async apply(commits: readonly Committed<unknown>[], { to }: Span): Promise<'applied' | 'moved'> {
    // The duty begins again, and by then a loss may have been accepted and the position moved.
    if (this.ledger.stoppedBy) return 'moved';
    this.lastRead = commits.at(-1) ?? this.lastRead;
    const names = new Map(commits.flatMap((commit) => namesIn(this.game, commit)));
    if (names.size > 0) await this.repository.name(names);

    const payments = commits.flatMap((commit) => paymentsIn(this.game, commit));
    const isQuiet = commits.length === 0;
    if (payments.length === 0 && !isQuiet && Date.now() - this.savedAtMs < SAVE_EVERY_MS) return 'applied';

    if ((await this.repository.position(this.game.name)) !== this.saved) return 'moved';
    // After a failure only a write shows that the ledger is well, and that the commit is to blame.
    if (payments.length === 0 && to <= this.saved && !this.failing) return 'applied';

    this.failing = true;
    const mark = this.lastRead?.sequence === to ? markOf(this.lastRead) : undefined;
    const answers = await this.ledger.pay(payments, {
      log: this.game.name,
      sequence: to,
      from: this.saved,
      mark,
    });
    this.failing = false;
    this.savedAtMs = Date.now();
    this.saved = Math.max(this.saved, to);
    answers.forEach((answer, index) => {
      if (!answer.ok)
        this.logger.error({ id: payments[index]?.id, ...answer.refusal }, 'A payment is still owed');
    });
    return 'applied';
  }

  /** A payment has the id of its event, so it is made once however often it is asked for. */
  async redo(commit: Committed<unknown>): Promise<void> {
    const names = new Map(namesIn(this.game, commit));
    if (names.size > 0) await this.repository.name(names);
    await this.ledger.pay(paymentsIn(this.game, commit));
  }
}
