# shellcheck shell=bash disable=SC2034
# The Debian 12 packages that the project needs, and how to install them. For ./run and .ci/run.

build_packages=(
    ninja-build binutils libc6-dev ca-certificates
    libboost-dev libeigen3-dev libfmt-dev libhwy-dev libcsv-dev libcli11-dev nlohmann-json3-dev
    qt6-base-dev qt6-svg-dev qt6-declarative-dev qt6-qpa-plugins libgl-dev libqcustomplot-dev
    libcgif-dev libimagequant-dev fonts-inter fonts-dejavu-core
)

test_packages=(libgtest-dev libgmock-dev libbenchmark-dev libglpk-dev poppler-utils)

bench_packages=(
    r-base-core r-cran-quantreg r-cran-mass r-cran-survival r-cran-ggplot2
    python3-matplotlib python3-pandas python3-pyqtgraph python3-pyqt6
)

# Debian 12 has only older ones, so these are not installed. Their versions are checked by the build.
require_tools() {
    if ! type cmake "${CXX:-c++}" npm >/dev/null; then
        echo "The build needs GCC 16, CMake 4.4 and Node.js 26 on the PATH." >&2
        return 1
    fi
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the like of: $*" >&2
        return
    fi

    local package installed missing=() as_root=()
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) ||
        true
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}
