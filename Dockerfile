FROM swift:6.3-bookworm AS build
WORKDIR /src
COPY Deploy/install-packages Deploy/packages.txt Deploy/
RUN Deploy/install-packages build
COPY Makefile Package.swift openapi.yaml ./
COPY Sources Sources
COPY Examples Examples
# SwiftPM wants every target's folder, also those that it does not build.
COPY Tests Tests
RUN make build && install --strip .build/release/framewright /usr/local/bin/

FROM debian:bookworm-slim
RUN --mount=source=Deploy,target=/deploy \
    /deploy/install-packages image run && rm -rf /var/lib/apt/lists/*
COPY --from=build /usr/local/bin/framewright /usr/local/bin/
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
ENV FRAMEWRIGHT_HOST=0.0.0.0 PORT=8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s \
    CMD ["sh", "-c", "curl --fail --silent --noproxy '*' http://127.0.0.1:$PORT/healthz"]
ENTRYPOINT ["framewright"]
CMD ["serve"]
