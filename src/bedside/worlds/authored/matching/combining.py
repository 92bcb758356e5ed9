"""Puts modalities, analytes and places together into order ids, borrowing from neighbours in a list."""

from bedside.cases.vocabulary import vocabulary
from bedside.worlds.authored.matching.naming import TECHNIQUES, Names
from bedside.worlds.authored.matching.pieces import Piece

SURFACES = {"face", "scalp", "nose", "ear", "chest", "abdomen", "spine"}
"""With the limbs, the sites where a lesion to be biopsied is one of the skin."""
NEIGHBOURS = 3


def exams_of(technique: str, place: str) -> list[str]:
    shared = vocabulary()
    for region in shared.regions(place):
        if entry := shared.entry_for(technique, region) or shared.entry_for("examine", region):
            return [entry]
        partial = [entry for each in TECHNIQUES if (entry := shared.entry_for(each, region))]
        if partial and technique == "examine":
            return partial
    return []


def in_specimen(key: str, place: str) -> str:
    """The same analyte taken from somewhere else, as urine sodium is to sodium."""
    shared = vocabulary()
    moved = shared.order(key).specimen == "blood" and place != "blood" and shared.places[place].specimen
    return shared.entry_for(key, place) or (f"{key}:{place}" if moved else key)


def _combine(modality: str, place: str, on_lesion: bool = False) -> list[str]:
    shared = vocabulary()
    if modality in TECHNIQUES:
        return exams_of(modality, place)
    if modality == "biopsy" and on_lesion and (place in SURFACES or "limb" in shared.regions(place)):
        place = "skin"
    return [shared.entry_for(modality, place) or f"{modality}:{place}"]


def _modalities_of(names: Names) -> list[str]:
    return names.modalities or [modality for key in names.orders if (modality := vocabulary().order(key).modality)]


def _places_of(names: Names) -> list[str]:
    orders = map(vocabulary().order, names.orders)
    return names.places or [place for order in orders for place in order.site[:1] or [order.specimen] if place]


def _borrowed_places(piece: Piece, names: Names, before: list[Names], after: list[Names]) -> list[str]:
    examining = all(key in TECHNIQUES for key in names.modalities)
    detail = examining or bool(piece.joints & {"with", "for"})
    backward = detail and not (after and after[0].places)
    for lender in [*before, *after] if backward else [*after[:2], *before]:
        theirs = set(_modalities_of(lender))
        alike = bool(theirs - set(TECHNIQUES)) or not (theirs or lender.orders) or bool(lender.places and not theirs)
        if (places := _places_of(lender)) and (detail or alike):
            return places
    return []


def share(listed: list[tuple[Piece, Names]]) -> None:
    """Lets "CT head and chest" share a modality, and "percuss and auscultate the lungs" a site."""
    before: list[Names] = []
    heading: list[Names] = []
    for index, (piece, names) in enumerate(listed):
        after = [each for _, each in listed[index + 1 : index + 1 + NEIGHBOURS]]
        if names.modalities == ["examine"] and not names.orders and after and "with" in listed[index + 1][0].joints:
            heading = [names]  # "Focused exam: heart, lungs"
        elif names.modalities and not (names.places or names.orders):
            names.places = _borrowed_places(piece, names, before, after)
        elif names.places and not (names.modalities or names.orders):
            lenders = (
                after if piece.commands else [*(each for each in before if each.modalities), *heading, *before, *after]
            )
            names.modalities = next(filter(None, map(_modalities_of, lenders)), [])
        before = [names] if names else before


def specimen_of(names: Names) -> str | None:
    shared = vocabulary()
    places = [*names.places, *(shared.order(key).specimen for key in names.orders)]
    return next((place for place in places if place and shared.places[place].specimen), None)


def orders_in(names: Names, specimen: str | None, examining: bool) -> list[str]:
    """`specimen` is that of an earlier piece, as in "lumbar puncture with protein and glucose"."""
    shared = vocabulary()
    sites = [place for place in names.places if not shared.places[place].specimen] or names.places
    sites = [place for place in sites if not any(place in shared.regions(other)[1:] for other in sites)]
    orders = list(names.own)
    for key in names.orders:
        if shared.order(key).kind != "test":
            orders.append(key)
        elif names.places:
            orders.append(next((moved for place in names.places if (moved := in_specimen(key, place)) != key), key))
        else:
            orders.append((specimen and shared.entry_for(key, specimen)) or key)
    if orders:
        named = {shared.order(key).modality for key in names.orders}
        besides = [key for key in names.modalities if key != "examine" and (key in named or key in TECHNIQUES)]
        return orders + [key for modality in besides for site in sites for key in _combine(modality, site)]

    modalities = names.modalities or (["examine"] if examining else [])
    if not sites:
        return [(specimen and shared.entry_for(key, specimen)) or key for key in modalities if key not in TECHNIQUES]
    on_lesion = "lesion" in sites
    if len(sites) > 1 and on_lesion and not set(modalities) & {*TECHNIQUES, "culture"}:
        sites.remove("lesion")
    return [key for modality in modalities for site in sites for key in _combine(modality, site, on_lesion)]
