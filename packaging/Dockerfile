# An image of folkboard-server. Build it from the repository's root:
#   docker build --file packaging/Dockerfile --tag folkboard-server .
# It carries the web page if dist/ has been built.
FROM rust:1-bookworm AS build
WORKDIR /folkboard
COPY . .
RUN cargo build --locked --release --no-default-features --features server --bin folkboard-server \
    && mkdir -p dist

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 folkboard && install -d -o folkboard -m 700 /data
COPY --from=build /folkboard/target/release/folkboard-server /opt/folkboard/
COPY --from=build /folkboard/dist /opt/folkboard/site
USER 10001
ENV FOLKBOARD_HOME=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/opt/folkboard/folkboard-server", "--listen", "0.0.0.0:8080"]
