"""Decides whether each piece of an action orders something, declines it or only mentions it."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from bedside.cases.vocabulary import vocabulary
from bedside.worlds.authored.matching.lexicon import unknown
from bedside.worlds.authored.matching.pieces import Piece, Stance

AGAIN = {"repeat", "redose", "titrate", "increase", "escalate"}


def _decline_back(earlier: Sequence[Piece]) -> None:
    """Declines the last thing named, and whatever is tied to it more closely than by a comma."""
    if earlier and not earlier[-1].kinds and any(span.words[0].text in AGAIN for span in earlier[-1].spans[:1]):
        return  # "200 mg IV, repeat if there is no response"
    named = False
    for piece in reversed(earlier):
        if piece.stance == "ordered":
            piece.stance = "declined"
        named = named or (bool(piece.kinds) and piece.stance == "declined")
        if named and (piece.commands or piece.joints == {"comma"}):
            return


def _gives_reason(piece: Piece, last: Piece | None) -> bool:
    """Whether "for ..." gives a reason (insulin for high glucose) and not a detail (stool for ova)."""
    shared = vocabulary()
    if last is None or any(set(shared.classes(key)) & set(last.ids("order")) for key in piece.ids("order")):
        return False
    if last.kinds == {"disposition"} and "treatment" in piece.kinds and piece.ids("route"):
        return False  # "admit for IV ceftriaxone"
    imaging = any(shared.order(key).site and not shared.order(key).specimen for key in last.ids("order"))
    return not last.kinds & {"exam", "test"} or "treatment" in last.kinds or (imaging and "exam" not in last.kinds)


def _ends_aside(piece: Piece, aside: str, last: Piece | None) -> bool:
    if "comma" in piece.joints:
        return bool(piece.kinds)
    among_tests = "test" in piece.kinds and (last is None or "treatment" not in last.kinds)
    return aside == "purpose" and bool(piece.joints & {"and", "with"}) and among_tests


def _on_standby(piece: Piece) -> bool:
    return "standby" in piece.ids("cue") and any(key in vocabulary().drugs for key in piece.ids("order"))


def _take_stances(sentence: list[Piece], conditional: bool) -> None:
    stance: Stance = "declined" if conditional else "ordered"
    aside: str | None = None
    talking = False
    last: Piece | None = None
    for index, piece in enumerate(sentence):
        joints = piece.joints
        if joints & {"refused", "conditional"} and aside != "reason":
            _decline_back(sentence[:index])
            conditional = conditional or "conditional" in joints
            stance = "declined" if conditional or last is None else stance
        elif "refuse" in joints and (not aside or "comma" in joints):
            stance, aside = "declined", None
        elif joints & {"reason", "mention"}:
            aside = "reason"
        elif "purpose" in joints or ("for" in joints and (aside or _gives_reason(piece, last))):
            aside = aside or "purpose"
        elif piece.commands and joints & {"comma", "and"} and "or" not in joints and not conditional:
            stance, aside, talking = "ordered", None, False
        elif aside and _ends_aside(piece, aside, last):
            aside = None

        piece.stance = "mentioned" if aside else stance
        if piece.stance == "ordered":
            only_talked_of = talking and not piece.is_talk and "consult" not in piece.kinds
            talking = talking or piece.is_talk
            piece.stance = "declined" if only_talked_of or _on_standby(piece) else "ordered"
        last = piece if piece.kinds and not aside else last


def _take_stance_of_host(brackets: list[Piece], host: list[Piece]) -> None:
    """Brackets that name orders have their own say, which stays inside: "cefotaxime (ceftazidime if none)"."""
    _take_stances(brackets, conditional=host[-1].stance == "declined")
    explains_treatment = host[-1].kinds == {"treatment"} or bool(host[-1].ids("route"))
    for piece in brackets:
        explains_treatment = explains_treatment and not piece.commands
        if host[-1].stance == "mentioned" or (explains_treatment and "treatment" not in piece.kinds and piece.kinds):
            piece.stance = "mentioned"


def take_stances(sentences: list[list[Piece]]) -> None:
    conditional = False
    for sentence in sentences:
        # A condition at the head of a sentence is taken to govern the rest of the action. Wrongly holding
        # an order back costs a turn, as the clinician is told; wrongly giving it can cost the patient.
        conditional = conditional or "conditional" in sentence[0].joints
        groups = [list(group) for _, group in groupby(sentence, key=lambda piece: piece.bracketed)]
        asides = [group for group in groups[1:] if group[0].bracketed and any(piece.kinds for piece in group)]
        _take_stances([piece for group in groups if group not in asides for piece in group], conditional)
        for host, aside in pairwise(groups):
            if aside in asides:
                _take_stance_of_host(aside, host)

    pieces = [piece for sentence in sentences for piece in sentence]
    last = max((index for index, piece in enumerate(pieces) if piece.kinds - {"care"}), default=len(pieces))
    for piece in pieces[last + 1 :]:
        # A refusal that names nothing is about what came before: "Thought of CT, but decided against it".
        bare = not (unknown(piece.spans) or piece.ids("place") or piece.ids("route") or piece.ids("cue"))
        bare = bare or any(span.words[-1].text in ("it", "that", "them") for span in piece.spans[-1:])
        only_named = pieces[: last + 1] == pieces[:1] and len(pieces[0].spans) == 1  # "Metformin: hold for surgery"
        bare = bare or (only_named and "with" in piece.joints and piece is pieces[1])
        if bare and piece.stance == "declined" and piece.joints & {"refuse", "refused"}:
            _decline_back(pieces[: last + 1])
