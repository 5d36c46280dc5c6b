"""What `--all` adds to the checks."""

SWITCH = "UBONGO_WIDE"  # is set by it, for tests that cannot see the command line
# Every run without it ends by saying this.
LEFT_TO_ALL = (
    "Firefox and WebKit, every language at every size, "
    "the longer random runs, and an install from git"
)
