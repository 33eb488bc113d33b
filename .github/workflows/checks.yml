name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: bash .ci/run
        env:
          CHROMIUM: google-chrome
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
