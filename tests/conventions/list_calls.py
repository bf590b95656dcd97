"""Writes a C table that calls every public function: list_calls.py OUTPUT HEADER...

So a function that is added to a header is held to wick.h's conventions at once."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
PROTOTYPE = re.compile(r"^(?!typedef)(\w[\w *]*?) ?(wick_\w+)\(([^)]*)\);", re.MULTILINE)
ID_TYPE = re.compile(r"typedef struct (wick_\w+) \{\s*uint64_t id;\s*\}")
PARAMETER = re.compile(r"(.+?) ?(\w+)")
# The types that come from the fields of `arguments`.
GIVEN = {
    "wick_context *": "ctx",
    "wick_error *": "err",
    "wick_board *": "board",
    "wick_editor *": "editor",
}


@dataclass
class Function:
    result: str
    name: str
    parameters: list[tuple[str, str]]


def read_functions(code: str) -> list[Function]:
    functions = []
    for result, name, text in PROTOTYPE.findall(code):
        parts = [] if text == "void" else [" ".join(part.split()) for part in text.split(",")]
        matches = [PARAMETER.fullmatch(part) for part in parts]
        parameters = [(match[1].removeprefix("const "), match[2]) for match in matches if match]
        functions.append(Function(result, name, parameters))
    return functions


def argument(kind: str, ids: set[str]) -> str:
    if kind in GIVEN:
        return f"with->{GIVEN[kind]}"
    if kind in ids:
        return f"({kind}){{with->id}}"
    if kind.endswith("**"):
        return "with->out"
    return "NULL" if kind.endswith("*") else f"({kind}){{0}}"


def body(function: Function, ids: set[str]) -> str:
    """It returns a status, an id or a truth value as it is, and otherwise 0."""
    call = f"{function.name}({', '.join(argument(kind, ids) for kind, _ in function.parameters)})"
    if function.result in ids:
        return f"return {call}.id;"
    return f"return {call};" if function.result in ("wick_status", "bool") else f"{call}; return 0;"


def entry(function: Function, ids: set[str]) -> str:
    kinds = [kind for kind, _ in function.parameters]
    facts = {
        "returns_status": function.result == "wick_status",
        "takes_context": "wick_context *" in kinds,
        "takes_error": "wick_error *" in kinds,
        "ends_in_error": kinds[-1:] == ["wick_error *"],
        "takes_id": not ids.isdisjoint(kinds),
        "takes_pointer": any(argument(kind, ids) == "NULL" for kind in kinds),
        "makes_object": any(kind.endswith("**") for kind in kinds),
    }
    fields = ", ".join(f".{name} = {int(value)}" for name, value in facts.items())
    return f'    {{"{function.name}", call_{function.name}, {fields}}},'


def write_table(headers: list[Path]) -> str:
    code = COMMENT.sub("", "\n".join(header.read_text("utf-8") for header in headers))
    functions = read_functions(code)
    missed = set(re.findall(r"(?<!typedef bool )\b(wick_\w+)\(", code)) - {function.name for function in functions}
    if missed:
        sys.exit(f"list_calls.py: cannot read the prototypes of {sorted(missed)}")
    ids = set(ID_TYPE.findall(code))
    lines = ['#include "conventions/calls.h"', *(f"#include <wick/{header.name}>" for header in headers)]
    for function in functions:
        lines.append(f"static uint64_t call_{function.name}(const arguments *with) {{")
        lines.append(f"    (void)with; {body(function, ids)}\n}}")
    lines += ["const public_call CALLS[] = {", *(entry(function, ids) for function in functions), "    {0}};"]
    lines += ["const char *const ID_TYPES[] = {", *(f'    "{name}",' for name in sorted(ids)), "    NULL};", ""]
    return "\n".join(lines)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(write_table([Path(name) for name in sys.argv[2:]]), "utf-8")
