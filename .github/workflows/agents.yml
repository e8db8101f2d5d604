name: Agents

# The agents change every week, so their guards are tried that often: in the versions that the docs name, and the newest.
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  play:
    strategy:
      fail-fast: false
      matrix:
        versions: [pinned, latest]
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Allow the namespace that keeps the agents offline
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci && npm run test:agents
        env:
          AGENT_VERSIONS: ${{ matrix.versions }}
