# shellcheck shell=bash
# Sourced by every script: moves to the checkout's root, and defines how each missing tool is installed.
# Tools go into the user's cache. Only the browsers come from the system's packages.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TRUNK=0.21.14
NODE=22.22.3
ACTIONLINT=1.7.12
SHELLCHECK=0.11.0

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/jamaica-tools
export PATH=$PWD/node_modules/.bin:$TOOLS/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

step() { printf '\n== %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }
has_version() { has "$1" && [[ $("$1" --version) == *"$2"* ]]; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# expose FOLDER PROGRAM...: puts only these programs of an installed package on PATH.
expose() {
  local folder=$1 program
  shift
  mkdir -p "$TOOLS/bin"
  for program; do ln -sf "$folder/$program" "$TOOLS/bin/"; done
  hash -r
}

# from_conda PACKAGE VERSION PROGRAM...
from_conda() {
  local folder=$TOOLS/$1-$2
  micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$1=$2"
  expose "$folder/bin" "${@:3}"
}

# from_cargo CRATE VERSION PROGRAM [OPTION...]
from_cargo() {
  cargo install "$1" --version "$2" --bin "$3" --root "$TOOLS" --force "${@:4}"
  hash -r
}

# from_release URL FOLDER PROGRAM...: FOLDER is where the programs are in the makers' archive.
from_release() {
  local folder=$TOOLS/${1##*/}.unpacked
  mkdir -p "$folder"
  curl --fail --silent --show-error --location "$1" | tar -xzf - -C "$folder"
  expose "$folder/$2" "${@:3}"
}

# platform SEPARATOR INTEL ARM: this system, in the words of a release's file name.
platform() {
  local processor=$3
  [[ $(uname -m) != x86_64 ]] || processor=$2
  echo "$(uname -s | tr '[:upper:]' '[:lower:]')$1$processor"
}

need_rust() {
  has cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."
  [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] && return
  has rustup || fail "Install Rust's standard library for wasm32-unknown-unknown, or get Rust from https://rustup.rs."
  rustup target add wasm32-unknown-unknown
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy
}

need_trunk() {
  has_version trunk $TRUNK && return
  step "Installing trunk $TRUNK"
  if has micromamba; then from_conda trunk $TRUNK trunk; else from_cargo trunk $TRUNK trunk --locked; fi
}

need_wasm_bindgen() {
  local version
  version=$(cargo pkgid wasm-bindgen)
  version=${version##*@}
  has_version wasm-bindgen "$version" && return
  step "Installing wasm-bindgen $version, which takes a few minutes"
  from_cargo wasm-bindgen-cli "$version" wasm-bindgen
}

need_node() {
  local recent='const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)'
  has node && has npm && node -e "$recent" && return
  step "Installing Node.js $NODE"
  local name
  name=node-v$NODE-$(platform - x64 arm64)
  if has micromamba; then
    from_conda nodejs $NODE node npm
  else
    from_release "https://nodejs.org/dist/v$NODE/$name.tar.gz" "$name/bin" node npm
  fi
}

need_node_packages() {
  need_node
  cmp -s package-lock.json node_modules/.installed && return
  step "Installing the Node.js packages, wasm-opt among them"
  npm ci --ignore-scripts --no-audit --no-fund --loglevel error
  cp package-lock.json node_modules/.installed
}

need_actionlint() {
  has_version actionlint $ACTIONLINT && return
  step "Installing actionlint $ACTIONLINT"
  local releases=https://github.com/rhysd/actionlint/releases/download
  if has micromamba; then
    from_conda actionlint $ACTIONLINT actionlint
  else
    from_release "$releases/v$ACTIONLINT/actionlint_${ACTIONLINT}_$(platform _ amd64 arm64).tar.gz" . actionlint
  fi
}

need_shellcheck() {
  has_version shellcheck $SHELLCHECK && return
  step "Installing shellcheck $SHELLCHECK"
  local releases=https://github.com/koalaman/shellcheck/releases/download name=shellcheck-v$SHELLCHECK
  if has micromamba; then
    from_conda shellcheck $SHELLCHECK shellcheck
  else
    from_release "$releases/v$SHELLCHECK/$name.$(platform . x86_64 aarch64).tar.gz" $name shellcheck
  fi
}

# from_system PACKAGE...: by their names in Debian.
from_system() {
  (($#)) || return 0
  has apt-get || fail "Install these with your system's package manager (the names are Debian's): $*" \
    "If Chromium or Chrome is there under another name, set CHROMIUM to its path."
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null || fail "Some packages need an administrator. Run this, then try again:" \
      "  sudo apt-get update && sudo apt-get install $*"
    as_root=(sudo "${as_root[@]}")
  fi
  step "Installing $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@"
}

need_browsers() {
  local missing=()
  # Debian's headless shell opens a page twice as fast as the full browser, which will do elsewhere.
  if [[ -z ${CHROMIUM:-} ]] && ! has chromium-headless-shell; then
    if ((EUID == 0)) && grep -qs '^ID=debian' /etc/os-release; then
      missing+=(chromium-headless-shell)
    elif ! has chromium; then
      missing+=(chromium)
    fi
  fi
  # A Mac has Palatino, and no build of WebKitGTK.
  if [[ $(uname -s) == Linux ]]; then
    has WebKitWebDriver || missing+=(webkit2gtk-driver)
    { has xvfb-run && has xauth; } || missing+=(xvfb xauth)
    { has fc-list && [[ -n $(fc-list P052) ]]; } || missing+=(fontconfig fonts-urw-base35)
  fi
  from_system ${missing[@]+"${missing[@]}"}
}
