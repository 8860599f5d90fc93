"""usage: build_images.py BUILD FOLDER"""

import sys
from pathlib import Path

from bench.build_folder import BuildFolder
from bench.corpus.packages import Packages
from bench.runtime.__main__ import HERE
from bench.runtime.images import LINKS, Image, variants
from utils.cuda_toolkit import cuda_root
from utils.gpu_measure.reader import Reader

build, folder = BuildFolder(sys.argv[1]), Path(sys.argv[2])
packages, source = Packages(build.cache / "corpus", build.stock_bin), HERE / "workloads/shape_cold_path.cu"
for arch in ("sm_90", "gfx90a"):
    for link in LINKS:
        (folder / link).mkdir(parents=True, exist_ok=True)
        for variant in sorted({"ours", "nvcc"}.intersection(variants(link, arch))):
            Image(build, packages, source, variant, link).write([arch], folder)
            found = Reader(build.stock_bin, cuda_root()).read(folder / link / f"{source.stem}.{variant}")
            print(arch, link, variant, "has", *found[arch].kernels)
