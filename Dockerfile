ARG BASE_IMAGE=python:3.13-slim
FROM ${BASE_IMAGE}

# .dockerignore lets in only what the package is built from, and so never .env.
COPY . /src
RUN python -m pip install --no-cache-dir -c /src/constraints.txt /src \
    && useradd --uid 1000 recre \
    && install -d -o recre /data

USER recre
WORKDIR /data
ENV DATABASE_PATH=/data/recre.sqlite3
VOLUME /data
HEALTHCHECK --interval=1m --start-period=2m CMD ["recre", "status"]
ENTRYPOINT ["recre"]
CMD ["--unattended"]
