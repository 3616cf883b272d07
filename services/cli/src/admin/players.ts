import type { AccountGroup, AccountRecord, StaffRole } from '@cardroom/contracts/api';
import { Argument, Option } from 'commander';
import { type AdminCommand, timeOf } from './admin-command.js';

const STAFF_ROLES: readonly StaffRole[] = ['floor', 'director', 'finance', 'admin'];
const GROUPS: readonly AccountGroup[] = ['members', 'invited', 'guests', 'staff', 'admins', 'banned'];

function kindOf({ kind, hasPassword, isLinked }: AccountRecord): string {
  return kind === 'member' && !hasPassword && !isLinked ? 'invited' : kind;
}

function describe(account: AccountRecord): string[] {
  const { player, kind, roles, hasSecondFactor, createdAt, ban } = account;
  return [
    `${player.name} (${player.id}), a ${kind} since ${timeOf(createdAt)}`,
    `Roles: ${roles.join(', ')}`,
    `Second factor: ${hasSecondFactor ? 'on' : 'off'}`,
    ban ? `Banned by ${ban.by} at ${timeOf(ban.at)}: ${ban.reason}` : 'Not banned',
    ...(kind === 'guest' && roles.some((role) => role !== 'player')
      ? ['A guest cannot sign in again. Have them add a password, or the role is lost with their session.']
      : []),
  ];
}

/**
 * Sets a command's action: find the player that its first argument names, call `act` with their id, and print the
 * account that results.
 */
function actOnPlayer(run: AdminCommand, act: (id: string) => Promise<AccountRecord>): void {
  run.action(async (nameOrId: string) => {
    const account = await act((await run.ask('findPlayer', { nameOrId })).id);
    run.tell(account, ...describe(account));
  });
}

export function addPlayerCommands(admin: AdminCommand): void {
  admin
    .listCommand('players [search]', 'find players by part of a name, or by id')
    .addOption(new Option('--only <which>', 'leave out the rest').choices(GROUPS))
    .action(async (search: string | undefined, { only }: { only?: AccountGroup }, run: AdminCommand) => {
      run.tabulate(await run.ask('findAccounts', { search, only, ...run.paging }), {
        ID: ({ player }) => player.id,
        NAME: ({ player }) => player.name,
        KIND: kindOf,
        ROLES: ({ roles }) => roles.join(','),
        BAN: ({ ban }) => ban?.reason ?? '-',
      });
    });

  const ban = admin
    .subcommand('ban <player>', "close a player's sockets and keep them out; by name or id")
    .requiredOption('--reason <text>', 'why; the player is told it');
  actOnPlayer(ban, (id) => ban.ask('banAccount', { id, reason: ban.opts<{ reason: string }>().reason }));
  const unban = admin.subcommand('unban <player>', 'lift a ban');
  actOnPlayer(unban, (id) => unban.ask('unbanAccount', { id }));
  const clear = admin.subcommand('clear-second-factor <player>', 'for a lost phone; it ends their sessions');
  actOnPlayer(clear, (id) => clear.ask('clearSecondFactor', { id }));

  for (const [verb, route, description] of [
    ['grant', 'grantRole', 'give a player a role'],
    ['revoke', 'revokeRole', 'take a role away'],
  ] as const) {
    const command = admin.subcommand(`${verb} <player>`, description);
    command.addArgument(new Argument('<role>').choices(STAFF_ROLES));
    actOnPlayer(command, (id) => command.ask(route, { id, role: command.args[1] as StaffRole }));
  }
}
