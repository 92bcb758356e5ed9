"""Checks each text and transition of a draft against the passages that it cites, and takes the citations out of it."""

import re
from collections.abc import Iterator
from typing import Any

from rapidfuzz import fuzz, process

from bedside.cases.compiled import SourcePassage, SuppliedPart, dotted
from bedside.catalog.vocabulary import vocabulary
from bedside.core.conditions import FieldPath
from bedside.core.documents import FieldProblem
from bedside.core.quotations import copied_from, has_words
from bedside.core.words import words
from bedside.interpreter.offline.pieces import order_lexicon
from bedside.interpreter.offline.topics import related, tags_of, with_broader
from bedside.simulation.narrated import guard
from bedside.simulation.narrated.numbers import numbers_in, support_in

LINE_FIELDS = ("opening", "says", "now", "reply", "repeats", "event", "text")
"""The fields whose text someone says or sees, and which may be reworded."""
TIMED_FIELDS = ("after", "at", "within", "dose", "chance")
MOST_CITED = 12
MOST_PIECES = 8
SAME_WORD = 80
"""How alike, out of 100, a word must be to one of the source's to count as its other spelling."""
MOST_NEW_WORDS = 0.6
FEW_NEW_WORDS = 4
_MARK = re.compile(r"\s*\[(\d{1,5}(?:\s*,\s*\d{1,5})*|supplied)\]", re.I)


def _cited_in(mark: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", mark)]


class Grounder:
    """Holds one draft to its source. `problems` must be mended, and `supplied` is for a clinician to review."""

    def __init__(self, passages: list[SourcePassage]) -> None:
        self._texts = [each.text for each in passages]
        self.problems: list[FieldProblem] = []
        self.citations: dict[str, tuple[int, ...]] = {}
        self.supplied: list[SuppliedPart] = []

    def grounded(self, part: Any, path: FieldPath = ()) -> Any:
        """Returns a part of a draft as a case has it: with its findings copied, and with no citation left in it."""
        if path[:1] == ("reference",):
            return part
        if isinstance(part, list):
            return [self.grounded(each, (*path, place)) for place, each in enumerate(part)]
        if isinstance(part, dict):
            is_exit = path[-2:-1] == ("exits",) and isinstance(path[-1], int)
            is_timed = len(path) == 2 and path[0] in ("developments", "harms")
            fields = {name: each for name, each in part.items() if not (is_exit and name in ("from", "supplied"))}
            fields = {name: self.grounded(each, (*path, name)) for name, each in fields.items()}
            if is_exit:
                self._check_exit(part, path)
            elif is_timed:
                self._list_what_is_open(part, path, self.citations.get(dotted((*path, "text")), ()))
            return fields
        in_table = path[-2] if len(path) == 2 or (len(path) == 4 and path[0] == "phases") else None
        if in_table == "findings":
            return self._finding(str(part), path)
        if path[-1] in LINE_FIELDS or (in_table == "history" and path[0] == "phases"):
            return self._line(str(part), path)
        if path in (("patient", "age"), ("patient", "weight")):
            self._check_numbers(str(part), path)
        return _MARK.sub("", part) if isinstance(part, str) else part

    def _supply(self, path: FieldPath, what: str) -> None:
        if self.supplied and self.supplied[-1].at == dotted(path):
            what = f"{self.supplied.pop().what.rstrip('.')}; {what}"
        self.supplied.append(SuppliedPart(at=dotted(path), what=what))

    def _cite(self, path: FieldPath, cited: list[int]) -> bool:
        """Records a field's citations, and returns whether they can be used."""
        if unknown := [number for number in cited if not 1 <= number <= len(self._texts)]:
            self.problems.append((path, f"there is no passage {unknown[0]}"))
        elif len(set(cited)) > MOST_CITED:
            self.problems.append((path, f"cites more than {MOST_CITED} passages; split it"))
        else:
            self.citations[dotted(path)] = tuple(sorted(set(cited)))
        return dotted(path) in self.citations

    def _joined(self, cited: list[int] | tuple[int, ...]) -> str:
        return "; ".join(self._texts[number - 1] for number in sorted(set(cited)))

    def _check_numbers(self, text: str, path: FieldPath) -> None:
        supports = [support_in(passage) for passage in self._texts]
        if lacking := [each for each in numbers_in(text) if not any(support.holds(each) for support in supports)]:
            self.problems.append((path, f"no passage holds {lacking[0]}; leave this out"))

    def _finding(self, text: str, path: FieldPath) -> str:
        *cut, rest = _MARK.split(text)
        pieces = [(words.strip(), _cited_in(mark)) for words, mark in zip(cut[::2], cut[1::2], strict=True)]
        if not pieces or has_words(rest) or not all(cited for _, cited in pieces):
            self.problems.append((path, "each piece of a finding must be copied, and be followed by its passage"))
            return text
        if len(pieces) > MOST_PIECES:
            self.problems.append((path, f"has more than {MOST_PIECES} pieces; copy longer ones, or split it"))
        if not self._cite(path, [number for _, cited in pieces for number in cited]):
            return text
        copies = []
        for quotation, cited in pieces:
            # A label may be a piece of its own, and so may a value. Any other short piece keeps its clause.
            is_label_or_value = len(pieces) > 1 and (quotation.endswith(":") or any(map(str.isdigit, quotation)))
            copy = copied_from(quotation, self._joined(cited), stands_alone=not is_label_or_value)
            if copy is None and self._reads_run_together_digits(quotation, cited):
                self._supply(path, f"reads digits that the source runs together as {quotation!r}")
                copy = quotation
            if copy is None:
                self.problems.append((path, f"{quotation[:80]!r} is not consecutive words of passage {cited[0]}"))
            elif quotation.endswith(":"):
                copies.append(f"{copy}:")
            else:
                copies.append(f"{copy};")
        return " ".join(copies).rstrip(";") or text

    def _reads_run_together_digits(self, text: str, cited: list[int]) -> bool:
        """Returns whether a text only labels values, which its passages hold in digits that OCR has joined."""
        found = guard.check(text, cited, self._texts)
        clauses = [clause for clause in re.split(r"[;,]\s", text) if has_words(clause)]
        are_values = all(numbers_in(clause) and len(clause.split()) <= 4 for clause in clauses)
        return are_values and not found.faults and any(support_in(self._texts[n - 1]).run_together for n in cited)

    def _line(self, text: str, path: FieldPath) -> str:
        marks, line = _MARK.findall(text), guard.tidy(_MARK.sub("", text))
        cited = [number for mark in marks for number in _cited_in(mark)]
        if not marks or (not cited and "history" in path):
            self.problems.append((path, "cites no passage"))
        elif not cited:
            self._supply(path, f"the words {line!r}")
            self.problems += [(path, problem) for problem in self._additions(line, [])]
        elif self._cite(path, cited) and path[0] != "harms":  # the clinician is never shown a harm
            self.problems += [(path, problem) for problem in self._additions(line, cited)]
        return line

    def _additions(self, line: str, cited: list[int]) -> Iterator[str]:
        """Yields each way in which a reworded line goes beyond its passages."""
        yield from guard.check(line, cited, self._texts).faults.values()
        source = self._joined(cited)
        known = {form for word in words(source) for form in (word.text, word.stem)}
        new = [
            word
            for word in words(line)
            if word.stem not in known
            and not process.extractOne(word.text, known, scorer=fuzz.ratio, score_cutoff=SAME_WORD)
        ]
        new_stems, named, in_source = {word.stem for word in new}, tags_of(line), set(tags_of(source).subjects)
        allowed = with_broader(in_source).union(*map(related, in_source))
        only_new = tags_of(" ".join(word.text if word.stem in new_stems else "," for word in words(line)))
        if added := [each for each in only_new.subjects if each in named.subjects and each not in allowed]:
            subject = added[0].removeprefix("drug:").replace("_", " ").replace(":", " in the ")
            yield f"speaks of {subject}, which its passages do not; keep to their words"
        elif cited and len(strange := named.stems & new_stems) > max(FEW_NEW_WORDS, MOST_NEW_WORDS * len(named.stems)):
            examples = ", ".join(dict.fromkeys(word.text for word in new if word.stem in strange))
            yield f"is far from its passages, which lack: {examples}; keep to their words"

    def _check_exit(self, fields: dict[str, Any], path: FieldPath) -> None:
        given = fields.get("from") or []
        cited = _cited_in(str(given))
        if reason := str(fields.get("supplied") or "").strip():
            self._supply(path, reason)
        if not (cited or reason):
            self.problems.append((path, 'needs "from", or "supplied" with the reason'))
        elif cited and self._cite(path, cited):
            self._list_what_is_open(fields, path, cited)

    def _list_what_is_open(self, fields: dict[str, Any], path: FieldPath, cited: list[int] | tuple[int, ...]) -> None:
        """Lists the times, doses and orders of a transition that its passages lack, whatever the model has said."""
        source = self._joined(cited)
        named = {key for span in order_lexicon().scan(source) for key in span.ids("order")}
        named |= {each for key in named for each in vocabulary().classes(key)}
        parts = []
        for name, value in _settings(fields):
            if name in TIMED_FIELDS and guard.check(str(value), cited, self._texts).faults.get("number"):
                parts.append(f"{name} {value}")
            elif name == "did" and str(value) not in named:
                parts.append(str(value))
        if parts:
            self._supply(path, f"not stated in its passages: {', '.join(dict.fromkeys(parts))}")


def _settings(part: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """Yields each plain value inside a part of a draft, with the name of the field that holds it."""
    if isinstance(part, dict):
        for key, inner in part.items():
            yield from _settings(inner, key)
    elif isinstance(part, list):
        for inner in part:
            yield from _settings(inner, name)
    else:
        yield name, part
