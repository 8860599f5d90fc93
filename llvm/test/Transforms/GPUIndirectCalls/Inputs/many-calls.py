"""usage: many-calls.py CALLERS SIZE OTHER [CALLS]

Each call reaches either @large, of SIZE instructions, or @OTHER.
"""

import sys

callers, size, other = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
calls = int(sys.argv[4]) if sys.argv[4:] else 1
print("define void @small() { ret void }")
print("define void @large() {", "fence seq_cst\n" * (size - 1), "ret void }")
for n in range(callers):
    print(f"define void @caller{n}(ptr %f) {{")
    print(f"call void %f(), !callees !{{ptr @large, ptr @{other}}}\n" * calls)
    print("ret void }")
