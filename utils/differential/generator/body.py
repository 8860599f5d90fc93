"""Random statements for one function."""

from .data import KERNEL_PARAMETERS, U32, Place, Record, Type, expand, literal
from .program import Program, block
from .signature import Closure, Helper, Parameter, Passing

STATEMENT_WEIGHTS = {"write": 12, "observe": 8, "if": 6, "call": 4, "copy": 2, "loop": 1, "diverge": 1}


class Body:
    """Declares places as its calls come to need them, and adds them to the checksum at its end."""

    def __init__(self, program: Program, callees: list[Helper]) -> None:
        self.program = program
        self.random = program.random
        self.callees = callees
        self.places: list[Place] = []
        self.closures: dict[Closure, str] = {}
        self.declarations: list[str] = []
        self.owned: list[Place] = []

    def receive(self, name: str, parameter: Parameter) -> None:
        if isinstance(parameter.type, Closure):
            self.closures[parameter.type] = name
            self.places += [Place(f"(*{name}.F{index})", held) for index, held in enumerate(parameter.type.captures)]
        else:
            expression = f"(*{name})" if parameter.passing is Passing.POINTER else name
            self.places.append(Place(expression, parameter.type, parameter.passing is not Passing.CONST_REFERENCE))

    def own(self, place: Place) -> Place:
        is_constant = self.program.chance(0.3)
        for expression, leaf in place.leaves():
            number = f"{self.random.randrange(1, 256)}u"
            self.declarations.append(expand(leaf.initialise, expression, number if is_constant else f"(X + {number})"))
        self.places.append(place)
        self.owned.append(place)
        return place

    def declare(self, held: Type, is_writable: bool) -> Place:
        name = self.program.fresh("Local")
        self.declarations.append(f"{held.name} {name};")
        return self.own(Place(name, held))

    def find(self, held: Type, is_writable: bool) -> str:
        """A place to pass or copy. It may be one that the same call is passed already."""
        found = [
            part
            for place in self.places
            for part in place.parts()
            if part.type == held and part.is_aligned and (part.is_writable or not is_writable)
        ]
        is_reused = found and self.program.chance(0.7)
        return (self.random.choice(found) if is_reused else self.declare(held, is_writable)).expression

    def read(self) -> str:
        return self.random.choice([read for place in self.places for read in place.reads()] or ["K"])

    def write(self) -> str:
        leaves = [leaf for place in self.places if place.is_writable for leaf in place.leaves()]
        if not leaves:
            return self.observe()
        place, leaf = self.random.choice(leaves)
        value = self.random.choice(["(X >> 7)", "(X + K)", f"{self.random.randrange(64)}u"])
        return expand(self.random.choice(leaf.writes), place, value)

    def observe(self) -> str:
        value = self.random.choices([self.read(), "K", "lane()"], [8, 2, 1])[0]
        return f"X = mix(X, {value});"

    def copy(self) -> str:
        records = [part.type for place in self.places for part in place.parts() if isinstance(part.type, Record)]
        if not records:
            return self.write()
        record = self.random.choice(records)
        return f"{self.find(record, is_writable=True)} = {self.find(record, is_writable=False)};"

    def argument(self, parameter: Parameter) -> str:
        if isinstance(closure := parameter.type, Closure):
            if closure in self.closures and self.program.chance(0.7):
                return self.closures[closure]
            return f"{closure.name}{{{', '.join('&' + self.find(held, True) for held in closure.captures)}}}"
        is_writable = parameter.passing in (Passing.REFERENCE, Passing.POINTER)
        return "&" * (parameter.passing is Passing.POINTER) + self.find(closure, is_writable)

    def call(self, callee: Helper, key: str = "") -> str:
        key = key or self.random.choice(["K", "K", "K + 1", "X >> 11", f"{self.random.randrange(8)}"])
        arguments = ", ".join(["X", key, *map(self.argument, callee.parameters)])
        call = f"{'Target' if callee.is_called_by_address else callee.reference}({arguments})"
        if callee.traps:
            statement = f"if (X == Never) {call};"
        elif callee.result:
            statement = f"{self.find(callee.result, is_writable=True)} = {call};"
        else:
            statement = f"X = {call};"
        if callee.is_called_by_address:
            return block("", [f"auto *volatile Target = {callee.reference};", statement])
        return statement

    def condition(self) -> str:
        value = self.random.choice([self.read(), self.read(), self.program.selector()])
        return f"{value} & {self.random.choice([1, 2, 4])}"

    def statement(self, depth: int = 0) -> str:
        kind = self.random.choices(list(STATEMENT_WEIGHTS), list(STATEMENT_WEIGHTS.values()))[0]
        if kind == "diverge":
            # Only the branch makes the key differ between lanes. Its low bits, which end recursion, stay.
            return f"if ({self.condition()}) K += 8;"
        if kind == "call" and self.callees:
            return self.call(self.random.choice(self.callees))
        if kind == "if" and depth < 2:
            return block(f"if ({self.condition()})", self.statements(2, depth + 1))
        if kind == "loop" and depth == 0:
            return block(f"for (u32 I = {self.program.selector()} & 3; I; --I)", self.statements(2, depth + 1))
        return {"observe": self.observe, "copy": self.copy}.get(kind, self.write)()

    def statements(self, most: int, depth: int = 0) -> list[str]:
        return [self.statement(depth) for _ in range(self.random.randint(1, most))]

    def finish(self, statements: list[str]) -> list[str]:
        checksum = [f"X = mix(X, {read});" for place in self.owned for read in place.reads()]
        return [*self.declarations, *statements, *checksum]


class KernelBody(Body):
    """Also passes its own parameter, and with some probability memory that is not private."""

    def __init__(self, program: Program, callees: list[Helper], memory_share: float) -> None:
        super().__init__(program, callees)
        self.memory_share = memory_share
        self.places.append(Place("P", KERNEL_PARAMETERS, is_writable=program.chance(0.3)))

    def declare(self, held: Type, is_writable: bool) -> Place:
        if not self.program.chance(self.memory_share):
            return super().declare(held, is_writable)
        if held == U32 and not is_writable and self.program.chance(0.5):
            return Place(f"M->In[{self.program.selector()} % Lanes]", held, is_writable=False)
        name = self.program.fresh("Variable")
        if not is_writable and self.program.chance(0.4):
            self.program.main.append(f"CONSTANT {held.name} {name} = {literal(held, self.random)};")
            return Place(name, held, is_writable=False)
        self.program.main.append(f"{self.random.choice(['SHARED', 'DEVICE'])} {held.name} {name}[Lanes];")
        return self.own(Place(f"{name}[lane()]", held))
