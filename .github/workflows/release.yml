name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - name: Install what the steps below need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git zip
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build and test everything
        env:
          # The desktop's Share then copies a link to the site.
          QUARTET_SITE: ${{ steps.pages.outputs.base_url }}/
        run: |
          if [ "$(./play --version)" != "quartet ${GITHUB_REF_NAME#v}" ]; then
            echo "The tag $GITHUB_REF_NAME is not the version in CMakeLists.txt." >&2
            exit 1
          fi
          .ci/run
      - name: Gather the downloads
        run: |
          mkdir downloads
          cp build/quartet-*-windows.zip build/quartet_*.deb downloads
          cd build/web
          zip -r "../../downloads/quartet-${GITHUB_REF_NAME#v}-web.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: downloads
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.site.outputs.page_url }}
    steps:
      - id: site
        uses: actions/deploy-pages@v4
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: downloads
      - name: Attach the downloads to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes downloads/*
