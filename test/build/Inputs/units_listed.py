"""Fail unless each exported patch adds to LLVM's CMake lists exactly the units that it creates."""

import re
import sys
from pathlib import Path

for patch in sys.argv[1:]:
    text = Path(patch).read_text()
    created = set(re.findall(r"^ create mode \d+ llvm/lib/.*/(\w+\.cpp)$", text, re.M))
    listed = set(re.findall(r"^\+  (\w+\.cpp)$", text, re.M))
    if created != listed:
        sys.exit(f"{patch}: created or listed in CMakeLists.txt, but not both: {', '.join(created ^ listed)}")
