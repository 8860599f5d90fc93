"""Print the corpus's summary of three units whose ratios are easy to work out."""

from bench.corpus.report import UnitResult, summary_tables
from utils.gpu_measure.figures import Kernel, Measurement
from utils.gpu_measure.process import Usage


def unit(scratch: int, occupancy: int, code: int) -> Measurement:
    kernel = Kernel(scratch, False, spills=0, registers=1, shared=0, occupancy=occupancy, calls=0, code=code)
    return Measurement({"kernel": kernel}, 0, code, Usage(1, 1))


ours = [unit(0, 8, 10), unit(16, 4, 10), unit(112, 8, 80)]
print(summary_tables([UnitResult("unit", "gfx90a", "held-out", {"stock": unit(48, 8, 10), "ours": o}) for o in ours]))
