# docker compose --file Deploy/compose.yaml up --build
name: framewright

services:
  framewright:
    build: ..
    image: framewright
    ports:
      - "127.0.0.1:8080:8080"
    environment:
      FRAMEWRIGHT_MOUNT: app=/layouts
      # The port is on the host's loopback, where a web page must not reach it under a name of its own.
      FRAMEWRIGHT_ALLOW_HOST: localhost
    volumes:
      - "${LAYOUTS:-../Examples}:/layouts:ro"
    restart: unless-stopped
    # Longer than the server takes to drain.
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
