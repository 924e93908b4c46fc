# shellcheck shell=bash
# Finds the system packages that a script needs and lacks, and installs them. Sourced, not run.

# The Debian names of the packages that the want_* functions have found to be missing.
missing=()

has_library() {
    grep -qF "$1" <<<"$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null)"
}

# want_command COMMAND PACKAGE
want_command() {
    command -v "$1" >/dev/null || missing+=("$2")
}

# want_library FILE PACKAGE
want_library() {
    has_library "$1" || missing+=("$2")
}

# want_header MODULE PACKAGE
want_header() {
    pkg-config --exists "$1" 2>/dev/null || missing+=("$2")
}

# What any build needs: a linker, and for sound and gamepads the headers of ALSA and udev.
want_build_tools() {
    want_command cc build-essential
    want_command pkg-config pkg-config
    want_header alsa libasound2-dev
    want_header libudev libudev-dev
}

# Prints cargo's flag for building without sound and gamepads, if their headers are missing. Call it
# after install_missing.
feature_flags() {
    if [[ $(uname -s) == Linux ]] && ! pkg-config --exists alsa libudev 2>/dev/null; then
        echo "Building without sound and gamepads, for lack of their headers." >&2
        echo --no-default-features
    fi
}

# Any Vulkan driver will do. Mesa's include one that needs no graphics card.
want_adapter() {
    want_library libvulkan.so.1 libvulkan1
    local folder
    for folder in /usr/share /usr/local/share /etc; do
        compgen -G "$folder/vulkan/icd.d/*.json" >/dev/null && return
    done
    missing+=(mesa-vulkan-drivers)
}

want_x11() {
    want_library libX11.so.6 libx11-6
    want_library libX11-xcb.so.1 libx11-xcb1
    want_library libXcursor.so.1 libxcursor1
    want_library libXi.so.6 libxi6
    want_library libxkbcommon-x11.so.0 libxkbcommon-x11-0
}

# The libraries that a window needs on this desktop, if there is one.
want_window() {
    if [[ -n ${WAYLAND_DISPLAY:-} ]]; then
        want_library libwayland-client.so.0 libwayland-client0
        want_library libxkbcommon.so.0 libxkbcommon0
    elif [[ -n ${DISPLAY:-} ]]; then
        want_x11
    fi
}

# Installs the missing packages with apt-get, or else names them. All output goes to standard error,
# which leaves standard output to the program's results.
install_missing() {
    if [[ $(uname -s) != Linux || ${#missing[@]} -eq 0 ]]; then
        return
    fi
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if [[ $EUID -ne 0 ]]; then
        as_root=(sudo "${as_root[@]}")
    fi
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]}" >/dev/null; then
        echo "These seem to be missing (by their Debian names): ${missing[*]}"
        echo "Install them with your package manager if what follows fails."
        return
    fi
    echo "Installing the missing system packages: ${missing[*]}"
    # One unreachable source fails the update, but need not fail the installation.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" apt-get install -y -qq -o Dpkg::Use-Pty=0 --no-install-recommends "${missing[@]}" </dev/null
    missing=()
} >&2

# Prints the absolute path of cargo's target folder. Call it from the project's root.
build_folder() {
    local folder=${CARGO_TARGET_DIR:-target}
    mkdir -p "$folder" && (cd "$folder" && pwd)
}

# conda_install FOLDER PACKAGE...
# Installs what Debian lacks from conda-forge, into FOLDER/bin. Fails if there is no micromamba.
conda_install() {
    local folder=$1
    shift
    [[ -f $folder/.complete ]] && return
    command -v micromamba >/dev/null || return
    echo "Installing from conda-forge, into $folder: $*"
    micromamba create -q -y -p "$folder" -c conda-forge "$@" && touch "$folder/.complete"
} >&2

# use_rust_targets TARGET...
# Gets the standard libraries of other targets from rustup, or else puts a Rust from conda-forge that
# has them first on the PATH. If neither can, it says so and fails.
use_rust_targets() {
    local target has_all=true folder
    for target in "$@"; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || has_all=false
    done
    if $has_all || rustup target add "$@"; then
        return
    fi
    folder=$(build_folder)/rust-$1
    if ! conda_install "$folder" rust "${@/#/rust-std-}"; then
        echo "NOT CHECKED: $*. Neither rustup nor micromamba could get them." >&2
        return 1
    fi
    PATH=$folder/bin:$PATH
}

# Mesa complains on every start where there is no session, as in a container.
export XDG_RUNTIME_DIR="${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}"
