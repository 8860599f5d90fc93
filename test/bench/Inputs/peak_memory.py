"""Print the peak memory of a tiny tool, run by a process that once was large."""

from utils.gpu_measure.process import Limits, run

ballast = b"x" * (300 << 20)
del ballast
print(run(["sleep", "0.1"], limits=Limits(seconds=5, megabytes=1000)).usage.megabytes, "MB")
