# From the top of the repository: docker build --file deploy/Dockerfile --tag linefall .
FROM debian:12-slim AS build
COPY . /linefall
WORKDIR /linefall
RUN ./run server --version && ./run cli --version && ./run bot --version

FROM debian:12-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates libfmt9 libpq5 libprotobuf32 \
        libprometheus-cpp-core1.0 libspdlog1.10 libsqlite3-0 libssl3 libtomlplusplus3 \
        libutf8proc2 libboost-url1.81.0 libicu72 libsodium23 libqrcodegen1 \
    && rm -rf /var/lib/apt/lists/* \
    && install --directory --owner 7420 --mode 700 /data
COPY --from=build /linefall/build/release/bin/ /usr/local/bin/
USER 7420
ENV LINEFALL_DATA_DIR=/data
# Huge pages for the heap save CPU when there are many players.
ENV GLIBC_TUNABLES=glibc.malloc.hugetlb=1
VOLUME /data
EXPOSE 7420
ENTRYPOINT ["linefall-server"]
