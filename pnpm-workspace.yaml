packages:
  - server
  - admin
  - status-widget
  - prisma
  - e2e

# Their install scripts fetch or check native programs that Belfry never runs.
ignoredBuiltDependencies:
  - '@apollo/protobufjs'
  - '@prisma/engines'
  - esbuild
  - prisma
