# One server and PostgreSQL, at http://localhost:8080:  docker compose up
# The same, at https://HOST_NAME:                       docker compose --profile https up
# A cluster of three, at http://localhost:8090:         docker compose --profile cluster up proxy
#
# Set POSTGRES_PASSWORD in .env before the first start, and HOST_NAME for HTTPS. A single server and a
# cluster can't share a database, so each has its own.
name: kingsboard

x-postgres: &postgres
  image: postgres:17
  restart: unless-stopped
  environment:
    POSTGRES_USER: kingsboard
    POSTGRES_PASSWORD: &password ${POSTGRES_PASSWORD:-kingsboard}
  healthcheck:
    # Over TCP, since the image's first start runs a temporary server on the Unix socket.
    test: [CMD, pg_isready, --host, 127.0.0.1, --username, kingsboard]
    interval: 2s
    retries: 30

x-node: &node
  build: .
  profiles: [cluster]
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://kingsboard@cluster-postgres/kingsboard
    PGPASSWORD: *password
    KINGSBOARD_NATS: nats://nats:4222
    KINGSBOARD_TRUSTED_PROXIES: 172.29.80.10
    # A name with no value is taken from .env, or stays unset.
    KINGSBOARD_CLOSED:
    KINGSBOARD_CHAT:
  depends_on:
    cluster-postgres: { condition: service_healthy }
    nats: { condition: service_started }

services:
  server:
    build: .
    restart: unless-stopped
    # With a host name, others must come through Caddy.
    ports: ["${HOST_NAME:+127.0.0.1:}8080:8080"]
    environment:
      - DATABASE_URL=postgres://kingsboard@postgres/kingsboard
      # Apart from the URL, so that it may hold any character.
      - PGPASSWORD=${POSTGRES_PASSWORD:-kingsboard}
      - KINGSBOARD_TRUSTED_PROXIES=${KINGSBOARD_TRUSTED_PROXIES:-172.29.81.10}
      - KINGSBOARD_PUBLIC_URL${HOST_NAME:+=https://$HOST_NAME}
      - KINGSBOARD_CLOSED
      - KINGSBOARD_CHAT
    networks: [default, https]
    depends_on:
      postgres: { condition: service_healthy }

  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      HOST_NAME: ${HOST_NAME:-localhost}
      UPSTREAM: server:8080
    # The volume keeps the certificates, of which an authority gives only a few each week.
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks: { https: { ipv4_address: 172.29.81.10 } }
    depends_on: [server]

  postgres:
    <<: *postgres
    volumes: ["postgres:/var/lib/postgresql/data"]

  cluster-postgres:
    <<: *postgres
    profiles: [cluster]
    volumes: ["cluster-postgres:/var/lib/postgresql/data"]
    networks: [cluster]

  nats:
    image: nats:2
    profiles: [cluster]
    restart: unless-stopped
    networks: [cluster]

  # nginx looks a name up only once, so a node keeps its address when it is replaced.
  node1:
    <<: *node
    networks: { cluster: { ipv4_address: 172.29.80.11 } }
  node2:
    <<: *node
    networks: { cluster: { ipv4_address: 172.29.80.12 } }
  node3:
    <<: *node
    networks: { cluster: { ipv4_address: 172.29.80.13 } }

  proxy:
    image: nginx:stable
    profiles: [cluster]
    restart: unless-stopped
    ports: ["8090:8080"]
    volumes: ["./deploy/cluster.nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks: { cluster: { ipv4_address: 172.29.80.10 } }
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }
      node3: { condition: service_healthy }

networks:
  https:
    ipam:
      config:
        - subnet: 172.29.81.0/24
          ip_range: 172.29.81.128/25
  cluster:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25

volumes:
  caddy:
  postgres:
  cluster-postgres:
