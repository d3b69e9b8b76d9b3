"""Prints each figure beside its baseline and target, as a Markdown table."""
import operator
from dataclasses import dataclass
from typing import Literal

COMPARISONS = {"<": operator.lt, "<=": operator.le, ">=": operator.ge}
WIDTHS = (44, 12, 12, 8, 12, 6)


@dataclass(frozen=True)
class Target:
    comparison: Literal["<", "<=", ">="]
    limit: float
    of_ratio: bool = False  # the limit is on figure / baseline


def amount(value: float | None, unit: str) -> str:
    if value is None:
        return "-"
    digits = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return f"{digits} {unit}".rstrip()


def print_cells(*cells: str) -> None:
    print("|", " | ".join(map(str.ljust, cells, WIDTHS)), "|", flush=True)


class Table:
    def __init__(self, title: str) -> None:
        self.missed = False
        print(f"\n## {title}\n")
        print_cells("Measure", "Figure", "Baseline", "Ratio", "Target", "Result")
        print_cells(*("-" * width for width in WIDTHS))

    def row(self, measure: str, figure: float, unit: str = "", *,
            baseline: float | None = None, target: Target | None = None) -> None:
        ratio = figure / baseline if baseline else None
        wanted = result = "-"
        if target:
            judged = ratio if target.of_ratio else figure
            wanted = f"{target.comparison} {amount(target.limit, 'x' if target.of_ratio else unit)}"
            if judged is not None:
                met = COMPARISONS[target.comparison](judged, target.limit)
                self.missed |= not met
                result = "met" if met else "missed"
        print_cells(measure, amount(figure, unit), amount(baseline, unit), amount(ratio, "x"),
                    wanted, result)
