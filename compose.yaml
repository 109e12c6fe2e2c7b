# The name is fixed, so that the same volume is found from a renamed or a new folder.
name: recre

services:
  recre:
    build:
      context: .
      args:
        BASE_IMAGE: ${BASE_IMAGE:-python:3.13-slim}
    env_file: .env
    environment:
      # Both are in the volume, whatever .env says.
      DATABASE_PATH: /data/recre.sqlite3
      BACKUP_PATH: /data/backups
    volumes:
      - data:/data
    # The image runs `recre --unattended`, which waits rather than exit on a wrong token.
    restart: unless-stopped
    logging:
      driver: local  # it drops old lines, so the log cannot fill the disk

volumes:
  data:
