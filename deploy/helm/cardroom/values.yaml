# Demo mode gives chips away and runs the bots.
mode: production

# Build deploy/Dockerfile and push it to a registry of yours. The tag defaults to the chart's appVersion.
image:
  repository: cardroom
  tag: ''
  pullPolicy: IfNotPresent
imagePullSecrets: []

# "cardroom secrets" prints what the Secret must hold. The chart never makes up a secret: one that changed
# at an upgrade would leave the log's cards sealed for good.
secrets:
  name: cardroom
  # NAME: value for each, to have the chart make that Secret. It is kept when the release is removed.
  values: {}

# Further settings for every service, such as OTEL_EXPORTER_OTLP_ENDPOINT.
env: {}

# The text of the casino's TOML file, as in --set-file casinoFile=casino.toml.
casinoFile: ''

# A service runs from replicas.min to replicas.max pods, by CPU. With the two equal it has no autoscaler.
autoscaling:
  cpuPercent: 70
services:
  gateway:
    replicas: { min: 2, max: 6 }
    resources:
      requests: { cpu: 500m, memory: 256Mi }
      limits: { memory: 1Gi }
  table:
    replicas: { min: 2, max: 6 }
    resources:
      requests: { cpu: 500m, memory: 256Mi }
      limits: { memory: 1Gi }
  casino:
    replicas: { min: 2, max: 4 }
    resources:
      requests: { cpu: 250m, memory: 256Mi }
      limits: { memory: 1Gi }
  seating:
    replicas: { min: 2, max: 2 }
    resources:
      requests: { cpu: 100m, memory: 256Mi }
      limits: { memory: 1Gi }
  wallet:
    replicas: { min: 2, max: 2 }
    resources:
      requests: { cpu: 250m, memory: 256Mi }
      limits: { memory: 1Gi }

# For migrations, archiving, backups, restores and the bots.
jobs:
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 1Gi }

nodeSelector: {}
tolerations: []

ingress:
  enabled: false
  className: ''
  host: ''
  tlsSecret: ''
  annotations: {}
  # How many proxies are trusted to give a client's address.
  proxyHops: 1

# Needs the Prometheus Operator. Without it, the pods' prometheus.io annotations serve.
podMonitor:
  enabled: false
  labels: {}

# Lets only this release's pods reach its NATS and Redis.
networkPolicy:
  enabled: true

# The table log's streams: 1, 2, 4, 8 or 16. It counts only when the room is made.
logShards: 4

# Always three nodes, each with a copy of every stream.
nats:
  image: nats:2.15-alpine
  storage: { size: 20Gi, className: '' }
  # The most that a node may store; 0 is nine tenths of storage.size. Set it once you have grown the volumes.
  storeBytes: 0
  resources:
    requests: { cpu: 500m, memory: 1Gi }
    limits: { memory: 2Gi }

postgres:
  # A Postgres 14 or later of your own. Without one, the chart runs a single node that has no standby.
  host: ''
  port: 5432
  database: cardroom
  # It must own the database and be able to create roles. Its password is POSTGRES_PASSWORD_OWNER.
  owner: cardroom
  # The URL's query, such as sslmode=verify-full.
  parameters: ''
  # A Secret or a ConfigMap of yours with the CA of its certificate. It turns on sslmode=verify-full.
  ca: { secret: '', configMap: '', key: ca.crt }
  image: postgres:17
  storage: { size: 20Gi, className: '' }
  resources:
    requests: { cpu: 500m, memory: 1Gi }
    limits: { memory: 2Gi }

redis:
  # A Redis or Valkey of your own. Without one, the chart runs one. It holds nothing that cannot be made again.
  host: ''
  port: 6379
  tls: false
  # As postgres.ca. It turns on tls.
  ca: { secret: '', configMap: '', key: ca.crt }
  image: redis:7.2-alpine
  resources:
    requests: { cpu: 100m, memory: 128Mi }
    limits: { memory: 512Mi }

# Where old commits go. With neither a bucket nor a claim, nothing is archived and the log only grows.
archive:
  s3:
    # As in s3://bucket/prefix. The bucket must exist.
    url: ''
    endpoint: ''
    region: ''
    # A Secret of yours, with CARDROOM_ARCHIVE_ACCESS_KEY and CARDROOM_ARCHIVE_SECRET_KEY.
    secret: ''
    # Another such, whose keys can only read, for the services. Without it they are given the first.
    readerSecret: ''
  # Or a ReadWriteMany PersistentVolumeClaim of yours, which the services mount read-only.
  claim: ''
  # Empty runs none, and leaves what is archived readable.
  schedule: 0 3 * * *
  # Commits stay in NATS for this long.
  keepSeconds: 604800

# For both schedules, as in Europe/Paris. The default is the cluster's.
timeZone: ''

backup:
  # A PersistentVolumeClaim of yours. Without one the chart makes one, which is kept when the release is removed.
  claim: ''
  storage: { size: 50Gi, className: '' }
  # Empty takes none.
  schedule: 0 4 * * *
  # How many are kept, which on a daily schedule is days. Older ones are deleted after a new one has been taken.
  keepDays: 14
  # A Secret of yours, with CARDROOM_BACKUP_PASSPHRASE. Backups are then encrypted.
  passphraseSecret: ''
  # A backup's folder in that claim. While it is set, the chart restores it and runs no service.
  restore: ''
  # Keeps open hands and rounds. Only if the old room never played after the backup.
  move: false
