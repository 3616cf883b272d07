import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BucketSettings } from '@cardroom/event-log';
import { archiveVariablesOf, Child, type Command, freePort, LOOPBACK } from '@cardroom/launcher';
import { AwsClient } from 'aws4fetch';
import { findCondaProgram } from './conda-program.js';
import { scratch } from './scratch.js';
import { until } from './until.js';

const BUCKET = 'cardroom';

export interface S3Store {
  /** For `openBucket`. Its keys may read and write in any bucket, and make none. */
  readonly settings: BucketSettings;
  /** The same, as a room's environment. */
  readonly env: NodeJS.ProcessEnv;
  /** Keys that may only read. */
  readonly readerKeys: BucketSettings;
  /** SIGKILL. It stays down until `restart`. */
  kill(): Promise<void>;
  /** Kills it if it is up, then starts it on the same port and data. */
  restart(): Promise<void>;
  /** Ends it and removes its data. */
  stop(): Promise<void>;
}

export const findSeaweed = (): Promise<string> => findCondaProgram('weed', 'seaweedfs');

function identity(name: string, actions: string[]) {
  const credentials = [{ accessKey: `${name}-access`, secretKey: randomBytes(20).toString('hex') }] as const;
  return { name, credentials, actions };
}

async function seaweedCommand(folder: string, port: number, config: string): Promise<Command> {
  const flags: Record<string, string | number | boolean> = {
    dir: folder,
    ip: LOOPBACK,
    'ip.bind': LOOPBACK,
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 256,
    'volume.max': 32,
    'volume.minFreeSpace': '10MiB',
    'filer.localSocket': join(folder, 'filer.sock'),
    s3: true,
    's3.config': config,
    's3.iam': false,
    's3.localSocket': join(folder, 's3.sock'),
    's3.port': port,
    's3.port.grpc': await freePort(),
    's3.port.iceberg': 0,
  };
  for (const part of ['master', 'volume', 'filer'])
    for (const flag of ['port', 'port.grpc']) flags[`${part}.${flag}`] = await freePort();
  const args = ['server', ...Object.entries(flags).map(([flag, value]) => `-${flag}=${value}`)];
  return {
    name: 'SeaweedFS',
    file: await findSeaweed(),
    args,
    env: { HOME: folder, TMPDIR: folder },
    cwd: folder,
  };
}

/** It puts a socket file in /tmp for each of its gRPC ports, and leaves them there when it is killed. */
function removeSocketFiles({ args }: Command): void {
  for (const arg of args) {
    const [, part, port] = /^-(\w+)\.port\.grpc=(\d+)$/.exec(arg) ?? [];
    if (part) rmSync(`/tmp/seaweedfs-${part}-grpc-${port}.sock`, { force: true });
  }
}

/**
 * A real SeaweedFS for the caller alone, on loopback, with one empty bucket. For 15 s after each start it makes a
 * write wait, so start it before the room.
 */
export async function startS3Store(): Promise<S3Store> {
  const { folder, reaper } = scratch();
  const [owner, room, reader] = [
    identity('owner', ['Admin']),
    identity('room', ['Read', 'Write', 'List']),
    identity('reader', ['Read', 'List']),
  ];
  const config = join(folder, 'identities.json');
  writeFileSync(config, JSON.stringify({ identities: [owner, room, reader] }));
  const port = await freePort();
  const endpoint = `http://${LOOPBACK}:${port}`;
  const command = await seaweedCommand(folder, port, config);

  const [{ accessKey: accessKeyId, secretKey: secretAccessKey }] = owner.credentials;
  const client = new AwsClient({
    accessKeyId,
    secretAccessKey,
    service: 's3',
    region: 'us-east-1',
    retries: 0,
  });
  const ask = async (method: string, path: string, body?: string): Promise<boolean> => {
    const response = await client.fetch(`${endpoint}/${path}`, { method, body });
    await response.arrayBuffer();
    return response.ok;
  };

  let child: Child | undefined;
  let hasProbe = false;
  const kill = async () => {
    await child?.kill();
    removeSocketFiles(command);
  };
  const start = async () => {
    const started = (child = new Child(command, reaper));
    // Its port opens before its volumes can be read.
    const works = async () =>
      (hasProbe ||=
        ((await ask('HEAD', BUCKET)) || (await ask('PUT', BUCKET))) &&
        (await ask('PUT', `${BUCKET}/probe`, 'x'.repeat(4096)))) && ask('GET', `${BUCKET}/probe`);
    await until(async () => started.pid === undefined || works(), { what: 'SeaweedFS', intervalMs: 200 });
    if (started.pid === undefined) throw new Error(`SeaweedFS did not start: ${started.failureLine}`);
  };
  const stop = () => kill().then(() => reaper.reap());
  await start().catch(async (error: unknown) => {
    await stop();
    throw error;
  });

  const keysOf = ({ credentials: [keys] }: typeof room) => ({
    archiveAccessKey: keys.accessKey,
    archiveSecretKey: keys.secretKey,
  });
  const settings = { archive: `s3://${BUCKET}/room`, archiveEndpoint: endpoint, ...keysOf(room) };
  return {
    settings,
    env: archiveVariablesOf(settings),
    readerKeys: keysOf(reader),
    kill,
    restart: () => kill().then(start),
    stop,
  };
}
