# In a checkout, run scripts/package first. Then: docker compose up --detach --build
services:
  tictactoe:
    build:
      context: .
      dockerfile: Containerfile
    # Docker opens a port past the firewall, so only this machine gets it unless you set TICTACTOE_PUBLISH=0.0.0.0.
    ports:
      - "${TICTACTOE_PUBLISH:-127.0.0.1}:${TICTACTOE_PORT:-3000}:3000"
    volumes:
      - data:/data
    # Each is taken from your shell or from a file .env here, and may be left unset.
    environment:
      - TICTACTOE_DATABASE=${TICTACTOE_DATABASE:-/data/tictactoe.db}
      - TICTACTOE_PUBLIC_URL
      # A proxy on this machine arrives from the gateway of the network below.
      - TICTACTOE_TRUSTED_PROXY=${TICTACTOE_TRUSTED_PROXY:-172.31.250.1}
      - TICTACTOE_METRICS_FROM
      - TICTACTOE_NO_RATE_LIMITS
      - TICTACTOE_DAILY_ALLOWANCE
      - TICTACTOE_KEEP_DAYS
      - TICTACTOE_CLAIM_AFTER
      - TICTACTOE_NO_QUICK_MATCH
      - TICTACTOE_GENERATED_NAMES
      - TICTACTOE_LOG_LEVEL
    read_only: true
    cap_drop:
      - ALL
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.31.250.0/24
          gateway: 172.31.250.1

volumes:
  # Named outright, so that an archive unpacked into another folder finds the same games.
  data:
    name: tictactoe-data
