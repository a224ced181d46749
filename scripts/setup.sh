# shellcheck shell=bash
# Sourced by the other scripts: finds each tool, or installs it, or says how to.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Outside the checkout, so that clones share it and `git clean` spares it.
readonly TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe"
readonly WASM=wasm32-unknown-unknown
# backend/build/wasm.rs compiles the page with the same flag, and says why.
readonly HIDE_HOME="--remap-path-prefix=$HOME=~"

has() { command -v "$1" >/dev/null; }
step() { printf '==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# within SECONDS COMMAND...: macOS has no `timeout`, and there the command just runs.
within() { if has timeout; then timeout "$@"; else "${@:2}"; fi; }

# from_conda NAME PROGRAM PACKAGE...: puts conda-forge's packages first on PATH.
from_conda() {
  local prefix="$TOOLS/$1"
  if [[ ! -x $prefix/bin/$2 ]]; then
    has micromamba || return 1
    step "Installing ${*:3} from conda-forge into $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:3}" >&2 || return 1
  fi
  PATH="$prefix/bin:$PATH"
}

# from_system DEBIAN_PACKAGE [HOMEBREW_PACKAGE]
from_system() {
  if has apt-get; then
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [[ $EUID -eq 0 ]] || as_root=(sudo "${as_root[@]}")
    step "Installing $1 with apt-get"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" apt-get install -qq --no-install-recommends "$1" >&2
  elif has brew; then
    brew install "${2:-$1}" >&2
  else
    return 1
  fi
}

# need PROGRAM [DEBIAN_PACKAGE [HOMEBREW_PACKAGE]]
need() { has "$1" || from_system "${2:-$1}" "${3:-$1}" || fail "install $1, then run this again"; }

has_target() { [[ -d $(rustc --print target-libdir --target "$1" 2>/dev/null) ]]; }

need_rust() {
  has cargo || fail "install Rust from https://rustup.rs, then run this again"
  need cc build-essential gcc
  has_target "$WASM" && return
  if [[ ! -x $TOOLS/rust/bin/cargo ]] && has rustup; then
    step "Adding Rust's wasm target"
    # Where conda-forge can stand in, a download that hangs is not worth a long wait.
    within "$(has micromamba && echo 90 || echo 900)" rustup target add "$WASM" >&2 && has_target "$WASM" && return
  fi
  # conda-forge's target fits only its own compiler, so both come from there.
  from_conda rust cargo rust=1.96 "rust-std-$WASM=1.96" && has_target "$WASM" && return
  fail "Rust's wasm target is missing: run 'rustup target add $WASM', or install it as you installed Rust"
}

# need_static_target TARGET: Rust's library for musl, and a C compiler for it.
need_static_target() {
  has_target "$1" || { has rustup && rustup target add "$1" >&2 && has_target "$1"; } ||
    fail "Rust's target $1 is missing: run 'rustup target add $1', or install it as you installed Rust"
  [[ $(rustc --print host-tuple) == "$1" ]] || need musl-gcc musl-tools
}

# build FLAG...: `cargo build`, with the page's wasm compiled beside it from the start. The build script
# would compile that too, but late and with its progress hidden.
build() {
  step "Compiling the server and the page, which takes some minutes the first time"
  # A pipeline runs both at once, and lets Ctrl-C reach both. The server has to wait for the page, so it gives way.
  build_wasm | nice cargo build --locked --target-dir target "$@"
}

build_wasm() (
  unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
  # One progress bar is enough.
  export CARGO_TERM_PROGRESS_WHEN=never
  local flags=(--target-dir target/page --config "target.$WASM.rustflags=[\"$HIDE_HOME\"]")
  cargo build-page "${flags[@]}" && cargo build-engine "${flags[@]}"
)

need_trunk() {
  PATH="$PATH:$TOOLS/cargo/bin"
  has trunk || from_conda trunk trunk trunk=0.21 || cargo install --locked --root "$TOOLS/cargo" trunk --version ^0.21
  # scripts/test runs trunk offline, which keeps its cargo from fetching too.
  cargo fetch --locked --quiet
  # It must match the library in the lock file exactly.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH="$TOOLS/wasm-bindgen-$version/bin:$PATH"
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --no-default-features --root "$TOOLS/wasm-bindgen-$version" \
      wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

need_chromium() {
  # The tests run much sooner in the shell than in the whole browser, but not every system has it.
  if [[ -z ${CHROMIUM:-} ]] && ! has chromium-headless-shell && has apt-get; then
    from_system chromium-headless-shell || true
  fi
  local candidate
  for candidate in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if CHROMIUM=$(command -v "$candidate"); then
      export CHROMIUM
      return
    fi
  done
  need chromium
}

need_firefox() {
  has firefox || need firefox-esr firefox-esr firefox
  # Debian does not package the driver.
  PATH="$PATH:$TOOLS/cargo/bin"
  has geckodriver || from_conda geckodriver geckodriver geckodriver=0.37 ||
    cargo install --locked --debug --root "$TOOLS/cargo" geckodriver --version ^0.37
}

need_webkit() {
  if [[ $OSTYPE != linux* ]]; then
    step "The tests in WebKit will be skipped: they need WebKitGTK, and so Linux"
    return
  fi
  need WebKitWebDriver webkit2gtk-driver
  # It cannot run without a display.
  need Xvfb xvfb
}

need_postgres() {
  # Debian keeps the server's programs off PATH.
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || need initdb postgresql postgresql
  local folder
  for folder in /usr/lib/postgresql/*/bin; do PATH="$PATH:$folder"; done
  need openssl
}

has_recent_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; }

need_node() {
  has_recent_node || from_conda node node nodejs=22 || from_system npm node || true
  has_recent_node || fail "install Node.js 20 or later, then run this again"
}

# Installs the Python tools of tests/requirements.txt, and puts them on PATH.
need_python_tools() {
  local venv="$TOOLS/python"
  if ! cmp -s tests/requirements.txt "$venv/requirements.txt"; then
    step "Installing Python tools into $venv"
    python3 -m ensurepip --version >/dev/null 2>&1 || from_system python3-venv python
    python3 -m venv --clear "$venv"
    "$venv/bin/pip" install --quiet --requirement tests/requirements.txt
    cp tests/requirements.txt "$venv/"
  fi
  PATH="$venv/bin:$PATH"
}
