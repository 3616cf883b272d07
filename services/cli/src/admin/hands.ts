import type { HandFacts, HandOutline, Page } from '@cardroom/contracts/api';
import { columns } from '../columns.js';
import { type AdminCommand, timeOf } from './admin-command.js';

interface Filter {
  readonly player?: string;
  readonly table?: string;
  readonly tournament?: string;
}

const FACTS: Record<string, (hand: HandFacts) => string | number> = {
  NUMBER: ({ exportNumber }) => exportNumber,
  ENDED: ({ endedAt }) => timeOf(endedAt),
  TABLE: ({ tableName }) => tableName,
  HAND: ({ handNumber, voided }) => (voided ? `${handNumber} (void)` : handNumber),
  CHIPS: ({ tournamentId }) => (tournamentId === null ? 'wallet' : 'tournament'),
  POT: ({ pot }) => pot,
};

function signed(net: number): string {
  return net > 0 ? `+${net}` : String(net);
}

function tabulateOutlines(run: AdminCommand, page: Page<HandOutline>): void {
  run.tabulate(page, {
    ...FACTS,
    RAKE: ({ rake }) => rake,
    PLAYERS: ({ players }) => players.map(({ name, net }) => `${name} ${signed(net)}`).join(', '),
  });
}

async function listHands({ player, table, tournament }: Filter, run: AdminCommand): Promise<void> {
  if (player === undefined) {
    if (table === undefined || tournament !== undefined) run.error('error: give --player, or --table alone');
    // This call refuses a wrong table id, for which the list of hands would only be empty.
    await run.ask('tableRecord', { id: table });
    tabulateOutlines(run, await run.ask('tableHands', { id: table, ...run.paging }));
    return;
  }
  const { id } = await run.ask('findPlayer', { nameOrId: player });
  run.tabulate(
    await run.ask('accountHands', { id, tableId: table, tournamentId: tournament, ...run.paging }),
    {
      ...FACTS,
      NET: ({ net }) => signed(net),
    },
  );
}

async function readHand(
  number: string,
  { table, holeCards }: { table?: string; holeCards?: true },
  run: AdminCommand,
): Promise<void> {
  const found = await run.ask('findHands', { number, table });
  const [hand, another] = found.items;
  if (!hand) run.error('error: no finished hand has that number');
  if (another) {
    tabulateOutlines(run, { ...found, nextCursor: null });
    run.error('error: several hands have that number; give one from the NUMBER column, or add --table');
  }
  const review = await run.ask(holeCards ? 'inspectHand' : 'reviewHand', {
    id: hand.tableId,
    handNumber: hand.handNumber,
  });
  const text =
    review.text ?? `The hand was voided, and all that was put in went back: ${hand.voided?.reason}`;
  run.tell(review, ...text.trimEnd().split('\n'));
}

export function addHandCommands(admin: AdminCommand): void {
  admin
    .listCommand('hands', "list a player's hands or a table's, newest first")
    .option('--player <player>', 'by name or id')
    .option('--table <id>', 'open or closed')
    .option('--tournament <id>', "only the player's hands in this tournament")
    .action(listHands);

  admin
    .subcommand('hand <number>', 'print a hand as a watcher saw it, by the number in its export')
    .option('--table <table>', "part of its table's name, or its id; for a number from PHH")
    .option('--hole-cards', "show every hole card; the look is written to the table's log")
    .action(readHand);

  admin
    .listCommand('tally <table-id>', "show each player's buy-ins and result at a table, and its rake")
    .action(async (id: string, _: object, run: AdminCommand) => {
      const tally = await run.ask('inspectTally', { id, ...run.paging });
      const rows = tally.items.map(({ player, boughtIn, cashedOut, atTable, hands, net }) =>
        [player.name, boughtIn, cashedOut, atTable, hands, signed(net)].map(String),
      );
      run.tellPage(tally, [
        ...columns([['PLAYER', 'BOUGHT', 'CASHED OUT', 'AT TABLE', 'HANDS', 'NET'], ...rows], Infinity),
        tally.tournamentId === null ? `Rake: ${tally.rake}` : "These are a tournament's chips.",
      ]);
    });
}
