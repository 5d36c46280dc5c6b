"""A contest says how a round is won and when a match ends. Each contest is one file here."""

from ....tiling.variants import find_variants
from .contest import Contest

CONTESTS = find_variants(__name__, Contest)
