import type { Role } from '@cardroom/contracts/api';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type DataOption, dataOption, wholeNumber } from '../options.js';

const HOUR_MS = 3_600_000;
const ROLES: readonly Role[] = ['player', 'floor', 'director', 'finance', 'admin'];

function personName(text: string): string {
  if (/^[^\p{C}\p{Zl}\p{Zp}]{1,40}$/u.test(text.trim())) return text.trim();
  throw new InvalidArgumentError('It takes 1 to 40 printable characters.');
}

export function addToken(program: Command): void {
  program
    .command('token')
    .description('print a bearer token')
    .addOption(new Option('--role <role>', 'what its bearer may do').choices(ROLES).makeOptionMandatory())
    .option('--hours <number>', 'how long it lasts', wholeNumber(1, 24 * 365), 12)
    .option(
      '--name <name>',
      'whose it is; each name is its own player, and the author of its postings',
      personName,
    )
    .addOption(dataOption())
    .action(
      async ({ data, role, hours, name }: DataOption & { role: Role; hours: number; name?: string }) => {
        const { operatorToken, showToRoom } = await import('../operator.js');
        const token = await operatorToken(data, role, hours * HOUR_MS, name);
        await showToRoom(data, token);
        console.log(token);
      },
    );
}
