"""Just enough of a reader for the IR that opt prints."""

import re
from dataclasses import dataclass

NAME = r'(?:[-\w.$]+|"[^"]*")'
DEFINITION = re.compile(r"^(define [^\n]*)\n(.*?)^}$", re.M | re.S)
TYPE_START = re.compile(r"[{<\[%]|\b(?:void|ptr|half|bfloat|float|double|i\d+)\b")


@dataclass(frozen=True)
class Operand:
    """A parameter or an argument."""

    type: str
    attributes: str
    value: str


@dataclass(frozen=True)
class Function:
    name: str
    head: str
    result: str
    parameters: list[Operand]
    attributes: str
    body: list[str]

    @property
    def is_kernel(self) -> bool:
        return bool(re.search(r"\b(amdgpu|ptx)_kernel\b", self.head))


def split(text: str, separator: str) -> list[str]:
    """Split outside brackets, and stop at one that closes without having opened."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(r"[][(){}<>, ]", text):
        depth += (mark[0] in "([{<") - (mark[0] in ")]}>")
        if depth < 0:
            text = text[: mark.start()]
            break
        if depth == 0 and mark[0] == separator:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [part.strip() for part in [*parts, text[start:]] if part.strip()]


def parse_operand(text: str) -> Operand:
    words = split(text, " ")
    type_words = 2 if words[1].startswith("addrspace(") else 1
    return Operand(" ".join(words[:type_words]), " ".join(words[type_words:-1]), words[-1])


def parse_attribute_groups(module: str) -> dict[str, str]:
    return dict(re.findall(r"^attributes (#\d+) = \{(.*)\}$", module, re.M))


def parse_function(definition: re.Match[str], groups: dict[str, str]) -> Function:
    head = definition[1]
    name = re.search(rf"@({NAME})\(", head)
    assert name, head
    result = " ".join(word for word in split(head[: name.start()], " ") if TYPE_START.match(word))
    parameters = [parse_operand(each) for each in split(head[name.end() :], ",")]
    attributes = " ".join(groups[group] for group in re.findall(r"#\d+", head))
    return Function(name[1], head, result, parameters, attributes, definition[2].splitlines())


def parse_functions(module: str) -> list[Function]:
    groups = parse_attribute_groups(module)
    return [parse_function(definition, groups) for definition in DEFINITION.finditer(module)]


@dataclass(frozen=True)
class Access:
    is_write: bool
    pointer: Operand


def find_accesses(instruction: str) -> list[Access]:
    if simple := re.match(rf"\s*(?:%{NAME} = load|(store)) (?:volatile )?(.*)", instruction):
        return [Access(bool(simple[1]), parse_operand(split(simple[2], ",")[1]))]
    if bulk := re.search(r"call void @llvm\.mem(cpy|move|set)[\w.]*\((.*)", instruction):
        pointers = split(bulk[2], ",")[: 1 if bulk[1] == "set" else 2]
        return [Access(index == 0, parse_operand(pointer)) for index, pointer in enumerate(pointers)]
    return []
