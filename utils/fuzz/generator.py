"""Seeded random call graphs, in the shapes that make inliners blow up."""

from collections.abc import Callable
from random import Random

from .program import ODD_FP_MODE, Call, Function

# The callees of function i of n.
SHAPES: dict[str, Callable[[Random, int, int], list[int]]] = {
    "tree": lambda random, i, n: [i + 1] * random.choice([2, 2, 3]),
    "ring": lambda random, i, n: [1 + (i + step) % (n - 1) for step in (0, 1)],
    "chain": lambda random, i, n: [i + 1],
    "many sites": lambda random, i, n: [i + 1] * (random.randint(30, 200) if i % 8 == 0 else 1),
    "acyclic": lambda random, i, n: [random.randint(i + 1, n) for _ in range(random.randint(0, 4))],
    "tangle": lambda random, i, n: [random.randrange(1, n) for _ in range(random.randint(0, 3))],
}
LOCALS = ["", "", "i32", "[16 x i32]", "[65 x i32]", "i32, i32 100", "i32, i32 %x"]
ODD_LOCALS = ["[1073741825 x i32]", "[1073741825 x i32], i64 4294967296", "<vscale x 4 x i32>"]
LINKAGES = ["internal"] * 4 + ["", "linkonce_odr", "linkonce_odr", "available_externally", "weak"]
ATTRIBUTES = ["inlinehint"] * 3 + ["noinline", "noinline optnone", "optsize", "minsize", "cold", ODD_FP_MODE]
STRANGER_SIZE = 4


def generate(seed: int) -> list[Function]:
    random = Random(seed)
    shape, size = random.choice(list(SHAPES.values())), random.randint(3, 24)
    oddness, wrappers = random.choice([0, 0.1, 0.5]), random.choice([0, 0.2, 0.8])
    linkages = random.choice([["internal"], [""], LINKAGES])
    usual_attributes = random.choice(["", "inlinehint"])

    def is_odd() -> bool:
        return random.random() < oddness

    functions = []
    for index in range(size):
        calls = [
            Call(callee, random.random() < 0.6, is_odd() and is_odd(), "noinline" * (is_odd() and is_odd()))
            for callee in shape(random, index, size)
            if callee < size
        ]
        function = Function(
            calls,
            steps=random.choice([1, 1, 4, 30, 70]),
            branches=random.choice([0, 0, 1, 12]),
            loops=random.random() < 0.15,
            local=random.choice(ODD_LOCALS if is_odd() else LOCALS),
        )
        if len(calls) == 1 and random.random() < wrappers:
            function = Function(calls, steps=0)
        if index:
            function.linkage = random.choice(linkages)
            function.attributes = random.choice(ATTRIBUTES) if is_odd() else usual_attributes
            if not calls and is_odd():
                function.attributes = "alwaysinline"
            if function.linkage == "linkonce_odr" and random.random() < 0.5:
                function.attributes += " comdat"
        functions.append(function)
    return functions


def generate_stranger(seed: int) -> list[Function]:
    """A small program to put beside another. It takes no address, as any indirect call could go there."""
    functions = generate(seed)[:STRANGER_SIZE]
    for function in functions:
        function.calls = [call for call in function.calls if call.callee < STRANGER_SIZE and not call.indirect][:8]
    return functions
