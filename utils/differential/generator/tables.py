"""Calls through function pointers: from tables, selects, arguments and other code objects."""

from .program import Program, block


class Targets:
    """Each method returns an expression for a pointer to call."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.random = program.random
        program.header.append("using Step = u32 (*)(u32 X, u32 &Local);")
        files = [program.main, program.main, program.main, program.linked]
        self.names = [self.define_step(self.random.choice(files)) for _ in range(self.random.randint(2, 5))]

    def define_step(self, file: list[str]) -> str:
        name = self.program.fresh("step")
        head = f"{self.program.device(0.4)} u32 {name}(u32 X, u32 &Local)"
        if file is self.program.main and self.program.chance(0.6):
            head = f"static {head}"
        else:
            self.program.header.append(f"{head};")
        effect = self.random.choice(["Local += X;", "X ^= Local;", "Local ^= lane();"])
        file.append(block(head, [effect, f"return mix(X, {self.random.randrange(1000)});"]))
        return name

    def index(self, size: int) -> str:
        return f"{self.program.selector()} % {size}"

    def entries(self) -> list[str]:
        return self.random.choices(self.names, k=self.random.randint(2, 5))

    def from_constant_table(self) -> str:
        table, entries = self.program.fresh("Table"), self.entries()
        self.program.main.append(f"static DEVICE const Step {table}[] = {{{', '.join(entries)}}};")
        return f"{table}[{self.index(len(entries))}]"

    def from_table_of_structs(self) -> str:
        table, entries = self.program.fresh("Table"), self.entries()
        rows = ", ".join(f"{{{at}, {entry}, {self.random.choice(self.names)}}}" for at, entry in enumerate(entries))
        self.program.main.append(
            f"static DEVICE const struct {{ u32 Tag; Step First, Second; }} {table}[] = {{{rows}}};"
        )
        return f"{table}[{self.index(len(entries))}].{self.random.choice(['First', 'Second'])}"

    def from_table_that_changes(self) -> str:
        """An earlier kernel changes an entry, perhaps by way of another file."""
        program = self.program
        table, change, entries = program.fresh("Table"), program.fresh("change"), self.entries()
        file = self.random.choice([program.main, program.linked])
        storage = "static" if file is program.main and program.chance(0.5) else ""
        program.main.append(f"{storage} DEVICE Step {table}[] = {{{', '.join(entries)}}};")
        if not storage:
            program.header.append(f"extern DEVICE Step {table}[{len(entries)}];")
        newcomer = self.define_step(file)
        program.header.append(f"DEVICE void {change}(u32 K);")
        file.append(f"{program.device(0.5)} void {change}(u32 K) {{ {table}[K % {len(entries)}] = {newcomer}; }}")
        program.prepare.append(f"if (lane() == 0) {change}(K);")
        return f"{table}[{self.index(len(entries))}]"

    def from_local_table(self) -> str:
        program = self.program
        table, change, entries = program.fresh("Table"), program.fresh("change"), self.entries()
        newcomer = self.define_step(program.main)
        program.main.append(f"static {program.device()} void {change}(Step &Entry) {{ Entry = {newcomer}; }}")
        program.run += [
            f"Step {table}[] = {{{', '.join(entries)}}};",
            f"{change}({table}[{self.index(len(entries))}]);",
        ]
        return f"{table}[{self.index(len(entries))}]"

    def from_other_code_object(self) -> str:
        if not self.program.publish:
            step = self.define_step(self.program.foreign)
            self.program.publish.append(f"M->Published[lane()] = reinterpret_cast<void *>({step});")
        return "reinterpret_cast<Step>(M->Published[lane()])"

    def from_name(self) -> str:
        return f"&{self.random.choice(self.names)}"

    def from_select(self) -> str:
        other = self.random.choice([self.from_name, self.from_anywhere])()
        return f"({self.program.selector()} & 1 ? {self.from_name()} : {other})"

    def from_anywhere(self) -> str:
        sources = [
            self.from_constant_table,
            self.from_table_of_structs,
            self.from_table_that_changes,
            self.from_local_table,
            self.from_other_code_object,
            self.from_select,
        ]
        return self.random.choices(sources, [2, 1, 2, 1, 1, 3])[0]()


def add_calls_through_pointers(program: Program) -> None:
    targets = Targets(program)
    apply = program.fresh("apply")
    program.main.append(f"static DEVICE NOINLINE u32 {apply}(Step Run, u32 X, u32 &Local) {{ return ~Run(X, Local); }}")
    program.run.append("u32 Local = K;")
    for _ in range(program.random.randint(2, 3)):
        target = targets.from_anywhere()
        program.run.append(f"X = {apply}({target}, X, Local);" if program.chance(0.25) else f"X = {target}(X, Local);")
    program.run.append("X = mix(X, Local);")
