name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# Runs wait for each other, so that an older site never replaces a newer one.
concurrency: publish-${{ github.ref }}

jobs:
  build:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      # The address goes into the build: the offline copy would refuse a page that is changed later.
      - name: Ask for the site's address (needs Settings → Pages → Source → GitHub Actions)
        id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      - run: python scripts/publish.py
        env:
          VITE_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
      - name: Say where to play
        run: echo "Play at $ADDRESS" | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
