import { type Command, InvalidArgumentError, Option } from 'commander';
import { type DataOption, dataOption } from '../options.js';

interface Options extends DataOption {
  readonly url?: string;
  readonly name?: string;
  readonly watch?: true;
  readonly list?: true;
  readonly color?: boolean;
  readonly unicode?: true;
  readonly ascii?: true;
  readonly cards: 'small' | 'large';
}

const MORE_HELP = `
Type "help" at its prompt for the commands. Piped commands run in order, without
waiting for a round, and the exit code is then 1 if any was refused.

Sign-ins are kept in $XDG_STATE_HOME/cardroom, or ~/.local/state/cardroom.

Environment:
  CARDROOM_PASSWORD    the password for --name, in place of being asked
  CARDROOM_TOKEN       a bearer token, in place of --name`;

export function addRoulette(program: Command): void {
  program
    .command('roulette')
    .description('play roulette in this terminal')
    .argument('[table]', "a table's id or name (default: one with a racetrack)")
    .addOption(
      new Option('--url <url>', "the room's address (default: the local room's)")
        .env('CARDROOM_URL')
        .argParser(roomUrl),
    )
    .option('--name <name>', 'an account, or a new guest (default: the last one used)')
    .option('--watch', 'watch without taking a seat')
    .option('--list', 'list the open tables, and exit')
    .option('--color', 'draw in color (default: if the terminal has it)')
    .option('--no-color', 'draw without color')
    .option('--unicode', 'draw in Unicode (default: if the locale is UTF-8)')
    .addOption(new Option('--ascii', 'draw in ASCII').conflicts('unicode'))
    .addOption(
      new Option('--cards <size>', 'the size of the result cards')
        .choices(['large', 'small'])
        .default('large'),
    )
    .addOption(dataOption())
    .addHelpText('after', MORE_HELP)
    .action(async (table: string | undefined, options: Options) => {
      const { visit } = await import('../roulette/visit.js');
      const { name, color, unicode, ascii, cards } = options;
      process.exitCode = await visit({
        url: options.url ?? (await import('@cardroom/launcher')).platformStatus(options.data).url,
        table,
        name,
        purpose: options.list ? 'list' : options.watch ? 'watch' : 'play',
        preferences: { color, unicode: ascii ? false : unicode, cards },
      });
    });
}

function roomUrl(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It takes an address such as http://localhost:3000.');
}
