# Boots a real Paper server with the plugin, and plays the cases of tests/live on it, the self-test among them.
# This workflow has been linted, and has not been run. See docs/live.md.
name: Paper

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The client speaks the protocol of 26.1, and not that of 26.2.
  PAPER_VERSION: 26.1.2
  SERVER: target/paper

jobs:
  play:
    if: vars.ACCEPT_MINECRAFT_EULA == 'true' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - name: Ask for the owner's decision on the EULA
        if: vars.ACCEPT_MINECRAFT_EULA != 'true'
        run: |
          echo "::error::Read https://aka.ms/MinecraftEULA. To accept it, set the repository variable ACCEPT_MINECRAFT_EULA to true."
          exit 1
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: gradle
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask jar
      - run: npm ci --ignore-scripts --no-audit --no-fund
        working-directory: tests/live
      - run: npm ci --ignore-scripts --no-audit --no-fund
        working-directory: web

      - name: Download the newest stable build of Paper
        shell: bash
        run: |
          rm -rf "$SERVER"
          mkdir -p "$SERVER"
          agent="PetMind ($GITHUB_SERVER_URL/$GITHUB_REPOSITORY)"
          get() { curl --fail --silent --show-error --location --retry 3 --user-agent "$agent" "$@"; }
          download=$(get "https://fill.papermc.io/v3/projects/paper/versions/$PAPER_VERSION/builds" |
            jq 'map(select(.channel == "STABLE"))[0].downloads["server:default"] // error("no stable build")')
          get --output "$SERVER/paper.jar" "$(jq --raw-output .url <<<"$download")"
          sha256sum --check <<<"$(jq --raw-output .checksums.sha256 <<<"$download")  $SERVER/paper.jar"

      - name: Set the server up
        env:
          EULA: ${{ vars.ACCEPT_MINECRAFT_EULA }}
        run: |
          mkdir -p "$SERVER/plugins/bStats"
          cp target/PetMind-*.jar "$SERVER/plugins/"
          cd "$SERVER"
          echo "eula=$EULA" > eula.txt
          echo 'enabled: false' > plugins/bStats/config.yml
          # The client hangs in the air while it builds.
          cat > server.properties <<'END'
          server-ip=127.0.0.1
          online-mode=false
          enforce-secure-profile=false
          allow-flight=true
          difficulty=peaceful
          level-type=minecraft:flat
          generate-structures=false
          view-distance=4
          simulation-distance=4
          END

      - name: Run the self-test and the course
        run: >-
          node tests/live/run.js --pace real-time --folder "$SERVER" --
          java -Xmx2g --enable-native-access=ALL-UNNAMED -jar paper.jar --nogui
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: paper-console
          path: ${{ env.SERVER }}/console.log
          if-no-files-found: ignore
