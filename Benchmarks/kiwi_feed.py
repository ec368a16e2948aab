"""Solves the feed's constraints with kiwisolver, in parent coordinates.

The argument is a JSON file: the feed's width, and for each row its three labels' sizes. Each row is a system of its
own, since the rows share no unknown but where one ends and the next starts. Only adding constraints and reading
variables is timed. It prints the CPU seconds and the feed's height.
"""

import json
import sys
import time
from pathlib import Path

from kiwisolver import Constraint, Solver, Variable, strength

# Far enough apart that no number of weaker constraints in the feed outweighs a stronger one.
RESISTANCE, HUGGING, FITTING = strength.strong, strength.medium, strength.weak


class View:
    def __init__(self) -> None:
        self.x, self.y, self.width, self.height = Variable(), Variable(), Variable(), Variable()


def row_constraints(row: View, sizes: list[list[float]]) -> list[Constraint]:
    avatar, column, button = View(), View(), View()
    constraints = [avatar.x == 12, avatar.y == 12, avatar.width == 48, avatar.height == 48]
    constraints += [button.x + button.width == row.width - 12, button.y == 12, button.width == 72, button.height == 32]
    constraints += [column.x == avatar.x + avatar.width + 12, column.x + column.width == button.x - 12, column.y == 12]
    constraints += [row.height >= view.y + view.height + 12 for view in (avatar, column)]
    constraints.append((row.height == 0) | FITTING)
    above: View | None = None
    for width, height in sizes:
        label = View()
        constraints += [label.x == 0, label.width == column.width]
        constraints.append(label.y == above.y + above.height + 2 if above else label.y == 0)
        for size, length in ((label.width, width), (label.height, height)):
            constraints += [(size >= length) | RESISTANCE, (size <= length) | HUGGING]
        above = label
    if above:
        constraints.append(column.height == above.y + above.height)
    return constraints


def main(path: str) -> None:
    feed = json.loads(Path(path).read_text("utf-8"))
    rows = [View() for _ in feed["rows"]]
    systems = [
        [row.x == 0, row.width == feed["width"], *row_constraints(row, sizes)]
        for row, sizes in zip(rows, feed["rows"], strict=True)
    ]

    height = 0.0
    start = time.process_time()
    for row, constraints in zip(rows, systems, strict=True):
        solver = Solver()
        for constraint in constraints:
            solver.addConstraint(constraint)
        solver.updateVariables()
        height += row.height.value()
    print(f"seconds {time.process_time() - start:.6f} height {height:.3f}")


if __name__ == "__main__":
    main(sys.argv[1])
