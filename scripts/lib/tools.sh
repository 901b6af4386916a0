# shellcheck shell=bash
# Sourced by every script: moves to the checkout's root, and defines how each missing tool is installed.
# Tools go into the user's cache, but for the system's packages. docs/development.md lists them.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

NODE=22.22.3
TRUNK=0.21.14
BINARYEN=121
ACTIONLINT=1.7.12

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/jamaica-tools
export PATH=$PWD/node_modules/.bin:$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

step() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
has_version() { has "$1" && [[ $("$1" --version) == *"$2"* ]]; }
fetch() { curl --fail --silent --show-error --location "$@"; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# expose PROGRAM...: puts only these programs of an installed package on PATH.
expose() {
  mkdir -p "$TOOLS/bin"
  ln -sf "$@" "$TOOLS/bin/"
  hash -r
}

# unpack URL SHA256 FOLDER
unpack() {
  local archive=$3/download.tar.gz digest
  mkdir -p "$3"
  fetch --output "$archive" "$1"
  if has sha256sum; then digest=$(sha256sum <"$archive"); else digest=$(shasum -a 256 <"$archive"); fi
  [[ ${digest%% *} == "$2" ]] || fail "$1 is not the file that was expected." "Its SHA-256 is ${digest%% *}, not $2."
  tar -xzf "$archive" -C "$3"
  rm "$archive"
}

# release PROGRAM: the name of its makers' archive for this system, and that archive's SHA-256.
release() {
  case "$1 $(uname -sm)" in
  "trunk Linux x86_64") echo x86_64-unknown-linux-gnu f2b4680cd239693a646a2795e4633c625328d7b2a044fbe749fa3a2fe9e7036b ;;
  "trunk Linux aarch64") echo aarch64-unknown-linux-gnu b1d8e60e454f7fc182d9a4d95d1506ffbae947d8ba90f8f6f02da93b60f980f9 ;;
  "trunk Darwin x86_64") echo x86_64-apple-darwin f1ba0e3bbe24e0ae219c6d22c33e24e2825c1608dd27c2556e323495110f1a95 ;;
  "trunk Darwin arm64") echo aarch64-apple-darwin 764e299dd50d89442a4e96a236349f57961984b701e74d3dbdb39cd1c9f5101e ;;
  "binaryen Linux x86_64") echo x86_64-linux c90e0e295e8f8484ba5b47da92f26e5d1d18db6cd2fcc0c5cc265a5a73609f17 ;;
  "binaryen Linux aarch64") echo aarch64-linux ec0224a9430061d8fe6f67a2c3b065d83df8a752fd5225b46eb268338c4f5242 ;;
  "binaryen Darwin x86_64") echo x86_64-macos 282ce09c99c464e238bc593ad37b2e2e1095240a1f36b4fa0ca17d787289e04c ;;
  "binaryen Darwin arm64") echo arm64-macos c6d71c0011aa5bed2ad3f6dc78ebad579b6477b11da73a728ae4bfd8ddd5d60d ;;
  "actionlint Linux x86_64") echo linux_amd64 8aca8db96f1b94770f1b0d72b6dddcb1ebb8123cb3712530b08cc387b349a3d8 ;;
  "actionlint Linux aarch64") echo linux_arm64 325e971b6ba9bfa504672e29be93c24981eeb1c07576d730e9f7c8805afff0c6 ;;
  "actionlint Darwin x86_64") echo darwin_amd64 5b44c3bc2255115c9b69e30efc0fecdf498fdb63c5d58e17084fd5f16324c644 ;;
  "actionlint Darwin arm64") echo darwin_arm64 aba9ced2dee8d27fecca3dc7feb1a7f9a52caefa1eb46f3271ea66b6e0e6953f ;;
  *) fail "Install $1 yourself: no build of it is known for $(uname -sm)." ;;
  esac
}

# need_release PACKAGE VERSION URL PROGRAM: URL is what comes before the archive's name.
need_release() {
  has_version "$4" "$2" && return
  step "Installing $1 $2"
  local folder=$TOOLS/$1-$2 archive
  # For networks that reach package registries and not GitHub. micromamba checks what it downloads.
  if has micromamba; then
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$1=$2"
  else
    archive=$(release "$1")
    unpack "$3${archive% *}.tar.gz" "${archive#* }" "$folder"
  fi
  expose "$(find "$folder" -type f -name "$4" -perm -u+x | head -n 1)"
}

# need_packages PACKAGE...: by their names in Debian.
need_packages() {
  (($#)) || return 0
  has apt-get || fail "Install these with your system's package manager (the names are Debian's): $*" \
    "If a browser is there under another name, set CHROMIUM or FIREFOX to its path."
  ((EUID == 0)) || fail "Some packages need an administrator. Run this, then try again:" \
    "  sudo apt-get update && sudo apt-get install $*"
  step "Installing $*"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@"
}

need_node() {
  local recent='const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)'
  has node && has npm && node -e "$recent" && return
  step "Installing Node.js $NODE"
  local releases=https://nodejs.org/dist/v$NODE name digest
  name=node-v$NODE-$(uname -sm | tr '[:upper:] ' '[:lower:]-' | sed 's/x86_64/x64/; s/aarch64/arm64/')
  digest=$(fetch "$releases/SHASUMS256.txt" | grep -F " $name.tar.gz") || fail "Install Node.js 20.19 or later."
  unpack "$releases/$name.tar.gz" "${digest%% *}" "$TOOLS"
  expose "$TOOLS/$name"/bin/{node,npm}
}

need_node_packages() {
  need_node
  cmp -s package-lock.json node_modules/.installed && return
  step "Installing the Node.js packages"
  npm ci --ignore-scripts --no-audit --no-fund --loglevel error
  cp package-lock.json node_modules/.installed
}

need_rust() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
  has rustup || fail "Install Rust's standard library for wasm32-unknown-unknown, or get Rust from https://rustup.rs."
  rustup target add wasm32-unknown-unknown
}

need_wasm_bindgen() {
  local version
  version=$(cargo pkgid wasm-bindgen)
  version=${version##*@}
  has_version wasm-bindgen "$version" && return
  step "Installing wasm-bindgen $version, which takes a few minutes"
  cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$TOOLS" --force
  hash -r
}

need_build_tools() {
  need_rust
  # Sass and MQTT.js are among these.
  need_node_packages
  need_release trunk $TRUNK https://github.com/trunk-rs/trunk/releases/download/v$TRUNK/trunk- trunk
  need_release binaryen $BINARYEN \
    https://github.com/WebAssembly/binaryen/releases/download/version_$BINARYEN/binaryen-version_$BINARYEN- \
    wasm-opt
  cargo fetch --locked
  need_wasm_bindgen
}

# Names the packages that the benchmarks need and the system lacks.
missing_for_chromium() {
  # Debian's headless shell opens a page twice as fast as the full browser, which will do elsewhere.
  if [[ -z ${CHROMIUM:-} ]] && ! has chromium-headless-shell; then
    if ((EUID == 0)) && grep -qs '^ID=debian' /etc/os-release; then
      echo chromium-headless-shell
    elif ! has chromium; then
      echo chromium
    fi
  fi
  # A Mac has Palatino.
  [[ $(uname -s) != Linux ]] || { has fc-list && [[ -n $(fc-list P052) ]]; } || echo fontconfig fonts-urw-base35
}

missing_for_browser_tests() {
  missing_for_chromium
  [[ -n ${FIREFOX:-} ]] || has firefox || has firefox-esr || echo firefox-esr
  # Debian puts it in a folder that is only on root's PATH.
  has mosquitto || [[ -x /usr/sbin/mosquitto ]] || echo mosquitto
  if [[ $(uname -s) == Linux ]]; then
    has WebKitWebDriver || echo webkit2gtk-driver
    { has xvfb-run && has xauth; } || echo xvfb xauth
  fi
}

need_chromium() {
  # shellcheck disable=SC2046 # Each word is a package.
  need_packages $(missing_for_chromium)
}

need_browsers() {
  # shellcheck disable=SC2046 # Each word is a package.
  need_packages $(missing_for_browser_tests)
}

need_linters() {
  has shellcheck || need_packages shellcheck
  need_rust
  need_node_packages
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy
  need_release actionlint $ACTIONLINT \
    "https://github.com/rhysd/actionlint/releases/download/v$ACTIONLINT/actionlint_${ACTIONLINT}_" actionlint
}
