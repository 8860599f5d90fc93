"""Class hierarchies, and virtual calls on objects that are built elsewhere."""

from dataclasses import dataclass

from .program import Program, block

PARAMETERS = "(u32 X, u32 &Local)"


@dataclass(frozen=True)
class Class:
    name: str
    # Its own name and those of all its bases.
    lineage: frozenset[str]
    methods: tuple[str, ...]
    fields: tuple[str, ...]
    is_root: bool = False


class Hierarchy:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.random = program.random
        self.is_virtual = program.chance(0.4)
        self.roots = [self.define_root() for _ in range(self.random.randint(1, 2))]
        self.interface = self.roots[0]
        self.classes = list(self.roots)
        for _ in range(self.random.randint(1, 4)):
            self.classes.append(self.derive(self.random.choice(self.classes), program.header))

    def method_body(self, fields: tuple[str, ...]) -> str:
        field, salt = self.random.choice(fields), self.random.randrange(1000)
        effect = self.random.choice([f"Local += {field};", f"{field} ^= Local;", "Local ^= lane();", ""])
        return f"{{ {effect} return mix(X + {salt}, {field}); }}"

    def define_root(self) -> Class:
        name, field = self.program.fresh("Root"), self.program.fresh("Field")
        methods = tuple(self.program.fresh("method") for _ in range(2))
        slots = [
            f"virtual {self.program.device(0.3)} u32 {method}{PARAMETERS} "
            + ("= 0;" if self.program.chance(0.5) else self.method_body((field,)))
            for method in methods
        ]
        if self.program.chance(0.5):
            slots.append(f"virtual DEVICE u32 {self.program.fresh('deleted')}{PARAMETERS} = delete;")
        self.random.shuffle(slots)
        plain = f"DEVICE u32 plain{PARAMETERS} {{ return {methods[0]}(X + {field}, Local); }}"
        self.program.header.append(block(f"struct {name}", [f"u32 {field} = 1;", *slots, plain]) + ";")
        return Class(name, frozenset([name]), methods, (field,), is_root=True)

    def derive(self, base: Class, file: list[str]) -> Class:
        """A class with no pure slot left, and one final overrider for each."""
        partners = [
            other
            for other in self.classes
            if other.name not in base.lineage and base.name not in other.lineage
            if self.is_virtual or not other.lineage & base.lineage
        ]
        bases = [base, self.random.choice(partners)] if partners and self.program.chance(0.6) else [base]
        self.random.shuffle(bases)
        name, field = self.program.fresh("Class"), self.program.fresh("Field")
        methods = tuple(dict.fromkeys(method for each in bases for method in each.methods))
        fields = (*dict.fromkeys(inherited for each in bases for inherited in each.fields), field)
        overrides = [
            f"{self.program.device(0.3)} u32 {method}{PARAMETERS} override {self.method_body(fields)}"
            for method in methods
            if len(bases) > 1 or base.is_root or self.program.chance(0.6)
        ]
        inherits = ", ".join("virtual " * self.is_virtual + each.name for each in bases)
        members = [f"u32 {field} = {self.random.randrange(1000)};", *overrides]
        file.append(block(f"struct {name} : {inherits}", members) + ";")
        return Class(name, frozenset([name]).union(*(each.lineage for each in bases)), methods, fields)

    def define_builder(self, file: list[str]) -> str:
        """A function that builds one of several classes, of which one is known only in its own file."""
        known = [each for each in self.classes if self.interface.name in each.lineage]
        built = [each for each in known if not each.is_root and self.program.chance(0.7)]
        if not built or file is not self.program.main:
            built.append(self.derive(self.random.choice(known), file))
        name = self.program.fresh("build")
        head = f"{self.program.device(0.6)} {self.interface.name} *{name}(Storage &Room, u32 Choice)"
        cases = [
            f"if (Choice % {len(built)} == {at}) return new (Room) {each.name};" for at, each in enumerate(built[1:])
        ]
        sizes = [f"static_assert(sizeof({each.name}) <= sizeof Room);" for each in built]
        self.program.header.append(f"{head};")
        file.append(block(head, [*sizes, *cases, f"return new (Room) {built[0].name};"]))
        return name

    def make_object(self) -> str:
        """An expression for an object from this kernel, an earlier one, another file or another code object."""
        program = self.program
        choice = program.selector()
        origin = self.random.choice(["here", "other file", "Prepared", "Published"])
        earlier_kernel = {"Prepared": program.prepare, "Published": program.publish}.get(origin)
        if earlier_kernel is None:
            room = program.fresh("Room")
            program.run.append(f"Storage {room};")
            return f"{self.define_builder(program.main if origin == 'here' else program.linked)}({room}, {choice})"
        if not earlier_kernel:
            builder = self.define_builder(program.main if origin == "Prepared" else program.foreign)
            earlier_kernel.append(f"M->{origin}[lane()] = {builder}(M->For{origin}[lane()], {choice});")
        return f"static_cast<{self.interface.name} *>(M->{origin}[lane()])"

    def define_user(self) -> str:
        root = self.interface.name
        first, second = (f"&{root}::{method}" for method in self.random.sample([*self.interface.methods, "plain"], k=2))
        calls = [f"X = Object->{method}(X, Local);" for method in self.interface.methods]
        calls += [
            f"X = (Object->*({self.program.selector()} & 1 ? {first} : {second}))(X, Local);",
            f"for (u32 I = K & 3; I; --I) {calls[0]}",
        ]
        name = self.program.fresh("use")
        head = f"static {self.program.device(0.5)} u32 {name}({root} *Object, u32 X, u32 K)"
        body = ["u32 Local = K;", *self.random.sample(calls, k=self.random.randint(1, 3)), "return mix(X, Local);"]
        self.program.main.append(block(head, body))
        return name


def add_virtual_calls(program: Program) -> None:
    hierarchy = Hierarchy(program)
    user = hierarchy.define_user()
    for _ in range(program.random.randint(1, 2)):
        made = hierarchy.make_object()
        program.run.append(f"X = {user}({made}, X, K);")
