"""Read NVIDIA cubins."""
