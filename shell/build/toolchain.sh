# shellcheck shell=bash
# Installs the pinned compilers and libraries into $TOOLCHAIN. Sourced by ./dev.

TOOLCHAIN="${TENFOOT_TOOLCHAIN:-$ROOT/.toolchain}"

COMPILERS=(emscripten=4.0.9 clang-tools=21.1.8 compiler-rt=21.1.8 cmake=4.4.4 ninja=1.13.2
  nodejs=24.16.0 catch2=3.16.0 nlohmann_json=3.12.0 fmt=12.2.0)
# Emscripten's package brings Binaryen 117, which lacks options that optimised links pass.
BINARYEN=binaryen=121
ACTIONLINT=actionlint=1.7.12

IMGUI_TARBALL=imgui_1.92.2b+ds.orig.tar.xz
IMGUI_SHA256=e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48
CLIPPER_TARBALL=libpolyclipping_6.4.2.orig.tar.bz2
CLIPPER_SHA256=69a2fadc3c0b6c06c3f77e92067b65e28e398a75d1260e9114c283a04e76c463
MD4C_TARBALL=md4c_0.5.2.orig.tar.gz
MD4C_SHA256=55d0111d48fb11883aaee91465e642b8b640775a4d6993c2d0e7a8092758ef21
SDL_TARBALL=libsdl2_2.32.4+dfsg.orig.tar.gz
SDL_SHA256=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277

# once NAME KEY LABEL COMMAND...: runs the command unless it has already succeeded for this key.
once() {
  local stamp="$TOOLCHAIN/done/$1" key="$2" label="$3"
  shift 3
  [[ -f "$stamp" && "$(<"$stamp")" == "$key" ]] && return
  step "$label"
  "$@"
  mkdir -p "$TOOLCHAIN/done"
  printf '%s' "$key" >"$stamp"
}

create_environment() {
  local prefix="$TOOLCHAIN/$1"
  shift
  command -v micromamba >/dev/null ||
    fail "micromamba is needed: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  rm -rf "$prefix"
  micromamba create --yes --quiet --root-prefix "$TOOLCHAIN/mamba" --prefix "$prefix" \
    --override-channels --channel conda-forge "$@"
}

debian_mirror() {
  command -v apt-get >/dev/null || return 0
  # shellcheck disable=SC2016 # apt expands these itself.
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 '/debian/$' || true
}

# Uses a private apt state, so that the system's own package lists stay as they are.
fetch_debian_sources() {
  local apt="$TOOLCHAIN/apt" keyring=/usr/share/keyrings/debian-archive-keyring.gpg suite
  rm -rf "$apt" "$TOOLCHAIN/src"
  mkdir -p "$apt"/{sources,lists/partial,cache} "$TOOLCHAIN"/src/{clipper,imgui,md4c,sdl2}
  for suite in trixie forky; do
    echo "deb-src [signed-by=$keyring] $1 $suite main"
  done >"$apt/sources/debian.list"
  local options=(-qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$apt/sources"
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
  apt-get "${options[@]}" update
  (cd "$apt" && apt-get "${options[@]}" source --download-only imgui/forky {libpolyclipping,md4c,libsdl2}/trixie >/dev/null)
  unpack_source "$apt/$CLIPPER_TARBALL" "$CLIPPER_SHA256" "$TOOLCHAIN/src/clipper"
  unpack_source "$apt/$IMGUI_TARBALL" "$IMGUI_SHA256" "$TOOLCHAIN/src/imgui"
  unpack_source "$apt/$MD4C_TARBALL" "$MD4C_SHA256" "$TOOLCHAIN/src/md4c"
  unpack_source "$apt/$SDL_TARBALL" "$SDL_SHA256" "$TOOLCHAIN/src/sdl2"
  # Emscripten copies the tree, and stops at a dangling link.
  find "$TOOLCHAIN/src/sdl2" -xtype l -delete
  rm -rf "$apt"
}

unpack_source() {
  [[ -f "$1" ]] ||
    fail "Debian no longer offers ${1##*/}. Set TENFOOT_SOURCES=github, or pin a new version in shell/build/toolchain.sh."
  sha256sum --check --quiet <<<"$2  $1"
  tar --extract --file "$1" --directory "$3" --strip-components 1
}

install_toolchain() {
  once compilers "${COMPILERS[*]}" "Installing compilers (about 3 GB)" create_environment compilers "${COMPILERS[@]}"
  once binaryen "$BINARYEN" "Installing Binaryen" create_environment binaryen "$BINARYEN"
  export PREFIX="$TOOLCHAIN/compilers"
  export PATH="$PREFIX/bin:$PATH" EM_BINARYEN_ROOT="$TOOLCHAIN/binaryen" EM_CACHE="$TOOLCHAIN/emscripten-cache"

  local mirror
  mirror="$(debian_mirror)"
  SOURCE_OPTIONS=()
  if [[ -n "$mirror" && "${TENFOOT_SOURCES:-debian}" == debian ]]; then
    once sources "$CLIPPER_SHA256 $IMGUI_SHA256 $MD4C_SHA256 $SDL_SHA256" "Fetching Clipper, Dear ImGui, MD4C and SDL2" \
      fetch_debian_sources "$mirror"
    export EMCC_LOCAL_PORTS="sdl2=$TOOLCHAIN/src/sdl2"
    SOURCE_OPTIONS=("-DFETCHCONTENT_SOURCE_DIR_IMGUI=$TOOLCHAIN/src/imgui"
      "-DFETCHCONTENT_SOURCE_DIR_CLIPPER=$TOOLCHAIN/src/clipper" "-DFETCHCONTENT_SOURCE_DIR_MD4C=$TOOLCHAIN/src/md4c")
  fi
  once sdl "$SDL_SHA256 ${COMPILERS[0]}" "Compiling SDL2 (about a minute)" embuilder build sdl2
}

install_actionlint() {
  once actionlint "$ACTIONLINT" "Installing actionlint" create_environment actionlint "$ACTIONLINT"
}

install_node_packages() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  step "Installing Node packages"
  npm ci --ignore-scripts --no-audit --no-fund
}

install_from_debian() {
  command -v apt-get >/dev/null || fail "These are needed on PATH: $*"
  step "Installing $*"
  local elevate=()
  [[ "$(id -u)" == 0 ]] || elevate=(sudo)
  "${elevate[@]}" apt-get -qq update
  "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}

install_other_browsers() {
  hash firefox-esr WebKitWebDriver xvfb-run xauth 2>/dev/null || install_from_debian firefox-esr webkit2gtk-driver xvfb xauth
  once geckodriver geckodriver "Installing geckodriver" create_environment geckodriver geckodriver
}

install_chromium() {
  [[ -n "${TENFOOT_CHROMIUM:-}" ]] || command -v chromium >/dev/null || install_from_debian chromium
  export TENFOOT_CHROMIUM="${TENFOOT_CHROMIUM:-$(command -v chromium)}"
}
