# Checks and builds only the projects that a change can affect, as Nx's graph says.
name: Affected

on:
  pull_request:
  push:
    branches: [main]

permissions:
  actions: read
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: ./.github/actions/set-up

      - run: npx nx format:check
      - run: npm run unused
      - run: npx nx affected --targets=typecheck,build
      # One run for them all, since ESLint loads the whole workspace's types each time.
      - run: node tools/workspace/lint-affected.mjs

      - name: Install the programs that tests need
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq postgresql redis-server poppler-utils ffmpeg
      - run: npx nx affected --target=test --parallel=1

      # These use the whole site, so a change to any part of it builds the rest too.
      - name: Run the browser tests
        run: npx nx affected --target=e2e
        env:
          CHROMIUM_PATH: /usr/bin/google-chrome
      - if: failure()
        uses: actions/upload-artifact@v4
        with: { name: test-results, path: test-results, if-no-files-found: ignore }

  images:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      # Compose reads its settings even to build. None of them enters an image.
      PUBLIC_URL: https://course.example.com
    steps:
      - uses: actions/checkout@v5
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: ./.github/actions/set-up

      - run: deploy/make-settings.sh compose
      - run: npx nx affected --target=image --parallel=1
