# One image for every service and the cardroom command. From the repository's top:
#   docker build --file deploy/Dockerfile --tag cardroom .

FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc .gitignore nx.json tsconfig.json tsconfig.base.json LICENSE ./
COPY scripts/bundle.js scripts/
COPY proto proto
COPY libs libs
COPY services services
COPY deploy/local deploy/local
RUN npm ci --ignore-scripts
RUN npm run build
RUN npm ci --ignore-scripts --omit=dev \
  && rm -rf .nx proto libs/*/src services/*/src deploy/local/src
COPY deploy/image/cardroom bin/cardroom
# A copy made on Windows may have CRLF line ends, and no permission to run.
RUN tr -d '\r' < bin/cardroom > bin/lf && chmod 755 bin/lf && mv bin/lf bin/cardroom

FROM node:24-bookworm-slim
LABEL org.opencontainers.image.title=Cardroom org.opencontainers.image.licenses=MIT
# A volume that is mounted at one of these takes its folder's owner.
WORKDIR /archive
RUN chown 1000:1000 .
WORKDIR /backups
RUN chown 1000:1000 .
# The code stays root's, so a service cannot change it.
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH NODE_ENV=production CARDROOM_HOST=0.0.0.0 CARDROOM_PORT=3000 CARDROOM_METRICS_PORT=9464
USER 1000:1000
EXPOSE 3000 9464
ENTRYPOINT ["cardroom"]
CMD ["--help"]
