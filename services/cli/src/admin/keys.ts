import type { Role } from '@cardroom/contracts/api';
import { Option } from 'commander';
import { type AdminCommand, timeOf } from './admin-command.js';

const ROLES: readonly Role[] = ['site', 'player', 'floor', 'director', 'finance', 'admin'];

export function addKeyCommands(admin: AdminCommand): void {
  admin
    .listCommand('keys', 'list the API keys, and the tokens from "cardroom token"')
    .option('--revoked', 'list the revoked ones instead')
    .action(async ({ revoked }: { revoked?: true }, run: AdminCommand) => {
      run.tabulate(await run.ask('keys', { revoked, ...run.paging }), {
        ID: ({ id }) => id,
        NAME: ({ name }) => name,
        ROLES: ({ roles }) => roles.join(','),
        PAUSED: ({ isPaused }) => (isPaused ? 'yes' : '-'),
        PREFIX: ({ prefix }) => prefix ?? '-',
        'MADE BY': ({ madeBy }) => madeBy?.name ?? '-',
        'LAST USED': ({ usedAt }) => (usedAt === null ? '-' : timeOf(usedAt)),
        EXPIRES: ({ expiresAt }) => (expiresAt === null ? '-' : timeOf(expiresAt)),
      });
    });

  admin
    .subcommand('make-key <name>', 'make an API key, and print it this once')
    .addOption(new Option('--role <role...>', 'what it may do').choices(ROLES).makeOptionMandatory())
    .action(async (name: string, { role: roles }: { role: Role[] }, run: AdminCommand) => {
      const made = await run.ask('createKey', { name, roles });
      run.tell(made, made.key);
    });

  for (const [verb, done, isPaused] of [
    ['pause', 'Paused', true],
    ['resume', 'Resumed', false],
  ] as const)
    admin
      .subcommand(`${verb}-key <id>`, `${verb} an API key, by its id in "keys"`)
      .action(async (id: string, _options: object, run: AdminCommand) => {
        const key = await run.ask('changeKey', { id, isPaused });
        run.tell(key, `${done} ${key.name}.`);
      });

  admin
    .subcommand('revoke-key <id>', 'revoke an API key or a token, by its id in "keys"')
    .option('--keep-sessions', 'leave the players that it signed in as they are; not after a leak')
    .action(async (id: string, { keepSessions }: { keepSessions?: true }, run: AdminCommand) => {
      const revoked = await run.ask('revokeKey', { id, keepSessions });
      run.tell(revoked, `Revoked ${revoked.name}.`);
    });
}
