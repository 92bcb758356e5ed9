"""Groups the pieces of an action into clauses, and a clause into the things that it orders and the remarks on them."""

from dataclasses import dataclass, field

from bedside.cases.finding_index import FindingIndex
from bedside.catalog.sites import TECHNIQUES
from bedside.interpreter.errors import UnclearAction
from bedside.interpreter.offline.lexicon import SMALL_WORDS
from bedside.interpreter.offline.names import ANY_KIND, NamedOrders, distinct, names_in, orders_of
from bedside.interpreter.offline.pieces import FILLER, REMARKS, ActionFragment

ADVICE = "counseling"
TALK = ("care", "consult")
"""The kinds of order that are words to someone, and so may be about anything."""
KINDS_FOR: dict[str | None, tuple[str, ...]] = {
    "give": ("treatment", "care", "disposition", "exam", "test"),
    "adjust": ("treatment", "care", "disposition", "exam", "test"),
    "stop": ("treatment", "test", "consult", "exam", "disposition", "care"),
    "measure": ("test", "exam", "care", "disposition"),
    "consult": ("consult", "care", "disposition", "treatment"),
    "refer": ("consult", "care", "disposition", "test", "treatment"),
    "plan": ("care", "consult", "disposition", "test", "exam"),
    "tell": ("consult", "care"),
}
"""The kinds of order that a verb can take, likeliest first: potassium is a test to check and a drug to give."""
UNCLEAR_END = "It is not clear where its reason ends and its next order begins. Send one order an action."


@dataclass
class ClauseItem:
    """A piece that is read under a verb, with the remarks that follow it."""

    piece: ActionFragment
    verb: str | None
    finding_index: FindingIndex
    remarks: list[ActionFragment] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.verb = self.piece.verb or self.verb
        self.read_names()

    def read_names(self) -> None:
        """Works out what the piece names, as it now stands."""
        piece, verb = self.piece, self.verb
        if "consult" in piece.ids("cue") and verb not in ("consult", "tell", "stop"):
            verb = "refer"
        elif set(piece.ids("modality")) & set(TECHNIQUES) and verb not in ("consult", "refer", "tell"):
            verb = "measure"
        self.names: NamedOrders = names_in(piece, KINDS_FOR.get(verb, ANY_KIND))
        if verb == "stop" and ("assay" in piece.ids("cue") or "measure" in piece.ids("verb")):
            tested = names_in(piece, ("test",))  # "cancel the potassium level" leaves the drug alone
            self.names = tested if tested.orders else self.names
        if verb == "plan":
            pass  # to plan or prepare a treatment is not yet to give it
        elif piece.has_dose or (piece.ids("route") and verb != "measure" and not piece.ids("modality")):
            dosed, tested = names_in(piece, ("treatment",)), names_in(piece, ("test",))
            if dosed.unread and tested.orders and not tested.unread:  # "crossmatch 2 units of red cells"
                self.names = tested
            elif dosed.orders or dosed.own:
                self.names = dosed
        elif verb in ("consult", "refer"):  # nobody is given a drug by calling someone about it
            drugs = [
                span
                for span in piece.spans
                if set(filter(self.finding_index.is_drug, self.names.orders)) & set(span.ids("order"))
            ]
            self.names.unread += [span.text for span in drugs]
        self.kinds = [self.finding_index.order(key).kind for key in (*self.names.own, *self.names.orders)]
        self.is_advice = piece.verb == "tell" or any(ADVICE in span.ids("order") for span in piece.spans[:1])
        calls = "consult" in self.kinds and (
            verb in ("consult", "refer") or bool(self.names.own) or not self.names.unread
        )
        ends_in_care = self.kinds[-1:] == ["care"] and not (piece.has_dose or self.names.own)
        self.is_talk = self.is_advice or self.kinds[:1] == ["care"] or ends_in_care
        self.is_talk |= calls and "disposition" not in self.kinds and verb != "stop"

    @property
    def is_detail(self) -> bool:
        """Whether it holds nothing but doses, times, sites and small words."""
        return not (self.kinds or self.names.modalities or self.names.unread)

    @property
    def only_reports(self) -> bool:
        """Whether it may say what the patient has or has had: "on metoprolol", "intubated", "atropine at bedside"."""
        spans = self.piece.spans
        if "treatment" not in self.kinds or self.piece.verb in ("give", "adjust", "stop"):
            return False
        is_past = any(span.text.endswith("ed") and span.ids("order") and not span.words[1:] for span in spans)
        is_drug = any(map(self.finding_index.is_drug, self.names.orders))
        stands_by = any(span.text == "bedside" for span in spans) or spans[0].text in ("patient", "on", "home")
        return is_past or "?" in self.piece.text or (is_drug and stands_by)

    @property
    def is_denied(self) -> bool:
        """Whether it opens with a name and says that this is not so, as in "iron is not indicated"."""
        if len(self.piece.spans) < 3:
            return False
        name, verb, denial = self.piece.spans[:3]
        return (
            bool(name.ids("order") or name.ids("own"))
            and "statement" in verb.ids("cue")
            and "refuse" in denial.ids("verb")
        )

    def ordered_kinds(self, examining: bool) -> set[str]:
        """The kinds of the orders that its names come to."""
        return {self.finding_index.order(key).kind for key in orders_of(self.names, None, examining)}

    def take_in(self, piece: ActionFragment) -> None:
        """Adds a piece that only gives details."""
        self.piece.take_in(piece)
        self.read_names()


def clauses_of(pieces: list[ActionFragment], finding_index: FindingIndex) -> list[list[ActionFragment]]:
    """Returns the pieces grouped into clauses.

    One begins with a sentence, with "then", or with a verb and its object in a list.
    """
    clauses = [pieces[:1]]
    for piece in pieces[1:]:
        head, item = ClauseItem(clauses[-1][0], None, finding_index), ClauseItem(piece, None, finding_index)
        if piece.joint not in ("comma", "and"):
            opens = piece.joint == "sentence" or (piece.joint == "then" and not (item.is_detail and not piece.verb))
        elif head.verb in ("stop", "refuse", "wait") and not piece.verb:
            opens = bool({"care", "disposition"} & set(item.kinds))
        elif head.is_talk and head.verb not in ("stop", "refuse"):
            is_order = set(item.kinds) - {"care"} if piece.verb in ("refer", "book") else set(item.kinds) - set(TALK)
            opens = bool(piece.verb and is_order) and (not item.names.unread or piece.verb in ("refer", "book", "give"))
        else:
            # In "to assess the heart and look for fluid", the second verb goes on with the purpose.
            in_purpose = any(each.joint == "to" and each.verb for each in clauses[-1]) and piece.joint == "and"
            opens = bool(piece.verb) and bool(item.names.places or not item.is_detail)
            opens = opens and not (in_purpose and (item.names.unread or not item.kinds))
        if opens or (piece.verb == "wait" and piece.joint in ("comma", "and")):
            clauses.append([])
        clauses[-1].append(piece)
    return clauses


def items_of(clause: list[ActionFragment], finding_index: FindingIndex) -> list[ClauseItem]:
    """The things that a clause names, each with its details taken in. Raises `UnclearAction`."""
    items = [ClauseItem(clause[0], None, finding_index)]
    for piece in clause[1:]:
        last, item = items[-1], ClauseItem(piece, items[0].verb, finding_index)
        in_remark = any(remark.joint != "bracket" for remark in last.remarks)
        if _declines_detail(piece):
            continue
        if _lacks_object(last) and piece.joint in ("for", "to", "with", "colon", "comma"):
            if not piece.ids("modality"):  # in "blood for culture" it is the site, and otherwise it says nothing
                last.piece.spans = [span for span in last.piece.spans if "blood" not in span.ids("place")]
            last.take_in(piece)
        elif piece.joint in ("bracket", "to") and item.is_detail and not (in_remark or item.names.signs or piece.verb):
            last.take_in(piece)
        elif piece.joint in REMARKS or _continues_talk(last, item) or (in_remark and not _resumes(last, item)):
            last.remarks.append(piece)
        elif (item.is_detail and not _is_next_of(last, item)) or _names_it_again(last, item):
            last.take_in(piece)
        else:
            items.append(item)
    return items


def _declines_detail(piece: ActionFragment) -> bool:
    """Returns true for a piece such as "no oral contrast", which leaves the order itself as it is."""
    rest = [span for span in piece.spans if "refuse" not in span.ids("verb")]
    is_detail = all(FILLER in span.meanings or span.ids("route") or span.ids("place") for span in rest)
    has_object = any(span.words[0].text not in SMALL_WORDS | {"it", "this"} for span in rest)
    return piece.verb == "refuse" and is_detail and has_object and not piece.times


def _lacks_object(item: ClauseItem) -> bool:
    """Returns true for "refer to", "assess for" and "send blood for", which have yet to say what."""
    names = item.names
    named = item.kinds or names.signs or names.unread or set(names.modalities) - set(TECHNIQUES)
    return not (named or (names.places and not names.specimen) or item.is_advice or item.piece.ids("route"))


def _continues_talk(last: ClauseItem, item: ClauseItem) -> bool:
    has_content = last.is_advice or last.names.unread or item.names.unread or set(last.kinds) - set(TALK)
    return last.is_talk and (item.piece.joint in ("colon", "with") or bool(has_content))


def _resumes(last: ClauseItem, item: ClauseItem) -> bool:
    """Whether a piece that is listed after a remark is the next order, and not more of the remark."""
    kinds, earlier = item.ordered_kinds(examining=False), last.ordered_kinds(examining=True)
    if last.is_talk:
        if earlier == {"consult"} and kinds == {"test"} and item.piece.joint == "comma":
            raise UnclearAction(UNCLEAR_END)
        return False
    after_place = earlier == {"disposition"} and last.remarks[-1].joint == "to"
    is_next_exam = earlier == {"exam"} and item.piece.joint == "comma" and not item.names.unread
    if not kinds or item.piece.joint == "or" or (kinds == {"exam"} and not (after_place or is_next_exam)):
        return False
    if after_place or item.piece.has_dose or kinds <= set(TALK) or (kinds == earlier and kinds <= {"test", "exam"}):
        return True
    # What a test looks for or a reason lists may have the name of an order, as a line or a fluid does.
    is_sought = (
        earlier <= {"test", "exam"}
        and kinds == {"treatment"}
        and not any(map(item.finding_index.is_drug, item.names.orders))
    )
    if is_sought or (
        item.names.unread and not item.piece.verb and (item.piece.joint != "comma" or last.remarks[0].joint == "reason")
    ):
        return False
    raise UnclearAction(UNCLEAR_END)


def _names_it_again(last: ClauseItem, item: ClauseItem) -> bool:
    """Returns true for "a bolus of 2 L, normal saline", where one treatment is named twice and dosed once."""
    keys = distinct([*last.names.orders, *item.names.orders])
    is_dosed_once = last.piece.has_dose != item.piece.has_dose
    return last.kinds == item.kinds == ["treatment"] and len(keys) == 1 and is_dosed_once and not item.names.own


def _is_next_of(last: ClauseItem, item: ClauseItem) -> bool:
    """Whether a piece that names no order is the next site, sign or dose in a list, and not a detail of the last."""
    piece, kinds = item.piece, last.ordered_kinds(examining=True)
    if kinds <= {"exam", "test"} and (item.names.places or item.names.signs):
        is_study = last.names.modalities or any(last.finding_index.order(key).modality for key in last.names.orders)
        return piece.joint != "comma" or bool(is_study) or kinds == {"exam"}
    if piece.joint == "with" and piece.side and not item.names.places and kinds == {"test"}:
        raise UnclearAction(
            "It names a side, and no site or study for it."
        )  # "ECG with right-sided and posterior leads"
    second_time = piece.times and any(time.role == "now" for time in last.piece.times)
    follows = piece.joint in ("and", "then") or "bolus" in last.piece.ids("cue")
    return bool(second_time or (piece.has_dose and last.piece.has_dose)) and follows
