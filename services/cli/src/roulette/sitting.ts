import { once } from 'node:events';
import {
  type CardroomClient,
  CardroomError,
  type Check,
  readTarget,
  type RouletteSnapshot,
  type RouletteTable,
} from '@cardroom/client';
import { type Command, readCommand } from './command.js';
import { Croupier, type Scene } from './croupier.js';
import { mark } from './displays/mark.js';
import { position, tableRules, wholeTable } from './displays/table.js';
import { chips, chipsWords } from './displays/words.js';
import { GUIDES } from './guides.js';
import { openTables, tableList } from './open-tables.js';
import type { Terminal } from './terminal.js';
import { line, toned } from './text/line.js';

const PROMPT_TICK_MS = 250;
/** How long a departure waits for the room, and then for its payments. Both go ahead without the player. */
const FAREWELL_MS = 5000;

/** One player's time at one table, from the first menu to the goodbye. */
export class Sitting {
  /** Whether any command was mistyped or refused. */
  hadRefusal = false;
  readonly #croupier = new Croupier();
  readonly #ended = new AbortController();
  #isLeaving = false;
  #wasSynced = true;
  /** The last spin whose check was shown, or that was over before the player came. */
  #markedRound = 0;

  constructor(
    private readonly client: CardroomClient,
    private readonly table: RouletteTable,
    private readonly terminal: Terminal,
  ) {}

  async play(): Promise<void> {
    const ended = once(this.#ended.signal, 'abort');
    const unsubscribe = this.table.state.subscribe((state) => this.#follow(state));
    this.#markedRound = this.table.state.get().own.result?.round ?? 0;
    const stopChecks = this.client.fairness.onCheck((check) => this.#mark(check));
    const clock = setInterval(() => this.terminal.prompt(this.#promptWords()), PROMPT_TICK_MS);
    this.#follow(this.table.state.get());
    try {
      await Promise.race([ended, this.#runCommands().then(() => ended)]);
    } finally {
      clearInterval(clock);
      stopChecks();
      this.terminal.close();
    }
    const { error } = this.table.state.get();
    if (error) throw error;
    await this.#farewell();
    unsubscribe();
  }

  /** Ends the sitting now, even while a command waits for the room. */
  quit(): void {
    this.#isLeaving = true;
    this.#ended.abort();
  }

  #follow({ view, own, synced, error }: RouletteSnapshot): void {
    if (error) this.quit();
    if (!view) return;
    const { client, terminal } = this;
    if (synced !== this.#wasSynced)
      terminal.print([line(synced ? 'Connected again.' : 'Connection lost. Trying again.')]);
    this.#wasSynced = synced;
    const balance = client.cashier.state.get().wallet?.available;
    const setting = { look: terminal.look, nowMs: client.clock.now(), balance, isLeaving: this.#isLeaving };
    terminal.print(this.#croupier.announce({ view, own }, setting));
    terminal.prompt(this.#promptWords());
    if (view.phase === 'closed' || (this.#isLeaving && own.seat === null)) this.quit();
  }

  #mark(check: Check): void {
    if (check.subject.kind === 'roulette') this.#markedRound = check.subject.round;
    this.terminal.print([mark(check)]);
  }

  #promptWords(): string {
    const { view, synced } = this.table.state.get();
    const left = Math.max(0, Math.ceil(((view?.deadline ?? 0) - this.client.clock.now()) / 1000));
    const state = !synced ? 'offline' : view?.phase === 'betting' ? `${left}s to bet` : view?.phase;
    const balance = this.client.cashier.state.get().wallet?.available;
    return `[${[balance === undefined ? '' : chipsWords(balance), state].filter(Boolean).join(', ')}] > `;
  }

  /**
   * Runs the typed commands one at a time and in order, so that a script can rely on it. The end of the input is a
   * `stop`.
   */
  async #runCommands(): Promise<void> {
    for (
      let typed = await this.terminal.read();
      !this.#ended.signal.aborted;
      typed = await this.terminal.read()
    ) {
      if (typed?.trim() === '') continue;
      const isDone = await this.#attempt(typed === null ? { kind: 'stop' } : readCommand(typed));
      if (typed !== null) continue;
      if (!isDone) this.quit();
      return;
    }
  }

  async #attempt(command: Command): Promise<boolean> {
    const { view, own } = this.table.state.get();
    try {
      if (view) await this.#run(command, { view, own });
      return true;
    } catch (error) {
      if (!(error instanceof CardroomError)) throw error;
      const doubt = error.retryAfterMs === undefined ? '' : ' It may still have gone through: see "bets".';
      if (!this.#ended.signal.aborted) this.#refuse(error.message + doubt);
      return false;
    }
  }

  async #run(command: Command, { view, own }: Scene): Promise<void> {
    const { client, table, terminal } = this;
    const { look, preferences } = terminal;
    switch (command.kind) {
      case 'bet': {
        const bet = readTarget(view.settings, command.target);
        if (bet.ok) await table.bet(command.amount, bet.value.target);
        else this.#refuse(bet.refusal.message);
        return;
      }
      case 'rebet':
        return table.rebet();
      case 'undo':
        return table.undo();
      case 'clear':
        if (own.wagers.length > 0) await table.clear();
        else terminal.print(position(own));
        return;
      case 'join':
        this.#isLeaving = false;
        return table.join();
      case 'sitout':
        await table.sitOut();
        this.#isLeaving = false;
        return;
      case 'stop':
        return this.#stop();
      case 'quit':
        this.quit();
        return;
      case 'topup':
        await client.api.topUp();
        client.cashier.watch();
        return this.#showBalance();
      case 'balance':
        return this.#showBalance();
      case 'bets':
        terminal.print(position(own));
        return;
      case 'table':
        terminal.print([...wholeTable(view, look), ...position(own)]);
        return;
      case 'table rules':
        terminal.print([...wholeTable(view, look), ...tableRules(view.settings)]);
        return;
      case 'tables':
        terminal.print(tableList(await openTables(client)));
        return;
      case 'help':
        terminal.print(GUIDES.get(command.topic)?.(look) ?? []);
        return;
      case 'color':
      case 'unicode':
      case 'cards':
        if (command.kind === 'cards') preferences.cards = command.choice === 'small' ? 'small' : 'large';
        else preferences[command.kind] = command.choice === 'on';
        terminal.print([line(`Set ${command.kind} to ${command.choice}.`)]);
        return;
      case 'mistake':
        this.#refuse(command.message);
        return;
    }
  }

  async #stop(): Promise<void> {
    this.#isLeaving = true;
    try {
      if (this.table.state.get().own.seat !== null) await this.table.leave({ afterSpin: true });
    } catch (error) {
      this.#isLeaving = false;
      throw error;
    }
    if (this.table.state.get().own.seat === null) this.quit();
  }

  async #showBalance(signal?: AbortSignal): Promise<void> {
    const { available } = await this.client.api.wallet({}, signal && { signal });
    this.terminal.print([line(`Balance: ${chips(available)}`)]);
  }

  #refuse(message: string): void {
    this.hadRefusal = true;
    this.terminal.print([toned('loss', message)]);
  }

  async #farewell(): Promise<void> {
    const { table, terminal } = this;
    const signal = AbortSignal.timeout(FAREWELL_MS);
    // If the room does not hear this, it takes the player for disconnected, with the same effect.
    const leaving = table.state.get().own.seat === null ? undefined : table.leave();
    const settled = async (): Promise<void> => {
      await leaving;
      const round = table.state.get().own.result?.round ?? 0;
      if (round > this.#markedRound)
        this.#mark(await this.client.fairness.check({ kind: 'roulette', tableId: table.id, round }));
      await table.state.until(({ own }) => own.pending.length === 0, signal);
      await this.#showBalance(signal);
    };
    await Promise.race([settled(), once(signal, 'abort')]).catch((error: unknown) => {
      if (!(error instanceof CardroomError)) throw error;
    });
    const { own } = table.state.get();
    const isOpen = own.wagers.length > 0 || own.pending.length > 0;
    const last = isOpen ? 'The room settles these without you. Goodbye.' : 'Goodbye.';
    terminal.print([...(isOpen ? position(own) : []), line(last)]);
  }
}
