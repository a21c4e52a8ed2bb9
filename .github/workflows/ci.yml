name: Test and bundle

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: |
          sudo "$(command -v python)" -B packaging/bootstrap.py system eslint binutils xvfb x11-xserver-utils default-jdk-headless mono-mcs fonts-wqy-microhei
          .ci/run
      - if: runner.os != 'Linux'
        run: python packaging/bootstrap.py test

  bundle-linux:
    runs-on: ubuntu-latest
    # A bundle runs only where the C library is at least as new as where it was built.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - run: python3 packaging/bootstrap.py installs
      - run: python3 packaging/bootstrap.py bundle
      - run: python3 packaging/bootstrap.py smoke
      - name: Install the package, use it and remove it
        run: |
          apt-get install -y ./dist/*.deb
          python3 packaging/bootstrap.py smoke /usr/bin/magic-squares
          apt-get purge -y magic-squares
          test ! -e /usr/lib/magic-squares
      - uses: actions/upload-artifact@v4
        with:
          name: magic-squares-Linux
          path: |
            dist/*.tar.gz
            dist/*.deb
          if-no-files-found: error

  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Sign a release, if the repository has a certificate
        if: runner.os == 'Windows' && github.ref_type == 'tag'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIMESTAMPS: ${{ vars.TIMESTAMP_URL }}
        run: |
          if (-not $env:CERTIFICATE) { exit }
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $print = (Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password).Thumbprint
          $tool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
          $stamp = if ($env:TIMESTAMPS) { "/tr $env:TIMESTAMPS /td SHA256" }
          $tool.DirectoryName >> $env:GITHUB_PATH
          "MAGIC_SQUARES_SIGN=signtool sign /fd SHA256 /sha1 $print $stamp" >> $env:GITHUB_ENV
      - run: python packaging/bootstrap.py bundle
      - run: python packaging/bootstrap.py smoke
      - uses: actions/upload-artifact@v4
        with:
          name: magic-squares-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.exe
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag' && startsWith(github.ref_name, 'v')
    needs: [test, bundle-linux, bundle]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Publish the downloads, with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          version=${GITHUB_REF_NAME#v}
          ls magic-squares_"$version"_*.deb # The tag must be the program's own version.
          sha256sum magic-squares* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" magic-squares* SHA256SUMS --verify-tag \
            --title "Magic Squares $version" --notes "See docs/install.md for which file to take."
