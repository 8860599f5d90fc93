"""Random programs that are free of undefined behaviour."""
