"""The benchmarks. Each module but `support` and `visits` has a `run` that prints its figures."""
