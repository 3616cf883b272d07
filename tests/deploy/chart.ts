import { readdirSync } from 'node:fs';
import { RIGHTS, SERVICE_NAMES } from '@cardroom/launcher';
import { returnTo } from '../e2e/deployment/return-to.js';
import { type Guest, sum } from '../e2e/fixtures/room.js';
import { until } from '../support/index.js';
import type { Image } from './image.js';
import { helm, podOf, Release } from './manifests.js';
import { dealInProduction, DEPOSIT, freshSecrets } from './play.js';
import { Rehearsal } from './rehearsal.js';
import { oldRoomSecrets, playOn, writeOldRoom } from './upgrade.js';

const OWN_SERVERS = {
  postgres: {
    host: 'db',
    parameters: 'sslnegotiation=postgres',
    ca: { configMap: 'roots', key: 'bundle.pem' },
  },
  redis: { host: 'cache', ca: { secret: 'cache-tls' } },
};
const S3 = { url: 's3://hands/room', endpoint: 'https://s3.test', secret: 'writer', readerSecret: 'reader' };
const EVERYTHING = {
  mode: 'demo',
  env: { CARDROOM_FREE_CHIPS: 5_000_000 },
  casinoFile: '[hedgeem]\nmaxBet = 500\n',
  ingress: { enabled: true, host: 'cards.test', tlsSecret: 'tls' },
  podMonitor: { enabled: true, labels: { release: 'metrics' } },
  archive: { s3: S3, keepSeconds: 31_536_000 },
  timeZone: 'Europe/Paris',
  backup: { claim: 'backups', passphraseSecret: 'passphrase' },
};

export function chartChecks(image: () => Promise<Image>): void {
  test.each([
    ['its defaults', {}],
    ['servers of your own', OWN_SERVERS],
    ['every option', EVERYTHING],
    ['a restore', { backup: { claim: 'backups', restore: 'monday' } }],
  ])('it lints with %s, and every pod is bounded and not root', async (_, values) => {
    expect(await helm(['lint', '--strict'], values)).toContain('0 chart(s) failed');
    const pods = (await Release.of(values)).manifests.flatMap((manifest) => podOf(manifest) ?? []);
    expect(pods.length).toBeGreaterThan(3);
    for (const pod of pods) {
      expect(pod).toMatchObject({
        securityContext: { runAsNonRoot: true },
        containers: [
          { resources: { requests: { cpu: expect.any(String) }, limits: { memory: expect.any(String) } } },
        ],
      });
    }
  });

  test('each service and NATS has a disruption budget, and a service has a size or an autoscaler', async () => {
    const release = await Release.of({});
    expect(Object.keys(release.all('PodDisruptionBudget')).sort()).toEqual([...SERVICE_NAMES, 'nats'].sort());
    expect(release.all('StatefulSet').nats!.spec!.replicas).toBe(3);
    const scaled = Object.keys(release.all('HorizontalPodAutoscaler')).sort();
    expect(scaled).toEqual(['casino', 'gateway', 'table']);
    expect(SERVICE_NAMES.filter((name) => !release.all('Deployment')[name]!.spec!.replicas).sort()).toEqual(
      scaled,
    );
  });

  test.each(SERVICE_NAMES)('%s is given its own secrets and no others', async (name) => {
    const { keys, usesRedis } = RIGHTS[name];
    const own = [`NATS_PASSWORD_${name}`, `POSTGRES_PASSWORD_${name}`].map((key) => key.toUpperCase());
    const given = (await Release.of({}))
      .spec(name)
      .env.flatMap((each) => each.valueFrom?.secretKeyRef?.key ?? []);
    expect(given).toEqual([...own, ...(usesRedis ? ['REDIS_PASSWORD'] : []), ...keys]);
  });

  test.each([
    [{}, '19327352832'],
    [{ storage: { size: '1.5T' } }, '1350000000000'],
    [{ storeBytes: 50_000_000_000 }, '50000000000'],
  ])('with %j NATS may store %s bytes, and the services are told so', async (nats, value) => {
    const release = await Release.of({ nats });
    expect(release.spec('nats').env).toContainEqual({ name: 'NATS_STORE_BYTES', value });
    expect(release.spec('wallet').env).toContainEqual({ name: 'CARDROOM_NATS_STORE_BYTES', value });
  });

  test("every pod that reaches Postgres mounts its CA and checks the server's certificate", async () => {
    const release = await Release.of({ ...OWN_SERVERS, backup: { claim: 'backups' } });
    const workloads = release.all('Deployment', 'Job', 'CronJob');
    for (const name of [...SERVICE_NAMES, 'migrate', 'backup']) {
      const { env, volumeMounts } = release.spec(name);
      expect(env.find((each) => each.name === 'CARDROOM_POSTGRES_URL')?.value).toMatch(
        /@db:5432\/cardroom\?sslnegotiation=postgres&sslmode=verify-full&sslrootcert=\/etc\/postgres-ca\/ca.crt$/,
      );
      expect(volumeMounts).toContainEqual({
        name: 'postgres-ca',
        mountPath: '/etc/postgres-ca',
        readOnly: true,
      });
      expect(podOf(workloads[name]!)!.volumes).toContainEqual({
        name: 'postgres-ca',
        configMap: { name: 'roots', items: [{ key: 'bundle.pem', path: 'ca.crt' }] },
      });
    }
    expect(release.spec('table').env).toEqual(
      expect.arrayContaining([
        { name: 'NODE_EXTRA_CA_CERTS', value: '/etc/redis-ca/ca.crt' },
        { name: 'CARDROOM_REDIS_URL', value: 'rediss://:$(REDIS_PASSWORD)@cache:6379' },
      ]),
    );
  });

  test("the services get the bucket's reading keys, the gateway none, and only a backup the passphrase", async () => {
    const release = await Release.of(EVERYTHING);
    const secretsOf = (name: string) =>
      [
        ...new Set(release.spec(name).env.flatMap(({ valueFrom }) => valueFrom?.secretKeyRef?.name ?? [])),
      ].sort();
    for (const name of ['wallet', 'table', 'seating', 'casino'])
      expect(secretsOf(name)).toEqual(['cardroom', 'reader']);
    for (const name of ['gateway', 'bots']) expect(secretsOf(name)).toEqual(['cardroom']);
    for (const name of ['migrate', 'archive']) expect(secretsOf(name)).toEqual(['cardroom', 'writer']);
    expect(secretsOf('backup')).toEqual(['cardroom', 'passphrase', 'writer']);
    expect(release.spec('archive').args).toEqual(['archive', '--keep', '31536000', '--external']);
  });

  test("an archive's volume is read-only for the services, and the gateway has none", async () => {
    const release = await Release.of({ archive: { claim: 'hands' } });
    const mountOf = (name: string) =>
      release.spec(name).volumeMounts?.find((each) => each.name === 'archive');
    expect(mountOf('archive')).toMatchObject({ readOnly: false });
    expect(mountOf('table')).toMatchObject({ readOnly: true });
    expect(mountOf('gateway')).toBeUndefined();
  });

  test.each([
    [{}, 'backup'],
    [{ backup: { schedule: '' } }, 'off'],
    [{ archive: { claim: 'hands' }, backup: { schedule: '' } }, 'archive'],
    [{ archive: { claim: 'hands', schedule: '' }, backup: { claim: 'backups' } }, 'backup'],
    [EVERYTHING, 'archive,backup'],
  ])('the gateway expects the jobs that have a CronJob (%#)', async (values, value) => {
    const release = await Release.of(values);
    expect(Object.keys(release.all('CronJob')).sort().join() || 'off').toBe(value);
    expect(release.spec('gateway').env).toContainEqual({ name: 'CARDROOM_UPKEEP_JOBS', value });
  });

  test.each([
    [{}, ['cardroom-backups'], { backup: 'cardroom-backups', migrate: 'cardroom-backups' }],
    [{ schedule: '', restore: 'monday' }, ['cardroom-backups'], { restore: 'cardroom-backups' }],
    [{ claim: 'mine' }, [], { backup: 'mine' }],
    [{ schedule: '' }, [], {}],
  ])('with backup %j it makes and keeps the claims %j, and jobs mount %j', async (backup, made, mounted) => {
    const release = await Release.of({ backup });
    expect(Object.values(release.all('PersistentVolumeClaim'))).toMatchObject(
      made.map((name) => ({
        metadata: { name, annotations: { 'helm.sh/resource-policy': 'keep' } },
        spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '50Gi' } } },
      })),
    );
    const claims = Object.entries(release.all('Job', 'CronJob')).map(([job, manifest]) => [
      job,
      podOf(manifest)!.volumes!.find(({ name }) => name === 'backups')?.persistentVolumeClaim?.claimName,
    ]);
    expect(Object.fromEntries(claims)).toEqual(mounted);
  });

  test('a large number stays a number', async () => {
    const { env } = (await Release.of(EVERYTHING)).spec('gateway');
    expect(env).toContainEqual({ name: 'CARDROOM_FREE_CHIPS', value: '5000000' });
  });

  test.each([
    [{ mode: 'prod' }, 'mode'],
    [{ secrets: { values: { REDIS_PASSWORD: 'x' } } }, 'secrets.values lacks CARDROOM_TOKEN_SECRET'],
    [{ services: { table: { replicas: { max: 1 } } } }, 'cannot be less than its min'],
    [{ nats: { storage: { size: '20GB' } } }, 'nats.storage.size'],
    [{ postgres: { ca: { secret: 'roots' } } }, 'postgres.host'],
    [{ ingress: { enabled: true } }, 'ingress.host'],
    [{ logShards: 3 }, 'logShards'],
    [{ archive: { s3: S3, claim: 'hands' } }, 'not both'],
    [{ archive: { s3: { ...S3, secret: '' } } }, 'archive.s3.secret'],
    [{ archive: { s3: { ...S3, endpoint: '' } } }, 'archive.s3.endpoint'],
    [{ env: { CARDROOM_BACKUP_PASSPHRASE: 'words' } }, 'to every pod'],
  ])('%j is refused', (values, why) => expect(Release.of(values)).rejects.toThrow(why));

  describe('on a three-node NATS', () => {
    const clusters: Rehearsal[] = [];
    const guests: Guest[] = [];
    afterEach(async () => {
      for (const guest of guests.splice(0)) guest.close();
      for (const cluster of clusters.splice(0)) await cluster.stop();
    });

    const natsHost = (ordinal: number) => `cardroom-nats-${ordinal}.cardroom-nats.games.svc`;

    async function startServers(release: Release) {
      const cluster = new Rehearsal(await image());
      clusters.push(cluster);
      cluster.emptyVolume('archive');
      const files = release.all('ConfigMap').nats!.data!;
      const startNode = (ordinal: number) =>
        cluster.nats(natsHost(ordinal), files, release.container('nats', `cardroom-nats-${ordinal}`));
      const nodes = await Promise.all([0, 1, 2].map(startNode));
      await cluster.server(
        'postgres',
        'cardroom-postgres:5432',
        release.container('postgres').env.POSTGRES_PASSWORD!,
      );
      await cluster.server('redis', 'cardroom-redis:6379', release.container('redis').env.REDIS_PASSWORD!);
      for (const ordinal of [0, 1, 2]) await probe(cluster, release, 'nats', `${natsHost(ordinal)}:8222`);
      return { cluster, nodes, startNode };
    }

    async function probe(cluster: Rehearsal, release: Release, component: string, address: string) {
      const { startupProbe, livenessProbe, readinessProbe } = release.spec(component);
      for (const { httpGet } of [startupProbe, livenessProbe, readinessProbe])
        await cluster.answers(address, httpGet.path);
    }

    /** Two pods of each, as the chart has. Gives the first gateway's URL. */
    async function startServices(cluster: Rehearsal, release: Release): Promise<string> {
      await cluster.succeed(release.container('migrate'));
      const pods = SERVICE_NAMES.flatMap((name) =>
        // The first gateway is also where its own pod's commands go.
        [name === 'gateway' ? '127.0.0.1:3000' : `${name}-0:3000`, `${name}-1:3000`].map((at) => ({
          name,
          at,
        })),
      );
      const running = await Promise.all(
        pods.map(({ name, at }) => cluster.start(release.container(name), at)),
      );
      for (const { name, at } of pods) await probe(cluster, release, name, at);
      await cluster.answers('127.0.0.1:3000', '/health');
      return running[pods.findIndex(({ name }) => name === 'gateway')]!.url;
    }

    test('a hand outlasts the loss of each node, and is finished in another cluster from the nightly backup', async () => {
      const values = {
        secrets: { values: (await freshSecrets()).values },
        archive: { claim: 'hands', keepSeconds: 0 },
        backup: { claim: 'backups', keepDays: 1 },
      };
      const release = await Release.of(values);
      const { cluster, nodes, startNode } = await startServers(release);
      cluster.emptyVolume('backups');
      const url = await startServices(cluster, release);
      const exec = (where: Rehearsal, ...args: string[]) =>
        where.succeed({ ...release.container('gateway'), args });
      const game = await dealInProduction(url, await exec(cluster, 'token', '--role', 'admin'), guests);
      for (const [ordinal, node] of nodes.entries()) {
        await node.kill();
        await game.act('raise', 20 * (ordinal + 1));
        await startNode(ordinal);
        await probe(cluster, release, 'nats', `${natsHost(ordinal)}:8222`);
      }
      await game.agreed();
      const { seats } = await game.served();
      const cards = game.tables.map((table) => table.state.get().cards);

      // A stream may still be choosing a leader after the last node's return, and a job then times out.
      const runCronJob = (name: string) =>
        cluster.completeJob(
          release.container(name),
          release.all('CronJob')[name]!.spec.jobTemplate.spec.backoffLimit,
        );
      const { workdir: backups } = await image();
      await runCronJob('backup');
      const [old] = readdirSync(backups);
      expect(await runCronJob('archive')).toMatch(/Archived [1-9]/);
      await runCronJob('backup');
      expect(readdirSync(backups)).toEqual([expect.not.stringContaining(old!)]);
      await cluster.stop();

      const restoring = await Release.of({
        ...values,
        backup: { ...values.backup, restore: readdirSync(backups).sort().at(-1), move: true },
      });
      expect(Object.keys(restoring.all('Deployment', 'Job', 'CronJob')).sort()).toEqual(['redis', 'restore']);
      const { cluster: next } = await startServers(restoring);
      await next.succeed(restoring.container('restore'));
      const nextUrl = await startServices(next, release);
      const again = await returnTo(game, nextUrl);
      guests.push(...again.players);
      expect((await again.served()).seats).toEqual(seats);
      expect(again.tables.map((table) => table.state.get().cards)).toEqual(cards);
      await again.finish();
      await again.host.api.closeTable({ id: game.id });
      await until(
        async () => sum(await Promise.all(again.players.map((each) => each.chips()))) === 2 * DEPOSIT,
      );
      expect(await exec(next, 'reconcile')).toContain('The books balance');
    });

    test('servers that release 0.1.0 wrote are upgraded, though pods start before the migration, and their games go on', async () => {
      const release = await Release.of({ secrets: { values: await oldRoomSecrets() } });
      const { cluster } = await startServers(release);
      await writeOldRoom(cluster, release.container('migrate'));

      // Helm starts the pods together with the migration's Job, and Kubernetes restarts those that end.
      await cluster.start(release.container('gateway'));
      const withLogs = SERVICE_NAMES.filter((name) => RIGHTS[name].hasLog);
      for (const { end } of await Promise.all(withLogs.map((name) => cluster.run(release.container(name)))))
        expect(end).toBe('exit code 1');

      const url = await startServices(cluster, release);
      const exec = (...args: string[]) => cluster.succeed({ ...release.container('gateway'), args });
      await playOn(url, await exec('token', '--role', 'admin'));
      expect(await exec('reconcile')).toContain('The books balance');
    });
  });
}
