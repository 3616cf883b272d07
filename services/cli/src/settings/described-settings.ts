import { LOG_SHARDS_DEFAULT, WAYS } from '@cardroom/launcher';
import { SETTINGS, variableOf } from '@cardroom/service-kit';
import type { Command } from 'commander';
import { KEEP_DEFAULT } from '../backup/backup-settings.js';
import { HOUR_DEFAULT } from '../upkeep/schedule.js';

export interface Setting {
  readonly name: string;
  /** Absent if it has none, or if the meaning says what it depends on. */
  readonly default?: string | number | undefined;
  readonly meaning: string;
}

/** What the command or Compose reads straight from the environment. A test compares this list with the source. */
const READ_DIRECTLY: readonly Setting[] = [
  {
    name: 'CARDROOM_SERVERS_FROM',
    default: WAYS.join(),
    meaning: 'Where "cardroom start" looks for NATS, Postgres and Redis, in order.',
  },
  {
    name: 'CARDROOM_CACHE_DIR',
    meaning:
      'Where fetched servers are kept. Unset, it is "cardroom" in XDG_CACHE_HOME or ~/.cache. Delete the folder to get newer builds.',
  },
  {
    name: 'CARDROOM_LOG_SHARDS',
    default: LOG_SHARDS_DEFAULT,
    meaning: 'How many streams the table log has: 1, 2, 4, 8 or 16. It counts only when the room is made.',
  },
  {
    name: 'CARDROOM_UPKEEP_HOUR',
    default: HOUR_DEFAULT,
    meaning: "When the daily jobs run, from 0 to 23, by the machine's time zone or TZ.",
  },
  {
    name: 'CARDROOM_BACKUP_FOLDER',
    meaning: 'Where the nightly backups go. Unset, it is "backups" in the data folder. --external needs it.',
  },
  {
    name: 'CARDROOM_BACKUP_KEEP',
    default: KEEP_DEFAULT,
    meaning: 'How many of the latest nightly backups are kept. The last one of as many days is kept too.',
  },
  {
    name: 'CARDROOM_BACKUP_PASSPHRASE',
    meaning: 'Encrypts backups, and opens them. Without it they are not encrypted. No service is given it.',
  },
  { name: 'CARDROOM_BACKUP_PASSPHRASE_FILE', meaning: 'A file that holds the passphrase, in its place.' },
  {
    name: 'CARDROOM_URL',
    meaning:
      'Where the bots and "cardroom roulette" find the gateway. Without a data folder, other commands use it with CARDROOM_TOKEN_SECRET.',
  },
  {
    name: 'CARDROOM_PASSWORD',
    meaning: 'The password for "cardroom roulette --name", in place of a prompt.',
  },
  { name: 'CARDROOM_TOKEN', meaning: 'A bearer token for "cardroom roulette", in place of --name.' },
  {
    name: 'CARDROOM_ADDRESS',
    meaning: 'Where Compose publishes the room, as in 0.0.0.0:3000. Unset, it is port 3000 on loopback.',
  },
  {
    name: 'CARDROOM_ARCHIVE_READER_ACCESS_KEY',
    meaning: 'Under Compose, an access key that can only read the archive, which the services get instead.',
  },
  {
    name: 'CARDROOM_ARCHIVE_READER_SECRET_KEY',
    meaning: "The secret key that goes with the reader's access key.",
  },
];

function ofServices(): Setting[] {
  return Object.entries(SETTINGS).map(([key, schema]) => ({
    name: variableOf(key),
    default: schema.safeParse(undefined).data,
    meaning: schema.description ?? '',
  }));
}

/** The variables that stand in for a flag of this command, or of one below it. */
function ofFlags(command: Command): Setting[] {
  const own = command.options.flatMap(({ envVar, long = '', description, defaultValueDescription }) =>
    envVar === undefined
      ? []
      : [{ name: envVar, default: defaultValueDescription, meaning: `As ${long}: ${description}.` }],
  );
  return [...own, ...command.commands.flatMap(ofFlags)];
}

/** Every `CARDROOM_*` variable, in order of name. One that is also a flag keeps its fuller description. */
export function describedSettings(program: Command): Setting[] {
  const all = [...ofFlags(program), ...ofServices(), ...READ_DIRECTLY];
  const byName = new Map(all.map((setting) => [setting.name, setting]));
  return [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}
