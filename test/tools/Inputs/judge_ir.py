"""Put hand-written IR to the differential test's checks, as if a GPU pipeline had left it."""

import re
import sys
from pathlib import Path

from utils.differential.configuration import Target
from utils.differential.host import Host
from utils.differential.oracles import check_memory_effects, check_signatures
from utils.differential.toolchain import Toolchain

stock_bin, module = map(Path, sys.argv[1:])
host = Host.build(Toolchain(stock_bin, stock_bin), module.parent)
merged = host.merge([module])
text = merged.read_text()
for function, complaint in [*check_memory_effects(text), *check_signatures(text, unoptimised="")]:
    print(function, complaint)
compiled = host.compile(merged, Target(module.stem))
for program, result in host.run([compiled], re.findall(r"@(program\w+)_run\(", text)).items():
    print(program, result)
