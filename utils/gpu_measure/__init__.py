"""Measure what a compiler makes of GPU code. The benchmarks and gpu-inline-compare share this."""
