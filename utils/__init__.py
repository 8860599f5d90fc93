"""Thin tooling around the patch series and the compiler."""
