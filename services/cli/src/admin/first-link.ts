import type { FirstLink } from '@cardroom/contracts/api';
import { type DataOption, publicUrlOption } from '../options.js';
import { type AdminCommand, timeOf } from './admin-command.js';

function linesOf({ code, expiresAt }: FirstLink, urls: readonly string[]): string[] {
  return [
    `This room has no admin yet. To become its first, open this link. It works once, until ${timeOf(expiresAt)}.`,
    ...urls.map((url) => `  ${url}/setup#${code}`),
  ];
}

/** What `cardroom start` says of the first admin: nothing, once there is one. A failure here must not stop the room. */
export async function firstLinkNotice(data: string, urls: readonly string[]): Promise<string[]> {
  const { callRoom } = await import('../operator.js');
  try {
    // Asking for a link only to be refused would put a line in the admin log at every start.
    const { items } = await callRoom(data, 'findAccounts', { only: 'admins', limit: 1 });
    return items.length > 0 ? [] : linesOf(await callRoom(data, 'issueFirstLink'), urls);
  } catch (error) {
    return [`If this room has no admin yet, run "cardroom admin first-link". ${(error as Error).message}`];
  }
}

export function addFirstLinkCommand(admin: AdminCommand): void {
  admin
    .subcommand('first-link', "print a link, good once, that makes the room's first admin")
    .addOption(publicUrlOption())
    .action(async ({ data, url }: DataOption & { url?: string }, run: AdminCommand) => {
      const link = await run.ask('issueFirstLink', {});
      const { roomUrl } = await import('@cardroom/launcher');
      const { publicUrl } = await run.ask('room', {});
      run.tell(link, ...linesOf(link, [url ?? publicUrl ?? roomUrl(data, process.env)]));
    });
}
