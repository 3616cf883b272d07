import { type CardroomClient, CardroomError } from '@cardroom/client';
import { chooseTable, openTables, tableList } from './open-tables.js';
import { signIn } from './sign-in.js';
import { Sitting } from './sitting.js';
import { Terminal, type Preferences } from './terminal.js';
import { line, toned } from './text/line.js';

interface Visit {
  readonly url: string;
  readonly table: string | undefined;
  readonly name: string | undefined;
  readonly purpose: 'play' | 'watch' | 'list';
  readonly preferences: Preferences;
}

/** Signs in, finds the table and plays. Gives the exit code. */
export async function visit(plan: Visit): Promise<number> {
  const terminal = new Terminal(plan.preferences);
  let client: CardroomClient | undefined;
  try {
    client = await signIn(plan.url, plan.name, terminal);
    const views = await openTables(client);
    if (plan.purpose === 'list') {
      terminal.print(tableList(views));
      return 0;
    }
    // A table that has only just opened may not be listed yet, so an unlisted id is still tried.
    const id = chooseTable(views, plan.table)?.id ?? plan.table;
    if (id === undefined) throw new Error('No roulette table is open.');
    const sitting = await sitDown(client, id, plan.purpose, terminal);
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => sitting.quit());
    await sitting.play();
    return sitting.hadRefusal && !process.stdin.isTTY ? 1 : 0;
  } catch (error) {
    if (!(error instanceof CardroomError && error.code === 'UNREACHABLE')) throw error;
    throw new Error(`No room answered at ${plan.url}.`, { cause: error });
  } finally {
    terminal.close();
    client?.close();
  }
}

async function sitDown(
  client: CardroomClient,
  id: string,
  purpose: Visit['purpose'],
  terminal: Terminal,
): Promise<Sitting> {
  const table = client.roulette(id);
  client.cashier.watch();
  await table.ready().catch((error: unknown) => {
    const isUnknown = error instanceof CardroomError && /NOT_FOUND|INVALID_INPUT/.test(error.code);
    throw isUnknown ? new Error('There is no such table. See "cardroom roulette --list".') : error;
  });
  // The game goes on while the wallet is down, so the first menu waits only a moment for the balance.
  await client.cashier.state
    .until(({ wallet, error }) => wallet ?? error, AbortSignal.timeout(5000))
    .catch(() => undefined);
  terminal.print([line(`Welcome, ${client.session.get()?.player.name ?? ''}.`)]);
  if (purpose === 'play') {
    await table.join().catch((error: unknown) => {
      if (!(error instanceof CardroomError)) throw error;
      terminal.print([toned('loss', error.message)]);
    });
  }
  return new Sitting(client, table, terminal);
}
