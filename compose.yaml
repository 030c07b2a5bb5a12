services:
  crabcade:
    build: .
    restart: unless-stopped
    ports:
      # For a proxy on the same machine. To open it to the network, drop the address.
      - "127.0.0.1:8000:8000"
    env_file:
      - path: crabcade.env
        required: false
    volumes:
      - data:/data

volumes:
  data:
