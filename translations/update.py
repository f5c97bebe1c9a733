#!/usr/bin/env python3
"""update.py LUPDATE [--check]: brings the .ts files up to date with the window's texts, the core's errors and the words
of the bundled levels. With --check it changes nothing, and fails if a text is missing, unfinished or left over."""
import json
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ALIASES = "QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=pluralPhrase"


def texts_without_qt():
    """The core has no tr(), and levels are data: this names their texts in a form that lupdate reads."""
    errors = (ROOT / "core/base/errortext.cpp").read_text()
    for literals in re.findall(r'(?:return|addNumber\()\s*((?:"(?:[^"\\]|\\.)+"\s*)+)', errors):
        yield f'QT_TRANSLATE_NOOP("Error", {literals});'
    for path in sorted((ROOT / "levels").glob("*.tercet")):
        pack = json.loads(path.read_text())
        words = [pack["title"], pack.get("notes", "")] + [level.get(key, "") for level in pack["levels"] for key in ("chapter", "title", "guidance")]
        for text in filter(None, dict.fromkeys(text.rstrip(" 0123456789") for text in words)):
            yield f'QT_TRANSLATE_NOOP("Levels", {json.dumps(text, ensure_ascii=False)});'


def messages(path):
    return {(context.findtext("name"), message.findtext("source")): message.find("translation")
            for context in ElementTree.parse(path).getroot() for message in context.iter("message")}


def faults(before, after):
    for key in before.keys() - after.keys():
        yield "left over", key
    for key, translation in after.items():
        forms = [form.text or "" for form in list(translation) or [translation]]
        if key not in before or translation.get("type") or not all(forms):
            yield "missing or unfinished", key
        elif any(set(re.findall(r"%L?[n\d]", form)) != set(re.findall(r"%L?[n\d]", key[1])) for form in forms):
            yield "other placeholders", key


def main(lupdate, check):
    found = []
    with tempfile.TemporaryDirectory() as folder:
        extra = Path(folder) / "texts.cpp"
        extra.write_text("\n".join(texts_without_qt()))
        sources = sorted(path for path in (ROOT / "app").rglob("*") if path.suffix in (".cpp", ".h"))
        # The modes' descriptors hold a few words for the window: see core/game/phrase.h.
        sources += sorted(path for path in (ROOT / "core").rglob("*") if path.suffix in (".cpp", ".h") and 'hrase("' in path.read_text())
        for name, options in [("tercet_en.ts", ["-pluralonly"]), ("tercet_zh_CN.ts", [])]:
            original = ROOT / "translations" / name
            target = Path(shutil.copy(original, folder)) if check else original
            before = messages(original)
            run = subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none", "-tr-function-alias", ALIASES, *options,
                                  "-I", ROOT, *sources, extra, "-ts", target],
                                 check=True, stderr=subprocess.PIPE, text=True)
            # A class that lupdate cannot place gets a context that the program never asks for.
            found += [line for line in run.stderr.splitlines() if line.startswith(str(ROOT))]
            found += [f"{name}: {fault}: {context}: {source}" for fault, (context, source) in faults(before, messages(target))]
    print("\n".join(found) or "The translations are complete.")
    return 1 if found and check else 0


sys.exit(main(sys.argv[1], "--check" in sys.argv))
