# The whole room on one Docker host. As it stands it is a demo, with secrets that anyone can read here.
# For production, first run: npx cardroom secrets > deploy/.env
name: cardroom

x-kept: &kept
  restart: unless-stopped
  logging:
    driver: local

x-cardroom: &cardroom
  <<: *kept
  image: cardroom
  # Only migrate builds it, so the others must not look for it in a registry.
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-service: &service
  <<: *cardroom
  environment: &settings
    CARDROOM_LOG_LEVEL: ${CARDROOM_LOG_LEVEL:-info}
    CARDROOM_NATS_STORE_BYTES: &store-bytes ${CARDROOM_NATS_STORE_BYTES:-1000000000000}
    CARDROOM_DISK_FOLDER: /disk
    OTEL_EXPORTER_OTLP_ENDPOINT: http://collector:4318
    OTEL_RESOURCE_ATTRIBUTES: ${OTEL_RESOURCE_ATTRIBUTES:-}
  # "disk" is an empty volume, which shows the free space of the disk that Docker keeps the others on.
  volumes: ['disk:/disk:ro', 'archive:/archive:ro']
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }
  healthcheck:
    test: [CMD, cardroom, ready]
    interval: 10s
    start_period: 60s
  stop_grace_period: 15s

x-operator: &operator
  <<: *cardroom
  extends: { file: compose/access.yaml, service: operator }
  restart: 'no'
  environment: &operator-settings
    CARDROOM_URL: http://gateway:3000
    CARDROOM_LOG_SHARDS: ${CARDROOM_LOG_SHARDS:-}
    CARDROOM_ARCHIVE_KEEP_SECONDS: ${CARDROOM_ARCHIVE_KEEP_SECONDS:-}
    CARDROOM_BACKUP_FOLDER: /backups
    CARDROOM_BACKUP_KEEP: ${CARDROOM_BACKUP_KEEP:-}
    CARDROOM_BACKUP_PASSPHRASE: ${CARDROOM_BACKUP_PASSPHRASE:-}
    CARDROOM_BACKUP_PASSPHRASE_FILE: ${CARDROOM_BACKUP_PASSPHRASE_FILE:-}
  volumes: ['archive:/archive', 'backups:/backups']
  depends_on:
    nats: { condition: service_healthy }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  gateway:
    <<: *service
    extends: { file: compose/access.yaml, service: gateway }
    command: [serve, gateway]
    environment:
      <<: *settings
      CARDROOM_PUBLIC_URL: ${CARDROOM_PUBLIC_URL:-}
      CARDROOM_PROXY_HOPS: ${CARDROOM_PROXY_HOPS:-0}
      CARDROOM_UPKEEP_JOBS: &upkeep-jobs ${CARDROOM_UPKEEP_JOBS:-}
      CARDROOM_UPKEEP_LATE_HOURS: ${CARDROOM_UPKEEP_LATE_HOURS:-}
    volumes: ['disk:/disk:ro']
    ports: ['${CARDROOM_ADDRESS:-127.0.0.1:3000}:3000']

  table:
    <<: *service
    extends: { file: compose/access.yaml, service: table }
    command: [serve, table]

  wallet:
    <<: *service
    extends: { file: compose/access.yaml, service: wallet }
    command: [serve, wallet]

  seating:
    <<: *service
    extends: { file: compose/access.yaml, service: seating }
    command: [serve, seating]

  casino:
    <<: *service
    extends: { file: compose/access.yaml, service: casino }
    command: [serve, casino]

  # In production mode it ends at once.
  bots:
    <<: *cardroom
    extends: { file: compose/access.yaml, service: bots }
    command: [serve, bots]
    restart: on-failure
    environment:
      CARDROOM_URL: http://gateway:3000
    depends_on:
      gateway: { condition: service_healthy }

  migrate:
    <<: *operator
    build: { context: .., dockerfile: deploy/Dockerfile }
    pull_policy: build
    command: [migrate]
    environment:
      CARDROOM_LOG_SHARDS: ${CARDROOM_LOG_SHARDS:-}
    volumes: ['archive:/archive']

  # Each day it archives the log and, in production mode, then takes a backup.
  upkeep:
    <<: *operator
    command: [upkeep]
    restart: unless-stopped
    environment:
      <<: *operator-settings
      CARDROOM_UPKEEP_JOBS: *upkeep-jobs
      CARDROOM_UPKEEP_HOUR: ${CARDROOM_UPKEEP_HOUR:-}
      TZ: ${TZ:-UTC}
    depends_on:
      migrate: { condition: service_completed_successfully }
      gateway: { condition: service_healthy }
    stop_grace_period: 20s

  # docker compose run --rm operator COMMAND
  operator:
    <<: *operator
    profiles: [tools]
    # It prints tokens and the first admin's link, which no log should keep.
    logging: { driver: none }

  nats:
    <<: *kept
    extends: { file: compose/access.yaml, service: nats }
    image: nats:2.15-alpine
    command: [--config, /etc/cardroom/nats.conf]
    environment:
      NATS_STORE_BYTES: *store-bytes
    volumes:
      - nats:/data
      - ./compose/nats.conf:/etc/cardroom/nats.conf:ro
      - ./helm/cardroom/files/nats-users.conf:/etc/cardroom/nats-users.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8222/healthz']
      interval: 5s
      start_period: 5m

  postgres:
    <<: *kept
    extends: { file: compose/access.yaml, service: postgres }
    image: postgres:17
    command: [-c, max_connections=200, -c, jit=off]
    environment:
      POSTGRES_USER: cardroom
    shm_size: 256mb
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # By TCP, since the image first runs a server that has only its socket file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cardroom]
      interval: 5s
      start_period: 5m

  redis:
    <<: *kept
    extends: { file: compose/access.yaml, service: redis }
    image: redis:7.2-alpine
    user: redis
    command: [sh, -c, 'exec redis-server --save "" --appendonly no --requirepass "$$REDISCLI_AUTH"']
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  collector:
    <<: *kept
    image: otel/opentelemetry-collector:0.135.0
    volumes: ['./compose/collector.yaml:/etc/otelcol/config.yaml:ro']
    depends_on: [jaeger]

  # It keeps the latest traces in memory. Grafana is the way to them.
  jaeger:
    <<: *kept
    image: jaegertracing/jaeger:2.10.0

  prometheus:
    <<: *kept
    image: prom/prometheus:v3.5.0
    volumes:
      - prometheus:/prometheus
      - ./prometheus/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./prometheus/alerts.yml:/etc/prometheus/alerts.yml:ro
    ports: ['127.0.0.1:9090:9090']

  grafana:
    <<: *kept
    extends: { file: compose/access.yaml, service: grafana }
    image: grafana/grafana:12.1.1
    environment:
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
    volumes:
      - grafana:/var/lib/grafana
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/var/lib/grafana/dashboards:ro
    ports: ['127.0.0.1:3001:3000']
    # Which is where production mode refuses its default password.
    depends_on:
      migrate: { condition: service_completed_successfully }

volumes:
  nats:
  postgres:
  archive:
  backups:
  disk:
  prometheus:
  grafana:
