"""The numbers in a text, however they are written, and whether a passage holds them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from text_to_num import alpha2digit

_TENS = "(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)"
_TEENS = "(?:ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen)"
_DIGIT = "(?:one|two|three|four|five|six|seven|eight|nine)"
_PERIOD = r"(?:minute|min|hour|hr|day|night|week|month|year)"
_COUNTED = (
    rf"(?:{_PERIOD}|pack|ppd|cigarette|drink|beer|glass|bottle|cup|dose|tablet|pill|puff|patch|episode|partner|child|"
    r"pound|kilo|kg|gram|g|milligram|mg|mcg|lit(?:er|re)|l|ml|unit|cm|mm|centimet(?:er|re)|inch|percent|degree|point|"
    r"attack|pillow|block|flight|seizure|pregnancy|plus)(?:e?s)?\b"
)
_RANKED = r"(?:degree|trimester|rib|intercostal|cranial|nerve|toe|finger|digit|meta\w+|percentile|day|week|month)"
_NAMED = "|".join(
    [
        r"(?:s[pavt]|scv|fi|p[av]?c?|etc|t?c|hc|n)?o[23]|(?:cm ?)?h2o|po4|nh[34]",  # gases and ions
        r"(?:hb|hgb)? ?a1c|b-?(?:1|6|12)|fev1|cd[48]|brca[12]|ca[ -]?(?:125|19-9)|(?:sma|chem|panel)[ -]?(?:7|8|10|12)",
        r"(?:s[1-4])+|[ap]2|v[1-9]r?|12[ -]leads?",  # heart sounds and leads
        r"c[1-8]|l[1-5]|f?t(?:1[0-2]|[1-9])",  # vertebrae and thyroid hormones
        r"h\dn\d|h[is]v-?[12]|covid[ -]?19|cov-2|phq-?[29]|gad-?[27]",
        r"d(?:5|10|25|50)(?:w|ns|lr)?|h[12]|n95|pgy-?\d|911|24/7|1-8\d\d-[a-z][a-z -]{5,8}",
    ]
)
_POWER = r"[x×*] ?10 ?(?:\^|e|\*\*?) ?\d+|\b10\^\d+|(?<=m)[23]\b|(?<=[a-z])\^[23]\b"
_NAMES = re.compile(rf"(?<![a-z\d])(?:{_NAMED})(?!\d|[./]\d)|(?<=spo)2|{_POWER}", re.I)
"""Digits that are part of a name or a unit, and no quantity."""
_ROMAN = {
    numeral: value
    for value, numeral in enumerate(("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"), 1)
}
_GRADE = re.compile(r"\b(?i:grade|stage|class|type|nerves?|cn) [IVX]{1,4}\b(?:[-/][IVX]{1,4}\b)?")
_DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties")


def _rewrites(*rules: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.I), result) for pattern, result in rules]


_HYPHEN = re.compile(r"[-\u2010–](?<=[a-z].)(?=[a-z])", re.I)
_SPELT = re.compile(
    r"one|two|three|teen|twenty|point|third|quarter|half|twice|dozen|ties|second|million|hundred|o\b(?<!\wo)"
)
"""Each rule in the next two lists needs one of these, and most lines have none."""
_BEFORE_DIGITS = _rewrites(
    (r"\bnine one one\b", "911"),
    (rf"\b(one|two|three) (?:oh? (?={_DIGIT}\b)|(?={_TENS}\b|{_TEENS}\b))", r"\1 hundred "),
    (rf"\b(nineteen|twenty) (?={_TENS}\b|{_TEENS}\b)", r"\1 hundred "),
    (rf"\bat one point\b(?! {_DIGIT}\W*$)|\b(?:the|this|that|some|which) point\b", "then"),
    (r"\b(oh|o|is|was|of|at|under|below|about|than) point\b", r"\1 zero point"),
    (r"\boh? zero point\b", "zero point"),
    (r"\bpoint oh?\b", "point zero"),
    (r"\b(?:one|a) (third|quarter)(?= of\b)|\bone (third|quarter)\b", r"1/\1\2"),
    (r"\bhalf (?:an )?hour\b", "30 minutes"),
    (r"\btwice\b", "2 times"),
    (r"\b(?:a )?dozen\b", "12"),
    (r"\b(o)\b", "'o"),  # or it is read as a zero
    *((rf"\b{word}\b", f"{tens}0s") for tens, word in enumerate(_DECADES, 2)),
)
_NOT_COUNTING = _rewrites(
    (r"\b(?:one|two) (?:sec(?:ond)?|moment)\b|\ba million\b|\btwo minds\b", ""),
    (r"\b(?:a|one) hundred percent (?=sure|certain|honest)", ""),
    (r"\b(?:no|the|this|that|which|any|each|every|another) one\b(?! (?:hundred|thousand))", ""),
    (r"\bone day(?= I| you| at a time)|\bsecond(?=s\b| opinion| ?hand)|\b(?:a|per) second\b", ""),
)
_AFTER_DIGITS = _rewrites(
    (r"\bpoint (?=\d)", "0."),
    (r"\b(\d+) (?:and a half|1/2)\b", r"\1.5"),
    (rf"\b(?:1 )?half (?:of )?(?:an? )?(?={_COUNTED})|(?<![\d/])1/2(?![\d/])", "0.5 "),
    (r"(?<=\d) ?(?:/|out of) ?10(?![\d/]|\.\d)", " on the scale"),
)
_IMPLIED = _rewrites(
    (r"\b(?:couple|both|double|bid|b\.i\.d|twins?|pair)\b", "2"),
    (r"\b(?:triple|tid|t\.i\.d)\b", "3"),
    (r"\b(?:qid|q\.i\.d)\b", "4"),
    (r"\b(?:single|once)\b", "1"),
    (r"\bhalf\b", "0.5"),
)
_CHINESE = "零一二三四五六七八九"
# Only before a unit or when long, and never a lone 一, as these characters are in many ordinary words.
_CHINESE_NUMBER = re.compile(
    r"(?!一[^十百千点]|一点[^零一二三四五六七八九])[一二两三四五六七八九十][零一二两三四五六七八九十百千]{0,7}(?:点[零一二三四五六七八九]{1,3})?"
    r"(?:(?<=[十百][一二三四五六七八九])|(?<=[一二两三四五六七八九][十百])|(?=[多来余]?(?:天|周|年|岁|次|片|粒|度|斤|公斤|毫|厘米|单位|分钟|个?小时|个月|个?星期)))"
)
_FIGURE = re.compile(r"\d+(?:\.\d+){2,}|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+")
_LIST_MARKER = re.compile(r"^\d{1,2}[.)] (?=\D)")
_IS_CODE = re.compile(r"(?:mrn|id|number|no|zip|phone|#)\W*$", re.I)
_ONE_COUNTS = re.compile(rf"(?: (?:to|or) \d+)? ?(?:%|{_COUNTED})| ?/| on the scale| (?:to|or|over) \d", re.I)
_STATED = re.compile(r"\b(?:is|was|of|at|grade|stage|class|type)\b:? $", re.I)
LONGEST_RUN = 40


class StatedNumber(NamedTuple):
    """A number in a line."""

    value: Decimal
    after: str
    """What follows it in the line, which starts with its unit."""

    def __str__(self) -> str:
        return f"{self.value:f}"


class PassageNumbers(NamedTuple):
    """The numbers that a passage supports."""

    values: frozenset[Decimal]
    run_together: frozenset[Decimal]
    """What could be cut from digits that OCR has joined."""
    singles: frozenset[str]
    """The things of which there is one, as in "a pack a day"."""

    def holds(self, number: StatedNumber) -> bool:
        """Returns whether the passage supports a number."""
        unit = number.after.split()[:1]
        return number.value in self.values or (number.value == 1 and "".join(unit).strip(".,;").lower() in self.singles)


def _apply(rules: list[tuple[re.Pattern[str], str]], text: str) -> str:
    for pattern, result in rules:
        text = pattern.sub(result, text)
    return text


def _in_arabic(found: re.Match[str]) -> str:
    return re.sub(r"\b[IVX]+\b", lambda numeral: str(_ROMAN.get(numeral[0], numeral[0])), found[0])


def _figures(text: str) -> str:
    if not text.isascii():
        # Set apart first, or NFKC would turn 10⁹ into 109 and 2½ into 21⁄2.
        text = re.sub(r"[⁰¹²³⁴-⁹]+", r"^\g<0>", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text))
        text = unicodedata.normalize("NFKC", "".join(each for each in text if unicodedata.category(each) != "Cf"))
    text = _HYPHEN.sub(" ", _GRADE.sub(_in_arabic, text.replace("⁄", "/")))
    return _apply(_BEFORE_DIGITS, text) if _SPELT.search(text.lower()) else text


def _from_chinese(found: re.Match[str]) -> str:
    """Returns a Chinese numeral in figures. "两三" is two or three, and "一百四" is 140."""
    numeral = found[0].replace("两", "二")
    whole, _, decimals = numeral.partition("点")
    if not re.search("[十百千]", whole):
        text = " ".join(str(_CHINESE.index(digit)) for digit in whole)
    else:
        parts = re.findall("(零?)([一二三四五六七八九]?)([十百千]?)", whole)
        scales = [{"十": 10, "百": 100, "千": 1000}.get(scale, 0) for *_, scale in parts]
        last = min(filter(None, scales)) // 10
        text = str(
            sum(
                _CHINESE.index(digit or "一") * (scale or (1 if zero else last))
                for (zero, digit, _), scale in zip(parts, scales, strict=True)
                if digit or scale
            )
        )
    return text + ("." if decimals else "") + "".join(str(_CHINESE.find(digit) % 10) for digit in decimals)


def _in_digits(text: str) -> str:
    text = alpha2digit(text if text.isascii() else _CHINESE_NUMBER.sub(_from_chinese, text), "en", 0)
    return _apply(_AFTER_DIGITS, _NAMES.sub(" name ", text)) if re.search(r"\d|(?i:half)", text) else text


def _counts(figure: str, before: str, after: str, spelt: bool) -> bool:
    """The words "one", "first" and "second" are mostly not quantities."""
    if figure in ("1", "2") and re.match(r"(?:st|nd)\b", after):
        return bool(re.match(rf"\w\w[ -]{_RANKED}", after, re.I))
    if figure == "1" and spelt:
        return bool(_ONE_COUNTS.match(after) or (_STATED.search(before) and not re.match(r" ?\w", after)))
    return True


@lru_cache(maxsize=2000)  # each role hears the same speech
def numbers_in(line: str) -> Sequence[StatedNumber]:
    """Returns the numbers that a line asserts."""
    text = _figures(line)
    text = _in_digits(_apply(_NOT_COUNTING, text) if _SPELT.search(text.lower()) else text)
    spelt = "1" not in line or not re.search(r"(?<![\d.])1(?!\d|\.\d)", _NAMES.sub("", line))
    found = []
    for figure in _FIGURE.finditer(text):
        before, after = text[max(0, figure.start() - 80) : figure.start()], text[figure.end() : figure.end() + 80]
        if _counts(figure[0], before, after, spelt):
            parts = figure[0].split(".") if figure[0].count(".") > 1 else [figure[0].replace(",", "")]
            found += [StatedNumber(Decimal(part), after) for part in parts]
    return found


def _pieces(run: str) -> Iterator[Decimal]:
    """Each stretch that is a number, and that leaves no decimal point without a digit on both sides."""
    cuts = [place for place in range(len(run) + 1) if "." not in run[max(0, place - 1) : place + 1]]
    for start in cuts:
        for end in cuts:
            piece = run[start:end]
            at_edge = start == 0 or end == len(run)
            if re.fullmatch(r"(?:0|[1-9]\d*)(?:\.\d+)?", piece) and (len(piece) > 1 or at_edge):
                yield Decimal(piece)


def _is_joined(figure: re.Match[str]) -> bool:
    long_whole = bool(re.fullmatch(r"\d{5,}(?<!000)(?:\.\d+)?", figure[0]))
    is_code = _IS_CODE.search(figure.string[max(0, figure.start() - 12) : figure.start()])
    return figure[0].count(".") > 1 or (long_whole and not is_code)


@lru_cache(maxsize=10_000)
def support_in(passage: str) -> PassageNumbers:
    """Returns the numbers that a passage states or implies."""
    text = _figures(_LIST_MARKER.sub("", passage))
    values: set[Decimal] = set()
    joined: set[Decimal] = set()
    for cell in text.split(" | "):
        # As it is written too, for "1/2" holds a 1 and a 2, and "8/10" a 10.
        for form in _NAMES.sub(" name ", cell), _in_digits(_apply(_IMPLIED, cell)), _in_digits(cell):
            figures = list(_FIGURE.finditer(form))
            # Where OCR has joined some values, one such as 964.2 may be two as well.
            damaged = any(map(_is_joined, figures))
            for figure in figures:
                digits = figure[0].replace(",", "")
                if _is_joined(figure) or (damaged and sum(map(str.isdigit, figure[0])) > 3 and "," not in figure[0]):
                    joined.update(_pieces(digits[:LONGEST_RUN]))
                    values.update(map(Decimal, digits.split(".")) if _is_date(digits) else ())
                else:
                    values.add(Decimal(digits))
            values.update(Decimal(f"{a}.{b}") for a, b in re.findall(r"(?<![\d,])(\d+),(\d\d?)(?![\d,])", form))
    singles = re.findall(rf"\b(?:an?|per|last|past|each|every) (?=({_COUNTED}))", text.lower())
    return PassageNumbers(frozenset(values), frozenset(joined), frozenset(singles))


def _is_date(digits: str) -> bool:
    return bool(re.fullmatch(r"\d\d?\.\d\d?\.\d{4}", digits))
