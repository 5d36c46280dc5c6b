"""How the seats of a match share time and screens. Each mode is one file here."""

from ....tiling.variants import find_variants
from .mode import Mode

MODES = find_variants(__name__, Mode)
