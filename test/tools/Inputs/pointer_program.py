"""Print a C program, chosen by a seed, whose functions hand each other pointers into locals."""

import sys
from random import Random

PRELUDE = """
typedef unsigned long long u64;
typedef struct { unsigned a, b; u64 c; unsigned char d, e; } Record;
static unsigned shared = 3, *kept = &shared;
"""
FIELDS = {"Record": ["->a", "->b", "->c", "->d", "->e"], "unsigned": ["[0]"]}


def pointers_to(kind, scope, random):
    found = [name for name, its_kind in scope if its_kind == kind]
    if kind == "unsigned":
        found += [f"(&{name}->{field})" for name, its_kind in scope if its_kind == "Record" for field in "ab"]
        found += ["(&shared)"] * (random.random() < 0.1)
    return found


def call(scope, callees, random):
    name, kinds = random.choice(callees)
    return f"x += {name}(x, {', '.join(random.choice(pointers_to(kind, scope, random)) for kind in kinds)});"


def statement(scope, callees, random):
    def place():
        name, kind = random.choice(scope)
        return name + random.choice(FIELDS[kind])

    roll = random.random()
    if roll < 0.05:
        return "x += ++*kept;"
    if roll < 0.35 and callees:
        return call(scope, callees, random)
    if roll < 0.39 and callees:
        pointer = random.choice(pointers_to("unsigned", scope, random))
        return f"{{ unsigned *old = kept; kept = {pointer}; {call(scope, callees, random)} kept = old; }}"
    if roll < 0.5:
        return f"if (x >> {random.randrange(8)} & 1) {{ {statement(scope, callees, random)} }}"
    if roll < 0.55:
        return f"if (x % 5 == 0) return x + {place()};"
    if roll < 0.8:
        return f"{place()} {random.choice(['=', '+=', '^='])} x * {random.randrange(99)} + {place()};"
    return f"x = x * 31 + {place()};"


def function(header, parameters, callees, random):
    scope = [*parameters, ("(&r)", "Record"), ("(&u)", "unsigned"), ("(&v)", "unsigned")]
    body = "\n  ".join(statement(scope, callees, random) for _ in range(random.randint(2, 8)))
    return f"""{header} {{
  Record r = {{x, 1, 2, 3, 4}};
  unsigned u = 5, v = ~x;
  {body}
  return x * 7 + r.a + r.b * 3 + r.c * 5 + r.d * 11 + r.e * 13 + u * 17 + v * 19;
}}"""


def program(number, random):
    callees = []
    for index in range(random.randint(1, 4)):
        name, kinds = f"f{number}_{index}", random.choices(list(FIELDS), k=random.randint(1, 3))
        parameters = [(f"p{position}", kind) for position, kind in enumerate(kinds)]
        declared = ", ".join(f"{kind} *{parameter}" for parameter, kind in parameters)
        print(
            function(
                f"__attribute__((noinline)) static unsigned {name}(unsigned x, {declared})", parameters, callees, random
            )
        )
        callees.append((name, kinds))
    print(function(f"unsigned program{number}(unsigned x)", [], callees, random))


seed, count = map(int, sys.argv[1:])
print(PRELUDE)
for number in range(count):
    program(number, Random(seed * count + number))
print("int report(int, unsigned);\nvoid run(void) {")
for number in range(count):
    print(f"  for (unsigned x = 0; x < 9; ++x) report({number}, program{number}(x * 2654435761u));")
print("}")
