"""Build batches for an NVIDIA GPU, as a folder that needs only a driver."""

import shutil
from dataclasses import replace
from pathlib import Path

from ..cuda_toolkit import cuda_root
from ..gpu_measure.process import MeasureError, run
from .build import RELOCATABLE_SUFFIX
from .campaign import Campaign
from .configuration import GPU, NEW_PTX, Target
from .toolchain import RUNTIME, SOURCE_FLAGS, Toolchain


def add_runner(tools: Toolchain, folder: Path) -> None:
    toolkit = cuda_root()
    stubs = [f"-L{stub.parent}" for stub in toolkit.glob("lib*/stubs/libcuda.so")]
    folder.mkdir(parents=True, exist_ok=True)
    for stale in [*folder.glob("seed*.cubin"), *folder.glob("seed*.expected")]:
        stale.unlink()
    flags = [*SOURCE_FLAGS, "-fexceptions", "-O1", f"-I{toolkit}/include", "-static-libstdc++", "-static-libgcc", "-s"]
    tools.stock("clang++", *flags, RUNTIME / "gpu.cpp", *stubs, "-lcuda", "-o", folder / "run")


def add_images(campaign: Campaign, arch: str, folder: Path, seed: int) -> None:
    """One image for each mode. It holds the other code object too, since CUDA has no calls between modules."""
    batch = campaign.prepare(seed)
    for configuration in campaign.configurations(seed):
        if configuration.gpu.target is not Target.NVPTX:
            continue
        build = campaign.build(batch, replace(configuration, gpu=GPU(Target.NVPTX, arch, ptx=NEW_PTX)))
        image = folder / f"seed{seed}-{configuration.mode}.cubin"
        sources = ["main", "linked", "foreign"] if build.is_linked else ["everything"]
        try:
            objects = [build.assemble(module) for module in build.optimise(sources)]
            if objects[0].name.endswith(RELOCATABLE_SUFFIX):
                run(["nvlink", f"-arch={arch}", *objects, "-o", image])
            else:
                shutil.copy(objects[0], image)
        except MeasureError as error:
            raise MeasureError(f"seed {seed}, {build.configuration}: {error}") from error
        image.with_suffix(".expected").write_text("".join(f"{name} {each}\n" for name, each in batch.expected.items()))
