"""The text of one program, spread over the files of its batch."""

from dataclasses import dataclass, field
from itertools import count
from random import Random

# Names carry two facts into the IR.
READS_ARGUMENTS = "readsArguments"  # It writes nothing through its own pointer parameters.
OPAQUE = "opaque"  # It stays a call when the result is optimised again.


def program_name(number: int) -> str:
    return f"program{number:03}"


def block(head: str, statements: list[str]) -> str:
    body = "".join(f"  {line}\n" for statement in statements for line in statement.splitlines())
    return f"{head} {{\n{body}}}".lstrip()


@dataclass
class Program:
    """Every function has a running checksum `X`. Kernels also have the arguments `M`, `K` and `P`."""

    name: str
    random: Random
    header: list[str] = field(default_factory=list)
    main: list[str] = field(default_factory=list)
    # Another file of the same link, and another code object.
    linked: list[str] = field(default_factory=list)
    foreign: list[str] = field(default_factory=list)
    # The statements of the kernels. The first is in the other code object.
    publish: list[str] = field(default_factory=list)
    prepare: list[str] = field(default_factory=list)
    run: list[str] = field(default_factory=list)
    serials: "count[int]" = field(default_factory=count)

    def fresh(self, prefix: str) -> str:
        return f"{prefix}{next(self.serials)}"

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def device(self, stays: float = 0.85) -> str:
        """The attributes of a function that is noinline with this probability."""
        return "DEVICE NOINLINE" if self.chance(stays) else "DEVICE"

    def selector(self) -> str:
        """A value that is the same in all lanes, or is not."""
        return self.random.choice(["K", f"(X >> {self.random.randrange(8, 24)})"])

    def kernel(self, stage: str, statements: list[str]) -> list[str]:
        body = ["u32 X = M->In[lane()];", *statements, "M->Out[lane()] ^= X;"]
        # On NVPTX, over 256 threads limit the registers, and such a kernel gets callees of its own.
        threads = 288 if len(statements) % 3 == 0 else 256
        return [block(f"KERNEL({self.name}_{stage}, {threads})", body)] if statements else []

    def files(self) -> dict[str, str]:
        definitions = {
            "programs.h": self.header,
            "main.cu": self.main + self.kernel("prepare", self.prepare) + self.kernel("run", self.run),
            "linked.cu": self.linked,
            "foreign.cu": self.foreign + self.kernel("publish", self.publish),
        }
        return {name: block(f"namespace {self.name}", lines) + "\n" for name, lines in definitions.items()}
