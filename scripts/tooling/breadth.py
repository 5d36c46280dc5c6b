"""Every run without `--all` ends by saying this."""

LEFT_TO_ALL = (
    "Firefox and WebKit, Pyodide behind every page, every language at every size, "
    "and the long random runs"
)
