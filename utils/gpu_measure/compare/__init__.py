"""gpu-inline-compare: what the patched inliner would do for a user's own code."""
