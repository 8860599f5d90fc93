"""The programs of the corpus, each as the command that a user would build it with."""

from dataclasses import dataclass
from pathlib import Path

from utils.gpu_measure.driver.command import Command
from utils.gpu_measure.figures import is_nvptx

from .kokkos import kokkos_flags
from .packages import DRIVERS, toolkit_flags
from .units import Corpus, boost_flags, eigen_flags, hashcat_host_flags

SOURCES = Path(__file__).resolve().parent / "program_sources"
# Do not tune on these. Under OpenMP, stock needs minutes for hashcat.
PROGRAM_SETS = {
    "rdc": ("boost_options", "eigen_bodies", "hashcat_logins"),
    "rdc-lto": ("boost_options", "eigen_bodies", "hashcat_logins"),
    "openmp": ("boost_options", "eigen_bodies"),
    "kokkos": ("kokkos_heat", "kokkos_waves"),
}


@dataclass(frozen=True)
class Program:
    name: str
    group: str
    corpus: Corpus

    @property
    def arch(self) -> str:
        return self.corpus.arch

    @property
    def label(self) -> str:
        return f"{self.name}.{self.corpus.language if self.group == 'kokkos' else self.group}"

    def language_flags(self) -> list[str]:
        packages, for_nvidia = self.corpus.packages, is_nvptx(self.arch)
        if self.group == "openmp":
            libraries = toolkit_flags() if for_nvidia else [packages.device_libraries]
            # Without LTO, stock's NVPTX code for a file with no kernel comes out nearly empty.
            return ["-fopenmp", "-foffload-lto", *libraries]
        link = {"rdc": ["-fgpu-rdc"], "rdc-lto": ["-fgpu-rdc", "-foffload-lto"], "kokkos": []}[self.group]
        if for_nvidia:
            return [*link, "--offload-new-driver", *toolkit_flags(), "-xcuda"]
        return [*link, "-no-hip-rt", *packages.hip_runtime_flags(self.arch), "-xhip"]

    def library_flags(self) -> list[str]:
        packages, language = self.corpus.packages, self.corpus.language
        match self.name.partition("_")[0]:
            case "boost" if self.group == "openmp":
                host_only = ["-U__SSE2__", "-DBOOST_MATH_NO_LONG_DOUBLE_MATH_FUNCTIONS", "-DBOOST_MATH_NO_EXCEPTIONS"]
                return ["-DNDEBUG", f"-I{packages.root}/conda/include", *host_only]
            case "boost":
                return [f"-I{DRIVERS}", *boost_flags(packages.root, language)]
            case "eigen":
                return [*eigen_flags(packages.root), "-DEIGEN_DONT_VECTORIZE"]
            case "hashcat":
                return hashcat_host_flags(packages.root)
        return kokkos_flags(packages, language)

    def command(self, level: str) -> Command:
        """A shared library needs none of the vendors' host libraries, and holds the same device code."""
        folder = SOURCES / self.name
        sources = sorted(folder.glob("*.cpp")) if folder.is_dir() else [folder.with_suffix(".cpp")]
        common = [f"-O{level}", "-std=c++17", "-w", "-fPIC", "-shared", f"--offload-arch={self.arch}", f"-I{SOURCES}"]
        return Command("clang++", [*common, *self.library_flags(), *self.language_flags(), *map(str, sources)])


def programs(corpus: Corpus, group: str) -> list[Program]:
    return [Program(name, group, corpus) for name in PROGRAM_SETS[group]]
