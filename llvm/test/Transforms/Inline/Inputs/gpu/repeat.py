"""Print an IR file with each line "; REPEAT N: TEXT" expanded to N copies of TEXT.

In TEXT, {i} is the number of the copy, {j} is one more, and | starts a new line.
"""

import re
import sys
from pathlib import Path

for line in Path(sys.argv[1]).read_text().splitlines():
    if found := re.fullmatch(r"\s*; REPEAT (\d+): (.*)", line):
        for i in range(int(found[1])):
            print(found[2].replace("{i}", str(i)).replace("{j}", str(i + 1)).replace("|", "\n"))
    else:
        print(line)
