"""For setters: what is wrong with a draft, and small changes that put it right."""

from nurikabe.workbench.changes import Change
from nurikabe.workbench.diagnosis import Diagnosis, diagnose, diagnoses
from nurikabe.workbench.repairing import Offer, offers, repair
from nurikabe.workbench.repairing import checked_keep as checked_keep
from nurikabe.workbench.repairing import needs_repair as needs_repair
from nurikabe.workbench.repairing import offers_after as offers_after

__all__ = ["Change", "Diagnosis", "Offer", "diagnose", "diagnoses", "offers", "repair"]
