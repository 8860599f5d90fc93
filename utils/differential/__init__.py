"""Random programs give the same results after the GPU pipelines as at -O0; see docs/testing.md."""
