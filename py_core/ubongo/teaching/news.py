"""Names how a result relates to a class's tally.

This has a file of its own so that the bridge's schema can load without the rest of `teaching`.
"""

from typing import Literal

# "again" is a repeat; `news_of` in `tally.py` explains the others.
News = Literal["added", "namesake", "twin", "again"]
