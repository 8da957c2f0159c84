# Checks the town on every push and pull request, and marks what it finds on the recipes' lines.
#
# forge is installed from git. Before the first run, add a repository variable named FORGE_GIT_URL
# (Settings > Secrets and variables > Actions > Variables), or write the address below. It is the
# address that you cloned forge from, then @ and a tag or commit.
name: forge check

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      FORGE_GIT_URL: ${{ vars.FORGE_GIT_URL }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install forge
        run: |
          if [ -z "$FORGE_GIT_URL" ]; then
            echo "::error::Set the repository variable FORGE_GIT_URL to forge's git address."
            exit 1
          fi
          python -m pip install "git+${FORGE_GIT_URL#git+}"
      # No build first: the check proves that the committed out/ is current.
      - name: Check the town
        run: forge check --format github
