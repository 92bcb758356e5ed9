"""MedSP1000: its scenario folders, lists of scenarios, config files and flags."""

from bedside.formats.readers.medsp1000.scenarios import ScenarioReader

__all__ = ["ScenarioReader"]
