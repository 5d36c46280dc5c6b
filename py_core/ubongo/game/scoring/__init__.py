"""Who takes which gems after a round. Each scoring is one file here."""

from ...tiling.variants import find_variants
from .scoring import Scoring

SCORINGS = find_variants(__name__, Scoring)
