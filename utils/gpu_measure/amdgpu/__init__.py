"""Read AMD code objects."""
