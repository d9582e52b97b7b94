#!/usr/bin/env python3
"""Checks the input file on standard input. Exits with 42 if it is valid, and with 43 if not."""
import re
import sys
from typing import List

lines = sys.stdin.buffer.read().split(b"\n")
line_number = 0


def require(holds: bool, rule: str) -> None:
    if not holds:
        print("line {}: {}".format(line_number, rule), file=sys.stderr)
        sys.exit(43)


def read(count: int, least: int, most: int) -> List[int]:
    """The next line, which must be exactly this many numbers, each within these bounds."""
    global line_number
    line_number += 1
    require(line_number < len(lines), "the line or its line end is missing")
    words = lines[line_number - 1].split(b" ")
    require(
        all(re.fullmatch(rb"0|[1-9][0-9]{0,8}", word) for word in words),
        "expected plain integers with single spaces between them",
    )
    require(len(words) == count, "expected {} numbers".format(count))
    numbers = [int(word) for word in words]
    require(all(least <= number <= most for number in numbers), "expected {} to {}".format(least, most))
    return numbers


# RULES

require(lines[line_number:] == [b""], "the file must end after this line")
sys.exit(42)
