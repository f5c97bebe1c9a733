#!/usr/bin/env bash
# Builds tercet-cli with clang, and checks that the golden replays end exactly as they do with g++. Then has clang read
# all of the program with libc++, the standard library of macOS, whose iterators are made classes here, as MSVC's are.
set -euo pipefail
source "$(dirname "$0")/../packaging/setup.sh"
cd "$root"

install_packages play test clang
for preset in test clang; do
    build "$preset" tercet-cli
    "build/$preset/bin/tercet-cli" verify --json tests/golden/{,*/}*.way >"build/$preset/golden.json"
done
diff build/test/golden.json build/clang/golden.json
echo "$(wc -l <build/clang/golden.json) golden replays end the same with g++ and clang."

qt=$(qmake6 -query QT_INSTALL_HEADERS)
flags=(-std=c++20 -fsyntax-only -fPIC -w -stdlib=libc++ -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_{ARRAY,STRING_VIEW}
    -DTERCET_VERSION=\"0\" -I. -I/usr/include/uchardet -I"$qt"{,/Qt{Core,Gui,Widgets,Svg,Sql,Network,Multimedia}})
# A folder at a time, as in the build.
for folder in $(git ls-files 'core/*.cpp' 'app/*/*.cpp' | xargs dirname | sort -u); do
    ls "$folder"/*.cpp | sed '/\.avx2\./d; s/.*/#include "&"/' | clang++-19 "${flags[@]}" -x c++ -
done
clang++-19 "${flags[@]}" app/*.cpp
echo "It all compiles with libc++."
