#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a build, but for those that have passed as they are.

A pass is remembered under a hash of the file, the project headers that it includes, its compiler
flags, the configuration and the installed libraries, so clones in different folders share it.
"""
import functools
import hashlib
import json
import os
import re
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
    names = re.findall(r'^#include "(.+\.h)"', path.read_text(), re.MULTILINE)
    return frozenset({path}).union(*(with_includes(ROOT / name) for name in names))


def check(entry):
    source = Path(entry["file"]).resolve()
    digest = hashlib.sha256(TOOLS + entry["command"].replace(str(ROOT), "").encode())
    configurations = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
    for path in sorted(with_includes(source)) + list(filter(Path.exists, configurations)):
        digest.update(path.read_bytes())
    stamp = CACHE / digest.hexdigest()
    if not stamp.exists():
        result = subprocess.run([TIDY, "--quiet", "--extra-arg=-w", "-p", BUILD, source], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr, flush=True)
            return False
        stamp.touch()
    return True


CACHE.mkdir(parents=True, exist_ok=True)
entries = [entry for entry in json.loads((BUILD / "compile_commands.json").read_text())
           if not Path(entry["file"]).resolve().is_relative_to(BUILD)]
with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(check, entries))
print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
sys.exit(0 if results and all(results) else 1)
