"""What the browser tests and the benchmarks drive the site with."""
