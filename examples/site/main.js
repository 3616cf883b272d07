import { once } from 'node:events';
import { createServer } from 'node:http';
import { setUpRoom } from './setup.js';
import { siteFor } from './site.js';

const { ADMIN_TOKEN, ROOM_URL = 'http://localhost:3000', PORT = '4000' } = process.env;
if (!ADMIN_TOKEN) {
  console.error('Set ADMIN_TOKEN to what `npx cardroom token --role admin` prints.');
  process.exit(2);
}

const server = createServer().listen(Number(PORT), '127.0.0.1');
await once(server, 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
const siteUrl = `http://127.0.0.1:${port}`;

const stopping = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
/** @type {(() => Promise<unknown>)[]} */
const undoings = [];
try {
  const settings = await setUpRoom(new URL(ROOM_URL).origin, ADMIN_TOKEN, siteUrl, undoings);
  server.on('request', siteFor(settings));
  console.log(`The site is at ${siteUrl}`);
  await stopping;
} catch (error) {
  console.error(`The room at ${ROOM_URL} could not be set up. ${String(error)}`);
  process.exitCode = 1;
}
for (const undo of undoings.reverse()) await undo().catch(console.error);
process.exit();
