"""A field that holds poison, beside one that the checksum reads."""

from .program import OPAQUE, Program, block


def add_poisoned_neighbour(program: Program) -> None:
    """LLVM drops a store of poison that it can see. So this one appears only once a call has been rewritten."""
    random = program.random
    counter, pair, tick = map(program.fresh, ["Counter", "Pair", f"{OPAQUE}Tick"])
    element, size = random.choice([("u32", 8), ("u32", 8), ("u16", 4), ("u8", 2)])
    fields = random.sample([f"{element} Kept;", f"{element} Lost;"], k=2)
    program.main += [
        f"struct {counter} {{ u32 Count; float Huge; }};",
        block(f"struct alignas({size}) {pair}", fields) + ";",
        f"static DEVICE NOINLINE void {tick}({counter} &C) {{ ++C.Count; }}",
    ]
    program.run += [f"{counter} Ticks = {{X, 1e30f}};", f"{tick}(Ticks);", "X = Ticks.Count;"]

    # Each copy becomes the load of one integer, which these use in different ways.
    swap = f"{pair} Old = A; A = B; B = Old;"
    copied_once = random.choice([swap, swap, "A = B;", "B = A;"])
    copied_twice = random.choice([f"{pair} Old = A; B = Old; C = Old;", "B = A; C = B;"])
    copied_and_read = "B = A; X = mix(X, B.Kept);"
    for copy in (copied_once, copied_twice, copied_and_read):
        add_copy(program, pair, element, copy)


def add_copy(program: Program, pair: str, element: str, copy: str) -> None:
    """Calls a function that may run `copy` on the pairs `A`, `B` and `C`, of which `A` holds the poison."""
    move = program.fresh("move")
    program.main.append(
        block(
            f"static DEVICE NOINLINE u32 {move}(u32 X, u32 K, {pair} &A, {pair} &B, {pair} &C)",
            [block(f"if ({program.selector()} & 1)", [copy]), "return X;"],
        )
    )
    other = program.random.choice([f"{pair} Other", f"{pair} &Other = *new (M->Spare[lane()]) {pair}"])
    statements = [
        f"{pair} Own; Own.Kept = X | 1; Own.Lost = convert<{element}>(Ticks.Huge);",
        f"{other}; Other.Kept = K | 2; Other.Lost = 0;",
        f"{pair} Third = {{}};",
        f"X = {move}(X, K, Own, Other, Third);",
        "X = mix(mix(mix(X, Own.Kept), Other.Kept), Third.Kept);",
    ]
    program.run.append(block("", statements))
