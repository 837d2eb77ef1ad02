# Three replicas behind HAProxy, on http://localhost:8080:
#   docker compose -f examples/deploy/compose.yaml up --build
services:
  tilewise:
    build: ../..
    environment:
      TILEWISE_SHUTDOWN_TIMEOUT_MS: '31000' # the longest search can finish
    stop_grace_period: 35s
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    deploy:
      replicas: 3
      resources:
        limits:
          cpus: '2' # also sets the number of workers
          memory: 2G

  proxy:
    image: haproxy:lts
    depends_on: [tilewise]
    ports: ['8080:8080']
    volumes: ['./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro']
    environment:
      LISTEN: ':8080'
      REPLICAS: tilewise:8080
      DNS: 127.0.0.11:53 # Docker's, which gives an address for each replica
    restart: unless-stopped
