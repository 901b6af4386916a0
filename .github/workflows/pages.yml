name: Publish on GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    # Its image has Chromium, Firefox and shellcheck, and its archive has WebKit's driver under this name.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: actions/cache@v6
        with:
          path: ~/.cache/jamaica-tools
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
          restore-keys: tools-${{ runner.os }}-
      - run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends \
            webkit2gtk-driver xvfb xauth fontconfig fonts-urw-base35 mosquitto
      # It leaves the site that it has tested in dist/.
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
