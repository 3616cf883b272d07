import { CardroomClient } from 'cardroom/client';

/**
 * All that the site needs to know of the room.
 * @typedef {{ roomUrl: string, siteUrl: string, key: string, webhookSecret: string, tableId: string }} Settings
 */

/**
 * Does what an admin does once for a real site, on Admin → Site. The site itself never gets the admin's token.
 * @param {string} roomUrl
 * @param {string} adminToken
 * @param {string} siteUrl
 * @param {(() => Promise<unknown>)[]} undoings Gets a step that undoes each change.
 * @returns {Promise<Settings>}
 */
export async function setUpRoom(roomUrl, adminToken, siteUrl, undoings) {
  const admin = new CardroomClient({ url: roomUrl });
  await admin.useToken(adminToken);
  const { api } = admin;

  const otherOrigins = async () => (await api.roomSettings()).origins.filter((origin) => origin !== siteUrl);
  await api.changeRoom({ origins: [...(await otherOrigins()), siteUrl] });
  undoings.push(async () => api.changeRoom({ origins: await otherOrigins() }));

  const { id: keyId, key } = await api.createKey({ name: 'Example site', roles: ['site'] });
  undoings.push(() => api.revokeKey({ id: keyId }));

  // A run that was killed has left its webhook behind, and that one's secret is lost.
  const url = `${siteUrl}/webhook`;
  for (const old of (await api.webhooks()).items)
    if (old.url === url) await api.deleteWebhook({ id: old.id });
  const webhook = await api.createWebhook({ url, events: ['hand.finished'] });
  undoings.push(() => api.deleteWebhook({ id: webhook.id }));

  const table = await api.openTable({
    name: 'Thursday table',
    gameType: 'TEXAS_HOLDEM',
    smallBlind: 5,
    bigBlind: 10,
    maxPlayers: 6,
  });
  undoings.push(() => api.closeTable({ id: table.id }));
  if ((await api.room()).bots) await api.addBot({ id: table.id });

  return { roomUrl, siteUrl, key, webhookSecret: webhook.secret, tableId: table.id };
}
