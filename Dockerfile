FROM rust:1.95-slim-trixie AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin kingsboard

FROM debian:trixie-slim
# The certificates are for TLS to PostgreSQL, NATS and push services, and curl is for the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin kingsboard \
    && install --directory --owner kingsboard --group kingsboard /data
COPY --from=build /source/target/release/kingsboard /usr/local/bin/kingsboard

# A number, so that an orchestrator can tell that it is not root.
USER 10001
WORKDIR /data
VOLUME /data
ENV KINGSBOARD_LISTEN=0.0.0.0:8080 \
    DATABASE_URL=sqlite:///data/kingsboard.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD curl --fail --silent --show-error --noproxy '*' "http://127.0.0.1:${KINGSBOARD_LISTEN##*:}/readyz" || exit 1
ENTRYPOINT ["kingsboard"]
CMD ["serve"]
