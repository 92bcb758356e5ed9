"""What a check-up keeps of a person's health record. It has none of the record's own series of results."""

from datetime import date

from bedside.catalog.vocabulary import Sex
from bedside.core.fields import StrictModel, Text


class DatedEntry(StrictModel):
    """A diagnosis, procedure or vaccine, and its date."""

    date: date
    name: Text


class HealthRecord(StrictModel):
    """One adult, as of the check-up on `today`. Height is in centimetres and weight in kilograms."""

    sex: Sex
    born: date
    today: date
    height: float
    weight: float
    smoking: str = "never"
    problems: tuple[DatedEntry, ...] = ()
    past_illnesses: tuple[DatedEntry, ...] = ()
    procedures: tuple[DatedEntry, ...] = ()
    vaccines: tuple[DatedEntry, ...] = ()
    medicines: tuple[Text, ...] = ()
    allergies: tuple[Text, ...] = ()
    has_diabetes: bool = False
    has_prediabetes: bool = False
    has_hypertension: bool = False

    def age_on(self, day: date) -> int:
        """Returns the person's age in whole years."""
        return day.year - self.born.year - ((day.month, day.day) < (self.born.month, self.born.day))

    @property
    def age(self) -> int:
        """The person's age at the check-up."""
        return self.age_on(self.today)
