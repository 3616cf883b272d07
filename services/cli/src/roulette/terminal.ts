import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from 'node:readline';
import { Writable } from 'node:stream';
import { PHRASES } from './command.js';
import { type Line, line, wrapped } from './text/line.js';
import { type Look, paint, speaksUnicode } from './text/look.js';

const WIDTH = { least: 44, most: 80 };

/** What the player asked for. The rest is taken from the terminal. */
export interface Preferences {
  color?: boolean | undefined;
  unicode?: boolean | undefined;
  cards: Look['cards'];
}

/** The keyboard and the screen, or a pipe and a file. News goes above the prompt and leaves a half-typed line alone. */
export class Terminal {
  readonly isInteractive = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
  readonly #keyboard: Interface;
  readonly #typed: AsyncIterator<string, undefined>;
  #prompt: string | null = null;
  #isSecret = false;
  #isClosed = false;
  #endsBlank = false;

  constructor(readonly preferences: Preferences) {
    const echo = new Writable({
      write: (chunk: Buffer, _, done) => {
        if (!this.#isSecret) process.stdout.write(chunk);
        done();
      },
    });
    Object.defineProperty(echo, 'columns', { get: () => process.stdout.columns });
    this.#keyboard = createInterface({
      input: process.stdin,
      output: echo,
      terminal: this.isInteractive,
      completer: (typed: string) => [PHRASES.filter((phrase) => phrase.startsWith(typed)), typed],
    });
    this.#typed = this.#keyboard[Symbol.asyncIterator]();
    this.#keyboard.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
    this.#keyboard.on('close', () => {
      this.#erasePrompt();
      this.#isClosed = true;
    });
    this.#keyboard.on('history', (history) => {
      if (this.#isSecret) history.length = 0;
    });
  }

  get look(): Look {
    const { stdout, env, platform } = process;
    const depth = stdout.isTTY ? stdout.getColorDepth() : 1;
    const { color = depth > 1, unicode = speaksUnicode(env, platform), cards } = this.preferences;
    const columns = stdout.isTTY && stdout.columns > 0 ? stdout.columns : WIDTH.most;
    const width = Math.min(Math.max(columns, WIDTH.least), WIDTH.most);
    return { colors: !color ? 0 : depth === 4 ? 16 : 256, unicode, width, cards };
  }

  print(lines: readonly Line[]): void {
    const { look } = this;
    let text = '';
    for (const each of lines.flatMap((whole) => wrapped(whole, look.width))) {
      if (each.length > 0 || !this.#endsBlank) text += `${paint(each, look)}\n`;
      this.#endsBlank = each.length === 0;
    }
    if (text === '') return;
    const rows = this.#erasePrompt();
    // Readline redraws from as many rows up as the typed line had wrapped over.
    process.stdout.write(text + '\n'.repeat(rows));
    this.#drawPrompt();
  }

  /** Sets the prompt, which stays below whatever is printed. Null removes it. */
  prompt(text: string | null): void {
    if (text === this.#prompt) return;
    if (text === null) this.#erasePrompt();
    this.#prompt = text;
    this.#drawPrompt();
  }

  /** The next line, or null at the end of the input. */
  async read(): Promise<string | null> {
    const { value } = await this.#typed.next();
    this.#drawPrompt();
    return value ?? null;
  }

  async ask(question: string, { isSecret = false } = {}): Promise<string | null> {
    this.prompt(paint(line(question), this.look));
    this.#isSecret = isSecret;
    const { value } = await this.#typed.next();
    if (isSecret) process.stdout.write('\n');
    this.#isSecret = false;
    this.#prompt = null;
    return value ?? null;
  }

  close(): void {
    this.#keyboard.close();
  }

  get #showsPrompt(): boolean {
    return this.isInteractive && !this.#isClosed && this.#prompt !== null;
  }

  #drawPrompt(): void {
    if (!this.#showsPrompt) return;
    this.#keyboard.setPrompt(this.#prompt ?? '');
    this.#keyboard.prompt(true);
  }

  #erasePrompt(): number {
    if (!this.#showsPrompt) return 0;
    const { rows } = this.#keyboard.getCursorPos();
    moveCursor(process.stdout, 0, -rows);
    cursorTo(process.stdout, 0);
    clearScreenDown(process.stdout);
    return rows;
  }
}
