"""Print the peak memory of a tiny tool, run by a process that once was large."""

from utils.gpu_measure.process import reset_peak_memory, run

ballast = b"x" * (300 << 20)
del ballast
reset_peak_memory()
print(run(["true"]).usage.megabytes, "MB")
