import { NATS_LOGINS, type NatsLogin, OPERATOR, RIGHTS, type ServiceName } from './rights.js';

const API = '$JS.API';
const SHARDS_MAX: Record<ServiceName, number> = { table: 16, seating: 8, casino: 8, wallet: 1, gateway: 0 };

type Permissions = Record<'publish' | 'subscribe', string[]>;

/** No service may create, change, purge or delete a stream: the operator makes them beforehand. */
function reading(stream: string): string[] {
  return [
    `${API}.STREAM.INFO.${stream}`,
    `${API}.STREAM.MSG.GET.${stream}`,
    ...['CREATE', 'DELETE', 'MSG.NEXT'].map((verb) => `${API}.CONSUMER.${verb}.${stream}.>`),
  ];
}

/** A permission cannot match a part of a name, so it names every shard that a room may have. */
function streamsOf(log: ServiceName): string[] {
  return Array.from({ length: SHARDS_MAX[log] }, (_, index) => `${log.toUpperCase()}_${index}`);
}

function removing(stream: string): string {
  return `${API}.STREAM.MSG.DELETE.${stream}`;
}

/**
 * A service's NATS permissions. They name whole families of subjects, so that a new call, command or notice needs no
 * new grant.
 */
function permissionsOf(name: ServiceName): Permissions {
  const { hasLog, hosts, reads, asks, broadcasts, shows } = RIGHTS[name];
  const own = name.toUpperCase();
  const logs = hasLog ? [name, ...reads] : reads;
  const topics = ['notice', ...broadcasts].map((topic) => `${topic}.>`);
  const requestsTo = (service: string): string[] => [`call.${service}.>`, `command.${service}.*`];
  const publish = [
    // Answers. An inbox has a random name, which only those who were asked can know.
    '_INBOX.>',
    ...[name, ...asks].flatMap(requestsTo),
    ...topics,
    ...shows.map((kind) => `frames.${kind}.*`),
    // How much is stored, for the metrics.
    `${API}.INFO`,
    `leases.${name}`,
    `${API}.STREAM.INFO.LEASES`,
    `${API}.STREAM.MSG.GET.LEASES`,
    ...[...logs.flatMap(streamsOf), ...(hasLog ? ['ARCHIVE'] : [])].flatMap(reading),
    ...reading('PARKED'),
    ...(hasLog ? [`${name}.*.*`, 'parked.*.*', removing('PARKED')] : []),
    ...(hosts
      ? [
          `snapshot.${name}.*`,
          `${API}.STREAM.INFO.${own}_SNAPSHOTS`,
          `${API}.STREAM.MSG.GET.${own}_SNAPSHOTS`,
          `active.${name}.*.*`,
          `${API}.STREAM.INFO.${own}_ACTIVE`,
          removing(`${own}_ACTIVE`),
        ]
      : []),
  ];
  const subscribe = [
    `_INBOX.${name}.>`,
    ...requestsTo(name),
    ...topics,
    ...(hosts ? ['heartbeat.>', 'presence.>', 'operator.>'] : []),
    ...(name === 'gateway' ? ['frames.>'] : []),
  ];
  return { publish, subscribe };
}

/** The users of a NATS server. `passwordOf` gives a quoted string or a `$VARIABLE`. */
export function natsUsers(passwordOf: (login: NatsLogin) => string): string {
  const users = NATS_LOGINS.map((login) => [
    `user: ${login}`,
    `password: ${passwordOf(login)}`,
    ...(login === OPERATOR ? [] : permissionLines(permissionsOf(login))),
  ]);
  const list = users.flatMap((user) => nested('{', user, '}'));
  return [
    // A busy machine may take longer than the default 2 s to send its password.
    ...nested('authorization {', ['timeout: 10', ...nested('users: [', list, ']')], '}'),
    '',
  ].join('\n');
}

function permissionLines(permissions: Permissions): string[] {
  const lines = Object.entries(permissions).flatMap(([verb, subjects]) =>
    nested(
      `${verb}: { allow: [`,
      subjects.map((subject) => `"${subject}"`),
      '] }',
    ),
  );
  return nested('permissions {', lines, '}');
}

function nested(opening: string, lines: readonly string[], closing: string): string[] {
  return [opening, ...lines.map((line) => `  ${line}`), closing];
}
