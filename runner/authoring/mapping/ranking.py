"""Gives each node a row, so that every edge but those that close a loop runs downwards."""


def ranks(count: int, links: list[tuple[int, int]], start: int) -> list[int]:
    onward: list[list[int]] = [[] for _ in range(count)]
    for source, target in links:
        onward[source].append(target)
    seen = [False] * count
    finished = _search(start, onward, seen)
    main = set(finished)
    entered = {target for _, target in links}
    for root in sorted(range(count), key=entered.__contains__):
        finished += _search(root, onward, seen)
    place = {node: index for index, node in enumerate(finished)}
    below = [[t for t in targets if place[t] < place[n]] for n, targets in enumerate(onward)]

    rank = [0] * count

    def push_down() -> None:
        for node in reversed(finished):
            for target in below[node]:
                rank[target] = max(rank[target], rank[node] + 1)

    push_down()
    # What the start does not lead to, such as an interruption, sits just above where it joins in.
    for node in finished:
        if node not in main and (joins := [rank[t] for t in below[node] if t in main]):
            rank[node] = min(joins) - 1
            main.add(node)
    push_down()
    return rank


def _search(root: int, onward: list[list[int]], seen: list[bool]) -> list[int]:
    """New nodes, each after all that it leads to. A long story is too deep for recursion."""
    if seen[root]:
        return []
    seen[root] = True
    finished, stack = [], [(root, iter(onward[root]))]
    while stack:
        for target in stack[-1][1]:
            if not seen[target]:
                seen[target] = True
                stack.append((target, iter(onward[target])))
                break
        else:
            finished.append(stack.pop()[0])
    return finished
