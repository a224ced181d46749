# In a checkout, run scripts/package first. Then: docker compose up --detach --build
services:
  tictactoe:
    build:
      context: .
      dockerfile: Containerfile
    ports:
      - "3000:3000"
    volumes:
      - data:/data
    # Each is taken from your shell or from a file .env here, and may be left unset.
    environment:
      - TICTACTOE_DATABASE=${TICTACTOE_DATABASE:-/data/tictactoe.db}
      - TICTACTOE_PUBLIC_URL
      - TICTACTOE_TRUSTED_PROXY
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

volumes:
  # Named outright, so that an archive unpacked into another folder finds the same games.
  data:
    name: tictactoe-data
