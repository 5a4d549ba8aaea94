name: Test, and publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - uses: actions/cache@v6
        with:
          path: ~/.cache/fivefold
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.js', '*/package-lock.json') }}
      # The runner has Chrome and Firefox already.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb fonts-noto-cjk
      - name: Test
        run: scripts/test
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build, for the address of Pages unless the settings give another
        run: SITE_URL=$(jq -r '.address | select(. != "") // env.PAGES_URL' www/site.json) scripts/build
        env:
          PAGES_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
