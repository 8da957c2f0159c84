# Checks the town on every push and pull request, and marks what it finds on the recipes' lines.
# GitHub runs this file only from .github/workflows/ at the root of the repository.
name: forge check

on: [push, pull_request]

permissions:
  contents: read

env:
  # The folder with recipes/ and town/, from the root of the repository.
  PROJECT: %project
  # Where pip installs forge from: the https:// address of its git repository, then @ and a tag or
  # commit. An SSH address does not work. It stands here, and not in a repository variable, since
  # pull requests from forks get none.
  FORGE_GIT_URL: %source

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install forge
        run: |
          case "${FORGE_GIT_URL#git+}" in
            https://* | http://*) python -m pip install "git+${FORGE_GIT_URL#git+}" ;;
            *)
              echo "::error::In this workflow, set FORGE_GIT_URL to forge's https:// git address."
              exit 1
              ;;
          esac
      # No build first: the check proves that the committed out/ is current.
      - name: Check the town
        run: forge check "./$PROJECT" --format github
