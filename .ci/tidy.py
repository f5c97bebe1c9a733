#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a build, but for those that have passed as they are.

Most of its time goes into the library headers, so it takes the sources in the build's unity batches. It leaves the
precompiled headers out, and so also finds a batch that does not include what it uses.

A pass is remembered under a hash of the sources, the project headers that they include, the compiler flags, the
configuration and the installed libraries, so clones in different folders share it.
"""
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-19"
ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(sys.argv[1]).resolve()
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tercet-tidy"
TOOLS = subprocess.run(["dpkg-query", "-W", TIDY, "qt6-base-dev", "libstdc++6"], capture_output=True).stdout


@functools.cache
def with_includes(path):
    names = re.findall(r'^#include "(.+\.(?:h|inc))"', path.read_text(), re.MULTILINE)
    return frozenset({path}).union(*(with_includes(ROOT / name) for name in names))


def sources_of(entry):
    """The project's own files that a compiler call reads first: one, those of a batch, or none if it is generated."""
    file = Path(entry["file"]).resolve()
    batch = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE) if file.parent.name == "Unity" else [file]
    return [path for path in (Path(name).resolve() for name in batch) if not path.is_relative_to(BUILD)]


def flags_of(entry):
    """The compiler's flags, less its files and the tuning that only GCC knows."""
    command = re.sub(r" -(include|o|c) (\"[^\"]*\"|\S+)| --param=\S+| -fno-(inline-|tree-)\S+", "", entry["command"])
    return shlex.split(command)[1:] + ["-w"]


def check(entry):
    flags = flags_of(entry)
    digest = hashlib.sha256(TOOLS + " ".join(flags).replace(str(ROOT), "").encode() + (ROOT / ".clang-tidy").read_bytes())
    for path in sorted(frozenset().union(*map(with_includes, sources_of(entry)))):
        digest.update(path.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if not stamp.exists():
        result = subprocess.run([TIDY, "--quiet", entry["file"], "--", *flags], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr, flush=True)
            return False
        stamp.touch()
    return True


CACHE.mkdir(parents=True, exist_ok=True)
entries = list(filter(sources_of, json.loads((BUILD / "compile_commands.json").read_text())))
with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(check, entries))
counts = [len(sources_of(entry)) for entry in entries]
print(f"clang-tidy: {sum(count for count, clean in zip(counts, results) if clean)} of {sum(counts)} files are clean")
sys.exit(0 if results and all(results) else 1)
