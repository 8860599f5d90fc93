"""The patch series: reading it, applying it and turning it into commits."""
