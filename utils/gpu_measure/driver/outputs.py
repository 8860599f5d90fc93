"""Take out of a command whatever would write beside the user's files, or stop short of machine code."""

import re
from collections.abc import Iterator

# Each of these hands the next word to another tool.
CARRIER = re.compile(r"-X(clang|linker|preprocessor|assembler|cuda-\w+|arch_\w+|offload-\S+|openmp-target\S*)|-mllvm")
# With how many values follow. None of these changes the code.
UNWANTED = {
    r"-o|--output|-M[FJTQ]|-dumpdir|-gen-cdb-fragment-path|--?serialize-diagnostic(s|-file)": 1,
    r"-dependency-(file|dot)|-(opt-record|header-include|diagnostic-log|stack-usage)-file|-module-dependency-dir": 1,
    r"--?(Map|dependency-file|reproduce|out-implib|opt-remarks-filename)": 1,
    r"--?(Map|dependency-file|reproduce|out-implib|opt-remarks-filename|why-extract|print-archive-stats)=.*": 0,
    r"(-plugin-opt=|-mllvm=)?-*((thinlto-)?cache-dir|(lto-)?obj-path|(lto-)?pass-remarks-output|stats-file)=.*": 0,
    r"-info-output-file=.*|-Wp,-M.*|-M[FJ].+|-M{1,2}D?|-M[PGV]|--write-(user-)?dependencies": 0,
    r"(-plugin-opt=)?-*save-(temps|stats)(=.*)?|-gsplit-dwarf(=.*)?|-gen-reproducer.*|-fstack-usage": 0,
    r"-f(time-trace|proc-stat-report|module-output|thin-link-bitcode|modules-cache-path|embed-bitcode)(=.*)?": 0,
    r"-fsave-optimization-record(=.*)?|-foptimization-record-.*|-fcrash-diagnostics.*|-ftest-coverage|--|-###": 0,
}
STOPS_EARLY = ("-S", "-E", "-fsyntax-only", "-emit-llvm")


def with_carriers(arguments: list[str]) -> Iterator[list[str]]:
    """Yield each word together with the options that carry it."""
    group: list[str] = []
    for word in arguments:
        if word.startswith("-Wl,") and not group:
            yield from (["-Xlinker", part] for part in word.split(",")[1:] if part)
            continue
        group.append(word)
        if not CARRIER.fullmatch(word):
            yield group
            group = []
    if group:
        yield group


def without_outputs(arguments: list[str]) -> list[str]:
    kept, groups = [], with_carriers(arguments)
    for group in groups:
        values = next((count for pattern, count in UNWANTED.items() if re.fullmatch(pattern, group[-1])), None)
        if values is None:
            kept += ["-c"] if group[0] in STOPS_EARLY else group
        elif values:
            next(groups, None)
    return kept
