# docs/maintainers/publishing.md says what to set up first.
name: Publish

on:
  push:
    branches: [main]
    tags: ['v[0-9]*']
  workflow_dispatch:

permissions:
  contents: read

concurrency: publish-${{ github.ref }}

env:
  # As v1.1.0-beta.1.
  IS_PRERELEASE: ${{ contains(github.ref_name, '-') }}

jobs:
  # The only job that runs the project's dependencies, so it has no right to publish.
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - name: Check that the tag names the package's version
        if: github.ref_type == 'tag'
        run: |
          version=$(node --print 'require("./package.json").version')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
      - run: npm ci --ignore-scripts
      - name: Build and pack
        # npm accepts a package from a workflow only if it names that workflow's repository.
        run: |
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          mkdir release
          npm run build
          npm pack --ignore-scripts --pack-destination release
          cp site/tileplay.zip site/tileplay-wordpress.zip release
      - run: npm run test:node
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Make the release, with the zips and the package
        # An immutable release takes no file once it is public, so gh keeps it a draft until all are there.
        # A release that was made on GitHub's site is there before its tag starts this workflow.
        run: |
          files=(./*.zip ./*.tgz)
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" "${files[@]}" --clobber
          else
            gh release create "$GITHUB_REF_NAME" "${files[@]}" --verify-tag --generate-notes --prerelease="$IS_PRERELEASE"
          fi

  npm:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      # Its npm can publish without a stored token.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Publish the package
        # Only while no dist-tag is named does npm refuse to move `latest` back to a lower version.
        run: |
          if [[ $IS_PRERELEASE == true ]]; then
            npm publish ./*.tgz --tag next
          else
            npm publish ./*.tgz
          fi
