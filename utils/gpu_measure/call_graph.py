"""The calls in machine code."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class Function:
    calls: int = 0
    callees: set[int] = field(default_factory=set)
    indirect_callees: set[int] = field(default_factory=set)


class CallGraph(dict[int, Function]):
    """Functions by address, or by any other number that tells them apart."""

    def successors(self, caller: int, indirect: bool = True) -> list[int]:
        function = self[caller]
        return sorted(function.callees | function.indirect_callees if indirect else function.callees)

    def reached(self, kernel: int, indirect: bool = True) -> list[int]:
        """Callees come before their callers, but for recursion."""
        order, seen = [], {kernel}
        path = [(kernel, iter(self.successors(kernel, indirect)))]
        while path:
            callee = next((each for each in path[-1][1] if each not in seen), None)
            if callee is None:
                order.append(path.pop()[0])
            else:
                seen.add(callee)
                path.append((callee, iter(self.successors(callee, indirect))))
        return order

    def is_recursive(self, kernel: int) -> bool:
        rank = {function: at for at, function in enumerate(self.reached(kernel))}
        return any(rank[callee] >= at for caller, at in rank.items() for callee in self.successors(caller))

    def deepest_stack(self, kernel: int, frames: dict[int, int]) -> int:
        """Counts a recursive function once."""
        depth: dict[int, int] = {}
        for caller in self.reached(kernel):
            below = max((depth.get(callee, 0) for callee in self.successors(caller)), default=0)
            depth[caller] = frames.get(caller, 0) + below
        return depth[kernel]

    def calls_in(self, functions: Iterable[int]) -> int:
        return sum(self[function].calls for function in functions)
