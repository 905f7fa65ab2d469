#!/usr/bin/env python3
"""Takes a studied list to Anki and back, with Anki's own library.

Usage: pip install anki && scripts/check-anki.py target/debug/bingosweeper
"""

import csv
import datetime
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from anki.collection import (
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)

PROGRAM: Path = Path(sys.argv[1]).resolve()
ZONES: list[str] = ["Asia/Seoul", "America/Los_Angeles"]
DAYS_AGO: list[int] = [12, 11, 9, 4, 1, 0]
WORDS: list[dict[str, str]] = [
    {
        "word": f"{start}{end}",
        "meaning": f"뜻{row}{column} & <sb> 글",
        "reading": f"ˈ{start}",
        "example": f"We say {start}{end} here.",
        "unit": f"Day {row + 1}",
    }
    for row, start in enumerate(["car", "mon", "pil", "sur", "ven"])
    for column, end in enumerate(["bat", "dock", "fish", "gum", "lane", "nest", "rope", "tune"])
]


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{what}: {found!r}, where {wanted!r} was expected")


class Learner:
    def __init__(self, folder: Path, name: str) -> None:
        self.folder: Path = folder
        self.env: dict[str, str] = {**os.environ, "BINGOSWEEPER_DATA_DIR": str(folder / name), "LANG": "C"}

    def run(self, *arguments: str) -> str:
        done = subprocess.run(
            [PROGRAM, *arguments], cwd=self.folder, env=self.env, input="", capture_output=True, text=True
        )
        expect(f"{arguments}: {done.stderr}", done.returncode, 0)
        return done.stdout

    def study(self, days_ago: int, words: str, flags: list[str]) -> None:
        """Misses every fifth question. The clock stands still, so all answers have one time."""
        now = datetime.datetime.now() - datetime.timedelta(days=days_ago)
        env = {**self.env, "BINGOSWEEPER_TEST_NOW": now.isoformat(timespec="seconds")}
        command = [PROGRAM, "study", "--words", words, "--plain", "--json", "--seed", "1", *flags]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=self.folder, env=env, stdin=pipe, stdout=pipe, text=True) as day:
            assert day.stdin and day.stdout
            reply, asked = "", 0
            for event in map(json.loads, day.stdout):
                if event["event"] == "ask":
                    asked += 1
                    reply = answer(event["clue"]) if asked % 5 else "?"
                elif event["event"] == "prompt" and days_ago == 0 and asked > 6:
                    day.stdin.close()
                elif event["event"] == "prompt":
                    print(reply, file=day.stdin, flush=True)
                    reply = ""

    def progress(self, words: str) -> dict[str, dict[str, str]]:
        text = self.run("bingo", "progress", "--csv", "--words", words).lstrip("\ufeff")
        return {row["term"]: row for row in csv.DictReader(io.StringIO(text))}

    def entries(self, words: str) -> list[dict[str, str]]:
        return json.loads(self.run("words", words, "--json"))["words"]


def answer(clue: str) -> str:
    return next(word["word"] for word in WORDS if word["meaning"] == clue)


def terms(anki: Collection, search: str) -> set[str]:
    return {anki.get_card(card).note().fields[0] for card in anki.find_cards(search)}


def take_in(anki: Collection, deck: Path) -> None:
    options = ImportAnkiPackageOptions(with_scheduling=True)
    anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(deck), options=options))


def check_in_anki(anki: Collection, progress: dict[str, dict[str, str]]) -> None:
    def at(stage: str) -> set[str]:
        return {term for term, row in progress.items() if row["stage"] == stage}

    expect("each stage has words", all(map(at, ["new", "due", "learning", "known"])), True)
    expect("due in Anki", terms(anki, "is:due"), at("due"))
    expect("new in Anki", terms(anki, "is:new"), at("new"))
    today = datetime.date.fromtimestamp(anki.sched.day_cutoff) - datetime.timedelta(days=1)
    for card in map(anki.get_card, anki.find_cards("-is:new")):
        row = progress[card.note().fields[0]]
        due = today + datetime.timedelta(days=card.due - anki.sched.today)
        reviews = len(anki.get_review_logs(card.id))
        expect(row["term"], (str(due), reviews), (row["due"], int(row["answers"])))
    card = anki.get_card(anki.find_cards("carbat")[0])
    expect("the deck", anki.decks.name(card.did), "list::Day 1")
    expect("markup stays text", "&amp; &lt;sb&gt;" in card.question(), True)
    expect("the back", all(text in card.answer() for text in ["ˈcar", "We say carbat here."]), True)
    expect("Anki's check of the database", anki.fix_integrity()[1], True)


def check(folder: Path) -> None:
    with open(folder / "list.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(WORDS[0]))
        writer.writeheader()
        writer.writerows(WORDS)
    learner, stranger = Learner(folder, "learner"), Learner(folder, "stranger")
    for days_ago in DAYS_AGO:
        learner.study(days_ago, "list.csv", ["--new", "6", *(["--sieve"] if days_ago == 9 else [])])
    progress = learner.progress("list.csv")
    learner.run("study", "export", "--words", "list.csv", "--output", "ours.apkg")

    anki = Collection(str(folder / "collection.anki2"))
    for _ in range(2):
        take_in(anki, folder / "ours.apkg")
        expect("notes", anki.note_count(), len(WORDS))
        check_in_anki(anki, progress)
    for reader in [learner, stranger]:
        expect("the words, read back", reader.entries("ours.apkg"), learner.entries("list.csv"))
        expect("the progress, read back", reader.progress("ours.apkg"), progress)

    card = anki.get_card(anki.find_cards("is:due")[0])
    card.start_timer()
    anki.sched.answerCard(card, 3)
    options = ExportAnkiPackageOptions(with_scheduling=True)
    anki.export_anki_package(out_path=str(folder / "theirs.apkg"), options=options, limit=None)
    learner.run("study", "--words", "theirs.apkg", "--new", "0", "--plain")
    changed = [row for term, row in learner.progress("list.csv").items() if row != progress[term]]
    term = card.note().fields[0]
    found = [(row["term"], int(row["answers"]), row["stage"] == "due") for row in changed]
    expect("after one review in Anki", found, [(term, int(progress[term]["answers"]) + 1, False)])
    anki.close()


def main() -> None:
    if len(sys.argv) == 2:
        # Anki reads the zone once, so each has a process of its own.
        for zone in ZONES:
            subprocess.run([sys.executable, *sys.argv, zone], env={**os.environ, "TZ": zone}, check=True)
        return
    with tempfile.TemporaryDirectory() as folder:
        check(Path(folder))
    print(f"{sys.argv[2]}: Anki has the same words due, and nothing is doubled on the way back")


main()
