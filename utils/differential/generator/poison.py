"""A field that holds poison, beside one that the checksum reads."""

from .program import OPAQUE, Program, block


def add_poisoned_neighbour(program: Program) -> None:
    """LLVM drops a store of poison that it can see. So this one appears only once a call has been rewritten."""
    random = program.random
    counter, pair, tick, move = map(program.fresh, ["Counter", "Pair", f"{OPAQUE}Tick", "move"])
    element, size = random.choice([("u32", 8), ("u32", 8), ("u16", 4), ("u8", 2)])
    fields = random.sample([f"{element} Kept;", f"{element} Lost;"], k=2)
    swap = f"{pair} Old = A; A = B; B = Old;"
    program.main += [
        f"struct {counter} {{ u32 Count; float Huge; }};",
        block(f"struct alignas({size}) {pair}", fields) + ";",
        f"static DEVICE NOINLINE void {tick}({counter} &C) {{ ++C.Count; }}",
        block(
            f"static DEVICE NOINLINE void {move}(u32 X, u32 K, {pair} &A, {pair} &B)",
            [block(f"if ({program.selector()} & 1)", [random.choice([swap, swap, "A = B;", "B = A;"])])],
        ),
    ]
    other = random.choice([f"{pair} Other", f"{pair} &Other = *new (M->Spare[lane()]) {pair}"])
    program.run += [
        f"{counter} Ticks = {{X, 1e30f}};",
        f"{tick}(Ticks);",
        f"{pair} Own; Own.Kept = X | 1; Own.Lost = convert<{element}>(Ticks.Huge);",
        f"{other}; Other.Kept = K | 2; Other.Lost = 0;",
        f"{move}(X, K, Own, Other);",
        "X = mix(mix(Ticks.Count, Own.Kept), Other.Kept);",
    ]
