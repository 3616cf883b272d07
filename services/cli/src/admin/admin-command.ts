import type { AnswerOf, Page, Routes } from '@cardroom/contracts/api';
import { Command, type CommandOptions } from 'commander';
import { columns } from '../columns.js';
import { type DataOption, dataOption, wholeNumber } from '../options.js';

interface RunOptions extends DataOption {
  readonly json?: true;
  readonly limit?: number;
  readonly cursor?: string;
}

/** Formats a time in UTC, as the services' logs do. */
export function timeOf(ms: number): string {
  return new Date(ms).toISOString().replace(/\.\d+/, '');
}

/**
 * `cardroom admin` and each command under it. Commander passes an action its command as the last argument, and the
 * action uses that to call the room and print the answer.
 */
export class AdminCommand extends Command {
  override createCommand(name?: string): AdminCommand {
    return new AdminCommand(name);
  }

  /** Adds a subcommand with the options that every admin command has. */
  subcommand(usage: string, description: string, options?: CommandOptions): AdminCommand {
    return this.command(usage, options)
      .description(description)
      .option('--json', "print the API's answer")
      .addOption(dataOption());
  }

  listCommand(usage: string, description: string): AdminCommand {
    return this.subcommand(usage, description)
      .option('--limit <number>', 'how many to show', wholeNumber(1, 100), 25)
      .option('--cursor <cursor>', 'go on where the last page stopped');
  }

  get paging(): Pick<RunOptions, 'limit' | 'cursor'> {
    const { limit, cursor } = this.opts<RunOptions>();
    return { limit, cursor };
  }

  async ask<Name extends keyof Routes>(name: Name, input: object): Promise<AnswerOf<Name>> {
    const { callRoom } = await import('../operator.js');
    return callRoom<Name>(this.opts<RunOptions>().data, name, input);
  }

  tell(answer: object, ...lines: string[]): void {
    // An error's words may quote anything, and must not steer the terminal.
    const text = lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
    console.log(this.opts<RunOptions>().json ? JSON.stringify(answer) : text);
  }

  tellPage(page: Page<unknown>, lines: string[]): void {
    const more = page.nextCursor === null ? [] : ['', `For more, add --cursor ${page.nextCursor}`];
    this.tell(page, ...(page.items.length > 0 ? lines : ['None.']), ...more);
  }

  tabulate<Item>(page: Page<Item>, cells: Record<string, (item: Item) => string | number>): void {
    const rows = page.items.map((item) => Object.values(cells).map((cell) => String(cell(item))));
    this.tellPage(page, columns([Object.keys(cells), ...rows], Infinity));
  }
}
