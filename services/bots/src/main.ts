import { pino } from 'pino';
import { logged } from './bot-context.js';
import { Roster } from './roster.js';

/** EX_CONFIG: a restart will not help. */
const BAD_SETTING = 78;

const log = pino({
  base: { service: 'bots' },
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
});

// The bots keep their seats and hold no other state, so there is nothing to finish first.
for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, () => process.exit(0));

try {
  const { CARDROOM_URL: url, CARDROOM_BOT_KEY: key } = process.env;
  if (!url || !key)
    throw new Error("Set CARDROOM_URL to the room's address and CARDROOM_BOT_KEY to its bot key.");
  await new Roster({ url, key, log }).run();
} catch (error) {
  log.fatal(logged(error), 'The bots cannot start');
  process.exit(BAD_SETTING);
}
