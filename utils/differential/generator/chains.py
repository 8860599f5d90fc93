"""Chains of calls that are deeper than the bounds of the searches that follow them."""

from .program import OPAQUE, Program


def add_chain(program: Program, depth: int) -> None:
    """Only the last function writes the kernel's local, and asks which lane it is in."""
    link = program.fresh(f"{OPAQUE}Link") + "_"
    head = f"static DEVICE NOINLINE u32 {link}{{}}(u32 X, u32 &Local)"
    program.main.append(f"{head.format(0)} {{ Local += lane(); return X; }}")
    program.main += [f"{head.format(at + 1)} {{ return {link}{at}(X, Local) ^ {at + 1}; }}" for at in range(depth)]
    program.run += ["u32 Local = K;", f"X = {link}{depth}(X, Local);", "X = mix(X, Local);"]


def add_short_chain(program: Program) -> None:
    add_chain(program, program.random.randint(5, 40))


def add_deep_chain(program: Program) -> None:
    """LLVM's deepest bound of this kind is 1024."""
    add_chain(program, program.random.randint(1030, 1100))
