"""Code for the rewrites within one function: small indexed locals, and arithmetic far from its inputs."""

from .program import OPAQUE, Program, block

# Each type of element, and the integer that has its bits.
ELEMENTS = {"u32": "u32", "float": "u32", "u64": "u64", "double": "u64"}
SPARE = "M->Spare[lane()]"


def choose_index(program: Program, count: int, source: str) -> str:
    """A number below `count`, in one of the forms from which a compiler can tell its values, or cannot."""
    random = program.random
    first, second = random.choices(range(count), k=2)
    return random.choice(
        [
            f"{source} % {count}",
            f"{source} & {count - 1}",
            f"{source} & 4 ? {first} : {second}",
            f"{count - 1} - static_cast<signed char>({source} % {count})",
            f"({source} & 4 ? {first} : {second}) / (({source} & 1) + 1)",
            f"({source} + {first}) % (K % {count} + 1)",
        ]
    )


def add_indexed_local(program: Program, read_spare: str) -> None:
    random = program.random
    name, (element, bits) = program.fresh("Table"), random.choice(list(ELEMENTS.items()))
    rows, columns = random.randint(2, 4 if bits == "u32" else 2), random.randint(2, 3)
    fields, paths = random.choice(
        [
            (f"{element} At[{rows}];", ["At[{row}]"]),
            (f"{element} First, At[{rows}], Last;", ["At[{row}]", "At[{row}]", "First", "Last"]),
            (f"{element} At[{rows}][{columns}];", ["At[{row}][{column}]", "At[{row}][1]", "At[1][{column}]"]),
            (f"struct {{ {element} A, B; }} At[{rows}];", ["At[{row}].A", "At[{row}].B"]),
            (f"Vector<{element}, 2> At[{rows}];", ["At[{row}].x", "At[{row}].y"]),
        ]
    )
    program.main.append(f"struct {name} {{ {fields} }};")

    def place(source: str) -> str:
        row, column = choose_index(program, rows, source), choose_index(program, columns, program.selector())
        return "Local." + random.choice(paths).format(row=row, column=column)

    def read(where: str) -> str:
        return f"fold(__builtin_bit_cast({bits}, +{where}))"

    def store(source: str) -> str:
        """Floats get any bits, those of NaNs too."""
        return f"X = mix(X, K); {place(source)} = __builtin_bit_cast({element}, {bits}(X * 0x100000003));"

    def access() -> str:
        # An element may itself be the index.
        source = read(place("X")) if program.chance(0.2) else program.selector()
        plain = random.choice(
            [store(source), f"X = mix(X, {read(place(source))});", f"{place(source)} = +{place('K')};"]
        )
        head = random.choice([f"if ({program.selector()} & 2)", "for (u32 Left = K & 3; Left; --Left)"])
        return block(head, [plain]) if program.chance(0.25) else plain

    start = random.choice(
        [
            "Local = {};",
            f"__builtin_memset(&Local, {random.choice(['0xff', '0x7f', 'K'])}, sizeof Local);",
            "__builtin_memcpy(&Local, &P.F3, sizeof Local);",
            f"__builtin_memcpy(&Local, &{SPARE}, sizeof Local);",
        ]
    )
    # Each ending shows every element, so that a store to the wrong one is seen.
    every = {path.format(row=row, column=column) for path in paths for row in range(rows) for column in range(columns)}
    end = random.choice(
        [
            [f"X = mix(X, {read('Local.' + path)});" for path in sorted(every)],
            [
                f"{name} Copy = Local;",
                store("X"),
                *(f"X = mix(X + {read('Copy.' + path)}, {read('Local.' + path)});" for path in sorted(every)),
            ],
            [f"__builtin_memcpy(&{SPARE}, &Local, sizeof Local);", f"X = {read_spare}(X, {SPARE}, sizeof Local);"],
        ]
    )
    accesses = [store(program.selector()), *(access() for _ in range(random.randint(2, 3)))]
    program.run.append(block("", [f"{name} Local;", start, *accesses, *end]))


def add_indexed_locals(program: Program) -> None:
    read_spare = program.fresh(f"{OPAQUE}Read")
    head = f"static DEVICE NOINLINE u32 {read_spare}(u32 X, const Storage &Room, u32 Size)"
    program.main.append(block(head, ["while (Size--) X = mix(X, Room.Bytes[Size]);", "return X;"]))
    for _ in range(4):
        add_indexed_local(program, read_spare)


def add_late_arithmetic(program: Program) -> None:
    """Loads in stages. The store after each keeps them there, and the arithmetic follows the last branch."""
    random = program.random
    store = f"*reinterpret_cast<volatile u32 *>(&{SPARE}) = X = mix(X, K);"
    statements, values = [], []
    for _ in range(random.randint(2, 3)):
        for offset in random.sample(range(16), random.randint(7, 10)):
            values.append(program.fresh("Value"))
            statements.append(f"u32 {values[-1]} = M->In[(X + {offset}) % Lanes];")
        statements.append(block(f"if ({program.selector()} & 1)", [store]))
    if program.chance(0.5):
        statements.append(block("for (u32 Left = X & 3; Left; --Left)", [store]))

    # One value stays live anyway, and one division must stay where it is.
    last = f"X = mix(X + {random.choice(values)}, X / ({random.choice(values)} | 1));"
    forms = [
        "{} * {}",
        "{} ^ {} >> 3",
        "{} + {} / 7",
        "mix({}, {})",
        "fold(u64({}) * {})",
        "{} - u32(float({} >> 9) * 3)",
    ]
    while len(values) > 1:
        # Mostly neighbours, so that the earlier stages have work of their own.
        at = random.randrange(len(values) - 1)
        operands = values.pop(at), values.pop(at if program.chance(0.9) else -1)
        values.insert(at, program.fresh("Value"))
        statements.append(f"u32 {values[at]} = {random.choice(forms).format(*operands)};")
    head = random.choice(["", "if (X & 6)", "for (u32 Round = K & 3; Round; --Round)"])
    program.run.append(block(head, [*statements, f"X = mix(X, {values[0]});", last]))
