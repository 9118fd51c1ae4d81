name: Set up
description: Installs the packages, and tells Nx which commits to compare

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with: { node-version: 22, cache: npm }
    - run: npm ci --ignore-scripts --no-audit --no-fund
      shell: bash
    # On main the base is the last commit that passed, so a failed change is checked again.
    - uses: nrwl/nx-set-shas@v4
