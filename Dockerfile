FROM --platform=$BUILDPLATFORM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -q -Dmaven.test.skip=true package \
 && mkdir /release \
 && tar -xzf target/fleetwatch-*.tar.gz -C /release --strip-components=1 --no-same-owner

FROM eclipse-temurin:17-jre
COPY --from=build /release /opt/fleetwatch
# Exec plugins go in /opt/plugins, and keep their caches under HOME.
ENV PATH=/opt/fleetwatch/bin:/opt/plugins:$PATH HOME=/tmp
# The first run writes the launcher's class archive, which a read-only root could not take later.
RUN fleetwatch --version
USER 65532:65532
EXPOSE 8080
ENTRYPOINT ["fleetwatch"]
CMD ["serve", "--listen", "0.0.0.0:8080"]
