# The production shape. Settings come from a file named .env beside this one: see docs/deploying.md.

x-belfry: &belfry
  build: .
  init: true
  restart: unless-stopped
  # A worker takes up to 25 seconds to finish what it is sending.
  stop_grace_period: 30s
  depends_on:
    postgres:
      condition: service_healthy
  env_file: .env
  volumes:
    - data:/data
  environment:
    DATABASE_URL: postgres://belfry@postgres/belfry
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    BELFRY_SECRET_KEY: ${BELFRY_SECRET_KEY:?set it in .env}
    BELFRY_PUBLIC_URL: ${BELFRY_PUBLIC_URL:?set it in .env}
    # Inside the container; the app's `ports` says where the host offers it.
    BELFRY_HOST: 0.0.0.0
    BELFRY_PORT: '4000'

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=300, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: belfry
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server opens only once its first set-up is over.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=belfry]
      interval: 2s
      retries: 60

  app:
    <<: *belfry
    command: [start, --role, api]
    ports:
      - 127.0.0.1:${BELFRY_PORT:-4000}:4000
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:4000/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"
      interval: 10s
      start_period: 30s

  worker:
    <<: *belfry
    command: [start, --role, worker]

volumes:
  data:
  postgres:
