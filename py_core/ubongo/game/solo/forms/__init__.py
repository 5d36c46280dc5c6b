"""The forms of solo play. Each is one file here."""

from ....tiling.variants import find_variants
from ..form import Form

FORMS = find_variants(__name__, Form)
