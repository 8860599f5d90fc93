"""Faults in optimised IR that running it on the host would not show."""

import re
from collections.abc import Iterator

from .ir import NAME, Function, find_accesses, parse_functions, parse_operand, split

CARRIED_EVERYWHERE = {"i1", "i8", "i16", "i32", "i64", "float", "double", "ptr", "void"}


def find_uncarried_types(function: Function, module: str) -> set[str]:
    """The types in a signature that some calling convention changes or lacks."""
    found, pending = set(), [function.result, *(parameter.type for parameter in function.parameters)]
    while pending:
        for part in re.findall(rf"<\d+ x i1>|%{NAME}|\b(?:i\d+|half|bfloat)\b", pending.pop()):
            if part.startswith("%"):
                pending += re.findall(rf"^{re.escape(part)} = type (.*)", module, re.M)
            elif part not in CARRIED_EVERYWHERE:
                found.add(part)
    return found


def check_signatures(module: str, unoptimised: str) -> Iterator[tuple[str, str]]:
    """A rewrite brings no such type into a signature. A clone is named after its original, up to a dot."""
    originals = {function.name: function for function in parse_functions(unoptimised)}
    for function in parse_functions(module):
        added = find_uncarried_types(function, module)
        if added and (original := originals.get(function.name.partition(".")[0])):
            added -= find_uncarried_types(original, unoptimised)
        if added:
            yield function.name, f"now passes {' and '.join(sorted(added))}, which not every GPU carries intact"


def get_allowed_access(function: Function, location: str) -> str:
    effects = re.search(r"\bmemory\((.*?)\)", function.attributes)
    if not effects:
        return "readwrite"
    by_location = {each.rpartition(": ")[0]: each.rpartition(": ")[2] for each in effects[1].split(", ")}
    return by_location.get(location, by_location.get("", "none"))


def find_bases(function: Function) -> dict[str, str]:
    """For each pointer that is an offset or a cast of another, that other."""
    bases = {}
    for instruction in function.body:
        if step := re.match(rf"\s*(%{NAME}) = getelementptr (.*)", instruction):
            bases[step[1]] = parse_operand(split(step[2], ",")[1]).value
        elif cast := re.match(rf"\s*(%{NAME}) = addrspacecast .* ([%@]{NAME}) to ptr", instruction):
            bases[cast[1]] = cast[2]
    return bases


def check_function_effects(function: Function, variables: set[str]) -> Iterator[str]:
    bases = find_bases(function)
    parameters = {each.value: each for each in function.parameters if "byval(" not in each.attributes}
    for access in (access for instruction in function.body for access in find_accesses(instruction)):
        # Reading constant memory is no effect.
        if not access.is_write and "addrspace(4)" in access.pointer.type:
            continue
        base, verb = access.pointer.value, "write" if access.is_write else "read"
        while base in bases:
            base = bases[base]
        if base in parameters:
            if verb not in (allowed := get_allowed_access(function, "argmem")):
                yield f"{verb}s through {base}, but is marked memory(argmem: {allowed})"
            if denial := re.search(
                f"readnone|{'readonly' if access.is_write else 'writeonly'}", parameters[base].attributes
            ):
                yield f"{verb}s through {base}, which is marked {denial[0]}"
        for variable in variables.intersection(re.findall(f"@{NAME}", base)):
            if verb not in (allowed := get_allowed_access(function, "")):
                yield f"{verb}s {variable}, but is marked memory({allowed})"


def check_memory_effects(module: str) -> Iterator[tuple[str, str]]:
    """No function does what its attributes deny."""
    variables = set(re.findall(rf"^(@{NAME}) = (?!.*addrspace\(4\))[\w ()]*\bglobal ", module, re.M))
    for function in parse_functions(module):
        if contradiction := next(check_function_effects(function, variables), None):
            yield function.name, contradiction
