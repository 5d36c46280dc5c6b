"""Each module but `support` is a benchmark, with a `run()` that prints its figures."""
