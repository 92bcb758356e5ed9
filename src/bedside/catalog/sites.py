"""Puts a modality or an analyte together with a body site or specimen, to make an order's id."""

from bedside.catalog.vocabulary import vocabulary

TECHNIQUES = ("examine", "inspect", "palpate", "percuss", "auscultate")
SURFACES = {"face", "scalp", "nose", "ear", "chest", "abdomen", "spine"}
"""With the limbs, the sites where a lesion to be biopsied is one of the skin."""


def exams_of(technique: str, place: str) -> list[str]:
    """The examinations that use a technique at a site, or at the nearest region that has any."""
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


def at_sites(modality: str, places: list[str]) -> list[str]:
    """The orders for one modality at some sites. Of a site and a region that holds it, only the site counts."""
    shared = vocabulary()
    sites = [place for place in places if not shared.places[place].specimen] or places
    sites = [place for place in sites if not any(place in shared.regions(other)[1:] for other in sites)]
    if modality in TECHNIQUES:
        return [key for site in sites for key in exams_of(modality, site)]
    if "lesion" in sites and sites[1:] and modality != "culture":
        sites.remove("lesion")
        if modality == "biopsy":
            sites = ["skin" if site in SURFACES or "limb" in shared.regions(site) else site for site in sites]
    return [shared.entry_for(modality, site) or f"{modality}:{site}" for site in sites]
