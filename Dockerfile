FROM debian:bookworm-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends gcc libc6-dev make cmake pkg-config \
        libmicrohttpd-dev libjansson-dev libyaml-dev \
        libb64-dev libcsv-dev libexpat1-dev libutf8proc-dev libzstd-dev zlib1g-dev
COPY . /src
RUN cmake -S /src -B /build -DBUILD_TESTING=OFF -DTILEWISE_LIBRARY=OFF \
    && cmake --build /build --parallel "$(nproc)" \
    && cmake --install /build --prefix /out --strip

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libmicrohttpd12 libjansson4 \
        libb64-0d libcsv3 libexpat1 libutf8proc2 libzstd1 zlib1g \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /out/bin/tilewise /usr/local/bin/tilewise
ENV TILEWISE_HOST=0.0.0.0 TILEWISE_PORT=8080
USER 10001:10001
EXPOSE 8080
# bash can speak TCP, which saves the image an HTTP client.
HEALTHCHECK --interval=10s --timeout=3s CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/$TILEWISE_PORT && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 OK' <&3"]
ENTRYPOINT ["tilewise"]
