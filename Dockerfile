# One image for each part of Foothold. The target is the kind of part, and PART is its name:
#   docker build --target service --build-arg PART=billing --tag foothold/billing .

FROM node:22-trixie-slim AS manifest
WORKDIR /foothold
COPY package.json package-lock.json .npmrc ./

FROM manifest AS server-packages
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM manifest AS source
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .

FROM source AS build
ARG PART
RUN npx nx build $PART

FROM source AS app-host-build
RUN npx nx build app-host

# Every image below shares this layer, so a host stores the packages once.
FROM node:22-trixie-slim AS runtime
WORKDIR /foothold
ENV NODE_ENV=production MODE=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
RUN install -d -o 1000 -g 1000 /data
COPY --from=server-packages /foothold/node_modules node_modules

FROM runtime AS runtime-with-ffmpeg
RUN apt-get update \
  && apt-get install -y --no-install-recommends ffmpeg \
  && rm -rf /var/lib/apt/lists/*

# gateway, auth, billing or certificates
FROM runtime AS service
ARG PART
COPY --from=build /foothold/dist/services/$PART service
USER 1000:1000
ENTRYPOINT ["node", "service/main.js"]

FROM runtime-with-ffmpeg AS course
COPY content content
COPY --from=build /foothold/dist/services/course service
USER 1000:1000
ENTRYPOINT ["node", "service/main.js"]

# shell, marketing, learn or admin
FROM runtime AS app
ARG PART
ENV APP=$PART
COPY --from=app-host-build /foothold/dist/tools/app-host app-host
COPY --from=build /foothold/dist/apps/$PART dist/apps/$PART
USER 1000:1000
ENTRYPOINT ["sh", "-c", "exec node app-host/main.js $APP"]

# Caddy's own image runs as root.
FROM caddy:2-alpine AS proxy
RUN chown -R 1000:1000 /data /config
COPY deploy/Caddyfile /etc/caddy/Caddyfile
USER 1000:1000

# The `foothold` command, for doctor, admin, backup and restore. Its PART is cli.
FROM runtime-with-ffmpeg AS cli
COPY content content
COPY --from=build /foothold/dist/tools/cli dist/tools/cli
COPY --chmod=755 deploy/foothold.sh /usr/local/bin/foothold
USER 1000:1000
ENTRYPOINT ["foothold"]
