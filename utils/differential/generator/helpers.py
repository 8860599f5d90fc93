"""Programs whose functions hand each other data, by address and by value."""

from collections.abc import Sequence
from dataclasses import replace

from .body import Body, KernelBody
from .data import KERNEL_PARAMETERS, U32, Record, Type, awkward_leaves, define_record, random_leaf
from .program import READS_ARGUMENTS, Program, block
from .signature import Closure, Helper, Linkage, Parameter, Passing


def define_types(program: Program) -> list[Type]:
    records: list[Record] = []
    for _ in range(program.random.randint(1, 2)):
        records.append(define_record(program, records))
    return [*records, *records, U32, random_leaf(program.random)]


def define_closure(program: Program, types: list[Type]) -> Closure:
    closure = Closure(program.fresh("Closure"), tuple(program.random.choices(types, k=program.random.randint(1, 2))))
    members = [f"{held.name} *F{index};" for index, held in enumerate(closure.captures)]
    program.header.append(block(f"struct {closure.name}", members) + ";")
    return closure


def choose_parameter(program: Program, types: list[Type], closure: Closure) -> Parameter:
    if program.chance(0.2):
        return Parameter(closure, Passing.CONST_REFERENCE if program.chance(0.8) else Passing.VALUE)
    held = program.random.choice(types)
    # Stock LLVM cannot pass a lone bool vector by value in PTX.
    by_value = 3 if isinstance(held, Record) else 0
    return Parameter(held, program.random.choices(list(Passing), [4, 2, 2, by_value])[0])


def choose_helper(program: Program, types: list[Type], closure: Closure) -> Helper:
    random = program.random
    parameters = tuple(choose_parameter(program, types, closure) for _ in range(random.choice([1, 1, 2, 2, 3])))
    result = random.choice([held for held in types if isinstance(held, Record)]) if program.chance(0.2) else None
    only_reads = not result and all(each.passing is Passing.CONST_REFERENCE for each in parameters)
    return Helper(
        program.fresh(READS_ARGUMENTS if only_reads else "helper"),
        random.choices(list(Linkage), [10, 3, 1, 1, 2, 1])[0],
        parameters,
        result,
        traps=program.chance(0.04),
        is_called_by_address=program.chance(0.08),
    )


def write_body(
    program: Program,
    helper: Helper,
    callees: Sequence[Helper] = (),
    must_call: Sequence[Helper] = (),
    recurses_into: Helper | None = None,
) -> list[str]:
    body = Body(program, list(callees))
    for index, parameter in enumerate(helper.parameters):
        body.receive(f"A{index}", parameter)
    statements = [*body.statements(4), body.write(), *map(body.call, must_call)]
    if recurses_into:
        statements.append(block("if (K & 3)", [body.call(recurses_into, key="K - 1")]))
    if program.chance(0.15) and not helper.traps and not helper.result:
        statements.append(f"if ({body.condition()}) return X + 1;")
    program.random.shuffle(statements)
    result = body.find(helper.result, is_writable=False) if helper.result else "X"
    return [*body.finish(statements), "__builtin_trap();" if helper.traps else f"return {result};"]


def define_helper(program: Program, helper: Helper, body: list[str], stays: float = 0.85) -> None:
    head = f"{program.device(stays)} {helper.declarator}"
    match helper.linkage:
        case Linkage.STATIC:
            program.main.append(block(f"static {head}", body))
        case Linkage.EXTERNAL | Linkage.IN_OTHER_FILE:
            program.header.append(f"{head};")
            (program.main if helper.linkage.is_in_main_file else program.linked).append(block(head, body))
        case Linkage.INLINE:
            program.header.append(block(f"inline {head}", body))
        case Linkage.TEMPLATE:
            program.header.append(block(f"template <int> {head}", body))
        case Linkage.EXTERN_TEMPLATE:
            program.header.append(block(f"template <int> struct {helper.name}", [block(f"static {head}", body)]) + ";")
            program.header.append(f"extern template struct {helper.name}<0>;")
            program.linked.append(f"template struct {helper.name}<0>;")


def start_cycle(program: Program, helper: Helper, callees: list[Helper]) -> Helper:
    """What the helper must call to be recursive: itself, or a new function that calls it back."""
    if helper.linkage is not Linkage.STATIC or program.chance(0.4):
        return helper
    partner = replace(helper, name=f"{helper.name}Partner")
    program.main.append(f"static DEVICE {helper.declarator};")
    define_helper(program, partner, write_body(program, partner, callees, recurses_into=helper))
    return partner


def add_call_graph(program: Program, types: list[Type], memory_share: float) -> None:
    closure = define_closure(program, types)
    helpers: list[Helper] = []
    for _ in range(program.random.randint(1, 4)):
        helper = choose_helper(program, types, closure)
        visible = [each for each in helpers if helper.linkage.is_in_main_file or each.linkage is not Linkage.STATIC]
        must_call = visible[-1:] if program.chance(0.4) else []
        cycle = start_cycle(program, helper, visible) if program.chance(0.15) and not helper.traps else None
        define_helper(program, helper, write_body(program, helper, visible, must_call, cycle))
        helpers.append(helper)
    kernel = KernelBody(program, helpers, memory_share)
    # A helper that is drawn no times may go unused.
    calls = [kernel.call(each) for each in helpers for _ in range(program.random.choice([0, 1, 1, 1, 2]))]
    statements = [*calls, kernel.call(helpers[-1]), *kernel.statements(2)]
    program.random.shuffle(statements)
    program.run += kernel.finish(statements)


def add_calls_on_locals(program: Program) -> None:
    add_call_graph(program, define_types(program), memory_share=0)


def add_calls_on_any_memory(program: Program) -> None:
    add_call_graph(program, define_types(program), memory_share=program.random.choice([0.5, 1]))


def add_calls_on_kernel_parameter(program: Program) -> None:
    types: list[Type] = [*[KERNEL_PARAMETERS] * 3, KERNEL_PARAMETERS.fields[-1], U32]
    add_call_graph(program, types, memory_share=0.2)


def add_calls_on_one_field(program: Program) -> None:
    """No records, so that an odd type is not hidden by a neighbour that blocks the rewrite."""
    for leaf in [*awkward_leaves(program.random), random_leaf(program.random)]:
        parameter = Parameter(leaf, Passing.REFERENCE)
        helper = Helper(program.fresh("helper"), Linkage.STATIC, (parameter,))
        define_helper(program, helper, write_body(program, helper), stays=1)
        kernel = Body(program, [])
        program.run += kernel.finish([kernel.call(helper)])


def add_failure_path(program: Program) -> None:
    """Templates that end in a trap, under one that another file instantiates and that may be left with no use."""
    parameters = (Parameter(program.random.choice([U32, random_leaf(program.random)]), Passing.REFERENCE),)
    note = Helper(program.fresh("note"), Linkage.TEMPLATE, parameters)
    fail = Helper(program.fresh("fail"), Linkage.TEMPLATE, parameters, traps=True)
    check = Helper(program.fresh("check"), Linkage.EXTERN_TEMPLATE, parameters, None, False, program.chance(0.7))
    define_helper(program, note, write_body(program, note), stays=1)
    define_helper(program, fail, write_body(program, fail, must_call=[note]), stays=1)
    define_helper(program, check, write_body(program, check, must_call=[fail]), stays=0.2)
    for helper in (note, check):
        kernel = Body(program, [])
        program.run += kernel.finish([kernel.call(helper)])


def add_failure_paths(program: Program) -> None:
    for _ in range(3):
        add_failure_path(program)
