#!/usr/bin/env python3
"""Brings each po/*.po up to date with the messages in the source. It needs gettext's tools.

It then writes the tables that the library and the page are built with. No build reads a .po file.

po/update.py           adds new messages, untranslated, and drops those that are gone
po/update.py fr        also starts po/fr.po
po/update.py --check   changes nothing, and fails on whatever a translator has yet to do
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = "page"  # the context of the page's messages, which the library leaves out
NOTICE = "Made from the translations by po/update.py."
C_MARKS = ["N_", "WORD:2", "SAY:3", "TELL:2", "PUT_SAID:2"]
HEADER = """\
Project-Id-Version: nonet
PO-Revision-Date: unrecorded
Last-Translator: unrecorded
Language-Team: none
Language: {code}
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit
"""

Message = tuple[str, str]  # its context and its English


def run(*command: str | Path, text: str | None = None) -> str:
    return subprocess.check_output(command, input=text, cwd=ROOT, encoding="utf-8")


def entries(po: str) -> dict[Message, str]:
    """Each message with its translation, which is empty if it is fuzzy."""
    found = {}
    for entry in re.sub(r'"\n"', "", po).split("\n\n"):
        field = {key: json.loads(text) for key, text in re.findall(r'(?m)^(\w+) (".*")$', entry)}
        if field.get("msgid"):
            is_fuzzy = re.search(r"(?m)^#,.*fuzzy", entry)
            found[field.get("msgctxt", ""), field["msgid"]] = "" if is_fuzzy else field["msgstr"]
    return found


def marked(patterns: list[str], keywords: list[str]) -> set[str]:
    files = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    options = ["--from-code=UTF-8", "--force-po", "--output=-", "--keyword"]
    po = run("xgettext", *options, *(f"--keyword={keyword}" for keyword in keywords), *files)
    return {english for _, english in entries(po)}


class Markup(HTMLParser):
    """Collects what translateMarkup, in web/src/language.js, looks up."""

    ATTRIBUTES = ("aria-label", "title", "alt", "placeholder")

    def __init__(self) -> None:
        super().__init__()
        self.messages: set[str] = set()
        self.untranslated: list[str] = []  # the open tags, from the one with translate="no" on

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if self.untranslated or given.get("translate") == "no":
            if tag not in ("br", "img", "input"):
                self.untranslated.append(tag)
            return
        for name in ("content",) if given.get("name") == "description" else self.ATTRIBUTES:
            self.handle_data(given.get(name) or "")

    def handle_endtag(self, tag: str) -> None:
        if self.untranslated[-1:] == [tag]:
            self.untranslated.pop()

    def handle_data(self, data: str) -> None:
        if not self.untranslated and re.search("[A-Za-z]", data):
            self.messages.add(re.sub("[ \n]+", " ", data).strip(" "))


def source_messages() -> set[Message]:
    markup = Markup()
    for path in ROOT.glob("web/src/**/*.html"):
        markup.feed(path.read_text(encoding="utf-8"))
    page = markup.messages
    for path in ROOT.glob("web/src/**/*.js"):  # xgettext loses its way in template literals
        literals = re.findall(r'\b(?:t|N_)\(\s*("(?:[^"\\]|\\.)*")', path.read_text("utf-8"))
        page |= set(map(json.loads, literals))
    engine = marked(["src/**/*.[ch]", "cli/**/*.[ch]"], C_MARKS)
    return {("", english) for english in engine} | {(PAGE, english) for english in page}


def gaps(text: str) -> set[str]:
    return set(re.findall(r"{[^{}]*}|[{}]", text))


def faults(translations: dict[Message, str], wanted: set[Message]) -> Iterator[str]:
    for message in sorted(wanted | translations.keys()):
        translation = translations.get(message)
        if message not in wanted:
            yield f"stale: {message[1]}"
        elif not translation:
            yield f"untranslated: {message[1]}"
        elif gaps(translation) != gaps(message[1]):
            yield f"other gaps: {message[1]}"


def as_po(code: str, translations: dict[Message, str]) -> str:
    def field(keyword: str, text: str) -> str:
        return f"{keyword} {json.dumps(text, ensure_ascii=False)}\n"

    return "\n".join(
        (field("msgctxt", context) if context else "")
        + field("msgid", english)
        + field("msgstr", translation)
        for (context, english), translation in {
            ("", ""): HEADER.format(code=code),
            **translations,
        }.items()
    )


def update(path: Path, wanted: set[Message]) -> None:
    """Entries are sorted and name no source lines, so that changes seldom clash."""
    template = as_po(path.stem, dict.fromkeys(sorted(wanted), ""))
    if not path.exists():
        path.write_text(template, encoding="utf-8")
    merged = run("msgmerge", "--quiet", "--no-fuzzy-matching", path, "-", text=template)
    run("msgattrib", "--no-obsolete", "--no-wrap", "--output", path, text=merged)


def literal(text: str) -> str:
    """In C. A control character is in octal, which no digit after it can lengthen."""
    escaped = re.sub(r'[\0-\x1f"\\]|(?<=\?)\?', lambda match: f"\\{ord(match[0]):03o}", text)
    return f'"{escaped}\\0"'


def tables(languages: dict[str, dict[Message, str]]) -> dict[str, str]:
    """The text of each file that is made from the translations."""
    made, rows = {}, ""
    for code, translations in languages.items():
        done = [(*message, text) for message, text in sorted(translations.items()) if text]
        engine = [(english, text) for context, english, text in done if not context]
        lines = "".join(f" {literal(english)} {literal(text)}\n" for english, text in engine)
        rows += f'{{"{code}", {len(engine)}, "\\0"\n{lines}}},\n'
        # The page also needs the engine's names for things. Its own messages come last, and win.
        page = [pair for pair in engine if not re.search(r"{.*\.$", pair[0])]
        page += [(english, text) for context, english, text in done if context]
        items = ",\n".join(json.dumps(pair, ensure_ascii=False) for pair in page)
        made[f"web/src/languages/{code}.json"] = f"[\n{items}\n]\n"
    made["web/src/languages.js"] = (
        f"// {NOTICE}\nexport const languages = {json.dumps(['en', *languages])};\n"
    )
    made["src/base/catalogues.c"] = (
        f'/* {NOTICE} */\n#include "base/language.h"\n\n// clang-format off\n'
        f"const catalogue nonet_catalogues[] = {{\n{rows}{{0}}}};\n"
    )
    return made


def main(arguments: list[str]) -> int:
    wanted = source_messages()
    paths = set(ROOT.glob("po/*.po"))
    if arguments != ["--check"]:
        if not all(re.fullmatch("[a-z]{2,3}(_[A-Z]{2})?", code) for code in arguments):
            sys.exit(__doc__)
        paths |= {ROOT / f"po/{code}.po" for code in arguments}
        for path in paths:
            update(path, wanted)
    languages = {path.stem: entries(run("msgcat", "--no-wrap", path)) for path in sorted(paths)}
    found = [
        f"po/{code}.po: {fault}"
        for code, translations in languages.items()
        for fault in faults(translations, wanted)
    ]
    for name, text in tables(languages).items():
        if (ROOT / name).exists() and (ROOT / name).read_text(encoding="utf-8") == text:
            continue
        if arguments == ["--check"]:
            found.append(f"{name}: out of date; run po/update.py")
        else:
            (ROOT / name).write_text(text, encoding="utf-8")
    print(*found, f"{len(wanted)} messages, {len(found)} to do", sep="\n")
    return int(bool(found) and arguments == ["--check"])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
