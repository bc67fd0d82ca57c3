# Three nodes on one PostgreSQL, behind HAProxy. docs/cluster.md has the command.
name: linefall-nodes

x-settings: &settings
  LINEFALL_DATABASE: postgresql://linefall@postgres/linefall
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
  # Only HAProxy can reach the nodes, which publish no port.
  LINEFALL_TRUSTED_PROXIES: 172.30.75.0/24
  LINEFALL_ADMIN_TOKEN: ${LINEFALL_ADMIN_TOKEN:-}
  LINEFALL_METRICS_TOKEN: ${LINEFALL_METRICS_TOKEN:-}
  LINEFALL_SERVER_PASSWORD: ${LINEFALL_SERVER_PASSWORD:-}

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Longer than drain_seconds.
  stop_grace_period: 150s
  restart: unless-stopped

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: linefall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=localhost, --username=linefall]
      interval: 2s
      retries: 30
    volumes:
      - data:/var/lib/postgresql/data
    restart: unless-stopped

  # A node keeps its address when it is replaced, so HAProxy need not look it up again.
  node1:
    <<: *node
    environment:
      <<: *settings
      LINEFALL_NODE_URL: ${FRONT_URL:?Set FRONT_URL, such as ws://play.example:7420}/node/1
    networks:
      default:
        ipv4_address: 172.30.75.101

  node2:
    <<: *node
    environment:
      <<: *settings
      LINEFALL_NODE_URL: ${FRONT_URL}/node/2
    networks:
      default:
        ipv4_address: 172.30.75.102

  node3:
    <<: *node
    environment:
      <<: *settings
      LINEFALL_NODE_URL: ${FRONT_URL}/node/3
    networks:
      default:
        ipv4_address: 172.30.75.103

  haproxy:
    image: haproxy:2.6
    environment:
      LINEFALL_FRONT: ":7420,:::7420"
      LINEFALL_NODE_1: 172.30.75.101:7420
      LINEFALL_NODE_2: 172.30.75.102:7420
      LINEFALL_NODE_3: 172.30.75.103:7420
    ports: ["7420:7420"]
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    restart: unless-stopped

networks:
  default:
    # Without this, Docker passes all IPv6 players on as one address. It needs Docker 27, or
    # "ip6tables" in an older one's daemon.json.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.75.0/24
        - subnet: fd4c:4644:75::/64

volumes:
  data:
