"""Debian's Kokkos has the headers of every back end, but is configured for the host alone."""

from pathlib import Path

from .packages import Packages, fill_once, mend, unpack_debian

HEADERS = "debian/usr/include/trilinos"
NO_HALF = "KOKKOS_CUDA_HALF_HPP_"  # That header predates CUDA 13.
SETTINGS = {
    "cuda": [
        *("KOKKOS_ENABLE_CUDA", "KOKKOS_ENABLE_CUDA_LAMBDA", "KOKKOS_IMPL_CUDA_CLANG_WORKAROUND", NO_HALF),
        *("KOKKOS_ARCH_AMPERE", "KOKKOS_ARCH_AMPERE80"),
    ],
    "hip": ["KOKKOS_ENABLE_HIP", "KOKKOS_ARCH_VEGA908"],
}
# Each of these lists the back ends, and gains the one that a macro names.
LISTS = {
    "DeclareBackend": ("decl/Kokkos_Declare_CUDA.hpp", "decl/Kokkos_Declare_HIP.hpp"),
    "FwdBackend": ("fwd/Kokkos_Fwd_CUDA.hpp", "fwd/Kokkos_Fwd_HIP.hpp"),
    "SetupBackend": ("setup/Kokkos_Setup_Cuda.hpp", "setup/Kokkos_Setup_HIP.hpp"),
}


def unpack(folder: Path) -> None:
    unpack_debian(["libtrilinos-kokkos-dev"], folder)
    for name, (cuda, hip) in LISTS.items():
        includes = f"#ifdef KOKKOS_ENABLE_CUDA\n#include <{cuda}>\n#else\n#include <{hip}>\n#endif\n"
        mend(folder / HEADERS / f"KokkosCore_Config_{name}.hpp", r"^#endif", includes + "#endif")
    # HIP 5.2's atomicInc names an intrinsic that LLVM no longer has.
    increment = r'__builtin_amdgcn_atomic_inc32(\1, __ATOMIC_RELAXED, "agent");'
    mend(folder / HEADERS / "HIP/Kokkos_HIP_ReduceScan.hpp", r"atomicInc\((.*)\);$", increment)


def kokkos_flags(packages: Packages, language: str) -> list[str]:
    folder = packages.root / "kokkos"
    fill_once(folder, lambda: unpack(folder))
    return ["-DNDEBUG", f"-I{folder / HEADERS}", *(f"-D{setting}" for setting in SETTINGS[language])]
