import { client } from '../state/client.js';

/** The invite that the player came to a private tournament by. Until they have entered, every read needs it. */
export function invitedTo(id: string): { id: string; invite?: string } {
  return { id, invite: client.tournament(id).invite };
}

/** A page of a tournament, or one of its tables, with that invite, so that the page survives a reload. */
export function withInvite(path: string, tournamentId: string): string {
  const { invite } = invitedTo(tournamentId);
  return invite ? `${path}?invite=${encodeURIComponent(invite)}` : path;
}
