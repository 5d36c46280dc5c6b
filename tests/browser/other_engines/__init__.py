"""The tests in WebKit and Firefox, and what lets the harness's player play there."""
