# The server behind Caddy: LINEFALL_DOMAIN=play.example docker compose up --detach
name: linefall

services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # Only Caddy can reach the server, which publishes no port.
      LINEFALL_TRUSTED_PROXIES: 172.30.74.0/24, fd4c:4644:74::/64
      LINEFALL_PUBLIC_URL: https://${LINEFALL_DOMAIN}
      LINEFALL_ADMIN_TOKEN: ${LINEFALL_ADMIN_TOKEN:-}
      LINEFALL_METRICS_TOKEN: ${LINEFALL_METRICS_TOKEN:-}
      LINEFALL_SERVER_PASSWORD: ${LINEFALL_SERVER_PASSWORD:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than drain_seconds.
    stop_grace_period: 150s
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      LINEFALL_DOMAIN: ${LINEFALL_DOMAIN:?Set LINEFALL_DOMAIN to this machine's name}
      LINEFALL_UPSTREAM: server:7420
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    # Without this, Docker passes all IPv6 players on as one address. It needs Docker 27, or
    # "ip6tables" in an older one's daemon.json.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.74.0/24
        - subnet: fd4c:4644:74::/64

volumes:
  data:
  certificates:
