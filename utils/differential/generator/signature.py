"""What a caller knows of a helper function."""

from dataclasses import dataclass
from enum import Enum, auto

from .data import Record, Type


@dataclass(frozen=True)
class Closure:
    """A struct of pointers. It is never assigned to, so none of them can dangle."""

    name: str
    captures: tuple[Type, ...]


class Passing(Enum):
    REFERENCE = "{} &"
    CONST_REFERENCE = "const {} &"
    POINTER = "{} *"
    VALUE = "{} "


class Linkage(Enum):
    STATIC = auto()
    EXTERNAL = auto()
    IN_OTHER_FILE = auto()
    INLINE = auto()
    TEMPLATE = auto()
    EXTERN_TEMPLATE = auto()

    @property
    def is_in_main_file(self) -> bool:
        return self in (Linkage.STATIC, Linkage.EXTERNAL)


@dataclass(frozen=True)
class Parameter:
    type: Type | Closure
    passing: Passing


@dataclass(frozen=True)
class Helper:
    """Takes the checksum `X` and a key `K` ahead of its parameters. Returns `result`, or else the checksum."""

    name: str
    linkage: Linkage
    parameters: tuple[Parameter, ...]
    result: Record | None = None
    traps: bool = False
    is_called_by_address: bool = False

    @property
    def reference(self) -> str:
        suffixes = {Linkage.TEMPLATE: "<0>", Linkage.EXTERN_TEMPLATE: "<0>::call"}
        return self.name + suffixes.get(self.linkage, "")

    @property
    def declarator(self) -> str:
        declared = [f"{each.passing.value.format(each.type.name)}A{at}" for at, each in enumerate(self.parameters)]
        name = "call" if self.linkage is Linkage.EXTERN_TEMPLATE else self.name
        result = "void __attribute__((noreturn))" if self.traps else self.result.name if self.result else "u32"
        return f"{result} {name}({', '.join(['u32 X', 'u32 K', *declared])})"
