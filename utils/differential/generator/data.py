"""The types of data, and the places that hold them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from .program import Program, block


@dataclass(frozen=True)
class Leaf:
    """In these snippets, $p is a place and $v is a u32."""

    name: str
    initialise: str
    literal: str
    writes: tuple[str, ...]
    reads: tuple[str, ...]


@dataclass(frozen=True)
class Record:
    name: str
    fields: tuple["Leaf | Record", ...]
    is_packed: bool = False


Type = Leaf | Record


def expand(snippet: str, place: str, value: str = "") -> str:
    return snippet.replace("$p", place).replace("$v", value)


def integer(name: str) -> Leaf:
    value = "u64($v) * 0x100000003" if name == "u64" else f"{name}($v)"
    return Leaf(name, f"$p = {value};", value, (f"$p = {value};", "$p += $v;", "$p ^= $v;"), ("fold($p)",))


def real(name: str) -> Leaf:
    return Leaf(name, "$p = $v & 1023;", "$v & 1023", ("$p = $v & 1023;",), ("u32($p)",))


def words(size: int) -> Leaf:
    index = f"(X >> 9) % {size}"
    return Leaf(
        f"Words<{size}>",
        f"for (u32 W = 0; W < {size}; ++W) $p.At[W] = $v + W;",
        "{{$v, 7}}",
        ("$p.At[0] = $v;", f"$p.At[{size - 1}] += $v;", f"$p.At[{index}] ^= $v;"),
        ("$p.At[1]", f"$p.At[{size - 1}]", f"$p.At[{index}]"),
    )


def bit_fields(template: str, low: int, high: int) -> Leaf:
    return Leaf(
        f"{template}<{low}, {high}>",
        "$p.Low = $v; $p.High = ~u64($v);",
        "{$v & 1, 1}",
        ("$p.Low = $v;", "$p.High ^= u64($v) << 3;", "$p.Low = u64($p.High) + $v;"),
        ("fold($p.Low)", "fold($p.High)"),
    )


def bool_vector(size: int) -> Leaf:
    name = f"Vector<bool, {size}>"
    value = f"__builtin_bit_cast({name}, u{size}($v))"
    # Stock NVPTX cannot pass such a vector, nor print one as a variable's initial value. So it is zero there, and
    # it is read as an integer, which is all that stock argument promotion will then pass.
    reads = (f"__builtin_bit_cast(u{size}, $p)",)
    return Leaf(name, f"$p = {value};", "{}", ("$p = ~$p;", f"$p = $p ^ {value};"), reads)


def odd_vector(element: str, size: int) -> Leaf:
    name = f"Vector<{element}, {size}>"
    value = f"({name})({element}($v))"
    writes = (f"$p += {value};", "$p[1] = $v;", f"$p = $p * $p + {value};")
    return Leaf(name, f"$p = {value};", value, writes, ("$p[0]", "$p[1]", f"$p[{size - 1}]"))


U32 = integer("u32")
BOOL = Leaf("bool", "$p = $v & 1;", "bool($v & 1)", ("$p = $v & 1;", "$p = !$p;"), ("u32($p)",))
# It starts as a signalling NaN, which any conversion would change.
HALF = Leaf(
    "HalfOrBits",
    "$p.Bits = 0x7c01 + ($v & 255);",
    "{0x7c01 + ($v & 255)}",
    ("if ($v & 16) $p.Half = 1.5f16;", "if ($v & 32) $p.Half = -2.0f16;", "$p.Bits ^= $v & 0x80f0;"),
    ("$p.Bits",),
)
WORD = Leaf(
    "Word",
    "$p.Bits = $v;",
    "{$v}",
    ("$p.Bits += $v;", "$p.Real = $v & 1023;", "$p.Halves[1] = $v;", "$p.Bytes[2] = $v;"),
    ("$p.Bits", "$p.Halves[0]", "$p.Bytes[3]"),
)
UNSET = Leaf("Unset", "", "{}", ("if ($v & 4) $p.Bits = $v;",), ())
KERNEL_PARAMETERS = Record("Parameters", (U32, integer("u16"), integer("u64"), words(32)))


def awkward_leaves(random: Random) -> list[Leaf]:
    """One of each kind that some calling convention cannot carry as it is."""
    return [
        HALF,
        bit_fields("WideFields", random.randint(17, 60), random.randint(33, 60)),
        bool_vector(random.choice([8, 16, 32])),
    ]


def random_leaf(random: Random) -> Leaf:
    return random.choice(
        [
            U32,
            U32,
            integer(random.choice(["u8", "u16", "u64"])),
            integer(random.choice(["u8", "u16", "u64"])),
            random.choice([BOOL, real("float"), real("double")]),
            WORD,
            UNSET,
            words(random.randint(2, 5)),
            bit_fields("BitFields", random.randint(1, 20), random.randint(1, 20)),
            *awkward_leaves(random),
            odd_vector(random.choice(["u8", "u16", "u32"]), random.choice([2, 3, 3, 5])),
        ]
    )


def define_record(program: Program, earlier: list[Record]) -> Record:
    random = program.random
    fields: list[Type] = [
        random.choice(earlier) if earlier and program.chance(0.2) else random_leaf(random)
        for _ in range(random.randint(1, 4))
    ]
    record = Record(program.fresh("Record"), tuple(fields), is_packed=program.chance(0.2))
    layout = "__attribute__((packed)) " if record.is_packed else "alignas(32) " * program.chance(0.1)
    members = [f"{field.name} F{index};" for index, field in enumerate(fields)]
    program.header.append(block(f"struct {layout}{record.name}", members) + ";")
    return record


def literal(held: Type, random: Random) -> str:
    if isinstance(held, Leaf):
        return expand(held.literal, "", f"{random.randrange(256)}u")
    return "{" + ", ".join(literal(field, random) for field in held.fields) + "}"


@dataclass(frozen=True)
class Place:
    expression: str
    type: Type
    is_writable: bool = True
    is_aligned: bool = True

    def parts(self) -> Iterator["Place"]:
        """This place, and all that lie within it."""
        yield self
        if isinstance(self.type, Record):
            is_aligned = self.is_aligned and not self.type.is_packed
            for index, field in enumerate(self.type.fields):
                yield from Place(f"{self.expression}.F{index}", field, self.is_writable, is_aligned).parts()

    def leaves(self) -> list[tuple[str, Leaf]]:
        return [(part.expression, part.type) for part in self.parts() if isinstance(part.type, Leaf)]

    def reads(self) -> list[str]:
        return [expand(read, place) for place, leaf in self.leaves() for read in leaf.reads]
