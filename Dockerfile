FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build
# Keep only the packages that the server needs to run.
RUN rm -rf node_modules */node_modules \
  && npx --yes "$(node -p "require('./package.json').packageManager")" install --frozen-lockfile --prod --ignore-scripts --filter belfry

FROM node:24-slim
# For the text in uploaded SVG files.
RUN apt-get update && apt-get install -y --no-install-recommends fontconfig fonts-liberation && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app .
RUN ln -s /app/bin/belfry.js /usr/local/bin/belfry && install -d -o node -g node -m 700 /data
ENV BELFRY_HOST=0.0.0.0 BELFRY_DATA_DIR=/data
# On Node.js 24, bin/memory.js comes too late to keep the young generation small.
ENV NODE_OPTIONS=--max-semi-space-size=4
USER node
EXPOSE 4000
ENTRYPOINT ["belfry"]
CMD ["start"]
