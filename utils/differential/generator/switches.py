"""Small switches, which may become selects."""

from .program import Program, block

RESULTS = [
    "{other}",
    "{number}",
    "{other} + {number}",
    "{other} ^ K",
    "{other} << 8 | X >> 24",
    "{other} < K ? {other} : K",
    "u32(float({other} >> 9) * 3)",
]
# In another case, these would trap or be poison.
GUARDED_RESULTS = ["{other} / (Way - {neighbour})", "{other} << (Way - {label}) * 32"]


def add_switch(program: Program) -> None:
    random = program.random
    count = random.choice([3, 4, 4, 8])
    labels = random.sample(range(count), random.randint(3, min(count, 5)))
    statements: list[str] = []
    for label in labels:
        fields = {"number": random.randrange(1, 999), "label": label, "neighbour": (label + 1) % count}
        is_alone = label != labels[-1] and (not statements or statements[-1].endswith("break;"))
        results = RESULTS + GUARDED_RESULTS * is_alone
        statements.append(f"case {label}:")
        if label == labels[-1] and program.chance(0.4):
            statements.append("default:")
        elif program.chance(0.15):
            continue
        for name in random.sample("AB", 1 + program.chance(0.15)):
            statements.append(f"{name} = {random.choice(results).format(other=random.choice('AB'), **fields)};")
        statements.append(random.choices(["break;", "", "X = mix(X, A); break;"], [12, 1, 1])[0])
    body = [
        f"u32 Way = {program.selector()} % {count}, A = X * 5, B = mix(X, K);",
        block(random.choice(["", "", "if (X & 2)"]), [block("switch (Way)", [*statements, "break;"])]),
        "X = mix(X + A, B);",
    ]
    program.run.append(block(random.choice(["", "for (u32 Round = K & 3; Round; --Round)"]), body))


def add_switches(program: Program) -> None:
    for _ in range(12):
        add_switch(program)
