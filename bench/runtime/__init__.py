"""Kernel run time, beside stock clang, inlining everything, and nvcc."""
