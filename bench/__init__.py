"""Benchmarks. docs/results.md, run-time.md and compile-time.md say how to run them."""
