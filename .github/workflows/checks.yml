# This workflow is separate from publish.yml, so that no site waits for these checks.
name: All checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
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
      - name: Install the system libraries for Playwright's Firefox and WebKit
        run: |
          python -m pip install playwright==1.66.1
          python -m playwright install-deps firefox webkit
      - name: Allow the network namespace that the tests of several devices need
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: python scripts/check.py --all
