name: Check and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, so that an older site never replaces a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: web/package-lock.json
      # The build needs it: the offline copy would refuse a page that was changed afterwards.
      - name: Ask for the site's address, for link previews
        id: pages
        if: github.ref == 'refs/heads/main'
        continue-on-error: true # the checks also run where Pages is not set up
        uses: actions/configure-pages@v6
      - name: Allow the network namespace that the tests of several devices need
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Build dist/site and check it
        run: python scripts/check.py --all
        env:
          VITE_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/configure-pages@v6
      - id: deploy
        uses: actions/deploy-pages@v5
      - name: Say where to play
        run: echo "Play at $ADDRESS" | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
