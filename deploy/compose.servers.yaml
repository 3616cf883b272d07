# NATS, Postgres and Redis for `cardroom start` on a machine that has Docker and not the programs.
# The launcher runs each as a project of its own, and gives it a folder, a port and a password.

x-server: &server
  network_mode: bridge
  # The user's own ids, so that the data folder stays theirs.
  user: ${SERVER_USER:?}
  volumes:
    - type: bind
      source: ${SERVER_FOLDER:?}
      target: /cardroom
  logging:
    driver: local

services:
  nats:
    <<: *server
    image: nats:2.15-alpine
    command: [--config, /cardroom/nats.conf]
    ports: ['127.0.0.1:${SERVER_PORT:?}:4222']

  postgres:
    <<: *server
    image: postgres:17
    command: [-c, max_connections=200, -c, jit=off, -c, log_checkpoints=off]
    environment:
      PGDATA: /cardroom/data
      POSTGRES_USER: cardroom
      POSTGRES_PASSWORD: ${SERVER_PASSWORD:?}
    ports: ['127.0.0.1:${SERVER_PORT:?}:5432']

  redis:
    <<: *server
    image: redis:7.2-alpine
    # Past the image's own entry point, which would become a user that cannot read the settings.
    entrypoint: [redis-server, /cardroom/redis.conf]
    ports: ['127.0.0.1:${SERVER_PORT:?}:6379']
