"""Fails if sibling modules of a crate import each other in a circle. Run it with no arguments.

A name counts for the module that defines it, however it is re-exported. A module stands for all that
is inside it, and may use its own parent and children freely.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
SOURCES = ["shared/src", "shared/lab/src", "backend/src", "frontend/src", "frontend/catalogue/src"]

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | \bb?r(\#*)".*?"\1 | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])'""",
    re.DOTALL | re.VERBOSE,
)
TOKEN = re.compile(r"\w+|::|\S")
DEFINING_WORDS = {"const", "enum", "fn", "static", "struct", "trait", "type"}

# The segments of a Rust path. A module is known by its path from the crate's root.
Segments = tuple[str, ...]


@dataclass
class Module:
    defined: set[str] = field(default_factory=set)
    imported: dict[str, Segments] = field(default_factory=dict)
    globs: list[Segments] = field(default_factory=list)
    mentioned: list[Segments] = field(default_factory=list)


Crate = dict[Segments, Module]


def read_crate(source: Path) -> Crate:
    crate: Crate = defaultdict(Module)
    for file in sorted(source.rglob("*.rs")):
        name = file.relative_to(source).with_suffix("").parts
        if name[-1] == "mod" or name in [("lib",), ("main",)]:
            name = name[:-1]
        code = COMMENT_OR_LITERAL.sub(" ", file.read_text(encoding="utf-8"))
        read_module(crate, name, TOKEN.findall(code)[::-1])
    return dict(crate)


def read_module(crate: Crate, name: Segments, tokens: list[str]) -> None:
    """Pops tokens up to the end of the file, or up to the brace that closes an inline module."""
    module, depth = crate[name], 0
    while tokens and depth >= 0:
        token = tokens.pop()
        depth += (token == "{") - (token == "}")
        if token == "mod" and tokens[-2] == "{":
            child, _ = tokens.pop(), tokens.pop()
            read_module(crate, (*name, child), tokens)
        elif token == "use" and tokens[-1] != "<":
            for alias, path in read_paths(tokens):
                module.mentioned.append(path)
                if alias == "*":
                    module.globs.append(path[:-1])
                else:
                    module.imported[alias] = path
        elif token in DEFINING_WORDS and depth == 0:
            module.defined.add(tokens[-1])
        elif token.isidentifier() and tokens[-1:] == ["::"]:
            path = (token,)
            while tokens[-1] == "::" and tokens[-2].isidentifier():
                _, segment = tokens.pop(), tokens.pop()
                path = (*path, segment)
            module.mentioned.append(path)


def read_paths(tokens: list[str], prefix: Segments = ()) -> Iterator[tuple[str, Segments]]:
    """Pops the tree of a `use`, and gives each name that it brings in with its path."""
    token = tokens.pop()
    if token == "{":
        while tokens[-1] != "}":
            yield from read_paths(tokens, prefix)
            if tokens[-1] == ",":
                tokens.pop()
        tokens.pop()
        return
    path = prefix if token == "self" and prefix else (*prefix, token)
    if tokens[-1] == "::":
        tokens.pop()
        yield from read_paths(tokens, path)
    elif tokens[-1] == "as":
        tokens.pop()
        yield tokens.pop(), path
    else:
        yield path[-1], path


def home_of(crate: Crate, at: Segments, path: Segments, seen: frozenset[object]) -> Segments | None:
    """The module that defines what `path` means in the module `at`, or `None` for another crate's."""
    if not path or path[0] == "*":
        return at
    if (at, path[0]) in seen:
        return None
    first, rest, module = path[0], path[1:], crate[at]
    step = {"crate": (), "self": at, "super": at[:-1]}.get(first, (*at, first))
    if step in crate:
        return home_of(crate, step, rest, seen)
    if first in module.defined:
        return at
    routes = [module.imported[first]] if first in module.imported else [(*g, first) for g in module.globs]
    homes = (home_of(crate, at, route + rest, seen | {(at, first)}) for route in routes)
    return next((home for home in homes if home is not None), None)


def sibling_imports(crate: Crate) -> dict[str, dict[str, str]]:
    """For each module, the siblings that it imports, each with one example."""
    imports: dict[str, dict[str, str]] = defaultdict(dict)
    for name, module in crate.items():
        for path in module.mentioned:
            home = home_of(crate, name, path, frozenset()) or ()
            fork = next((n for n, (ours, theirs) in enumerate(zip(name, home), 1) if ours != theirs), None)
            if fork:
                example = f"{'::'.join(name)} uses {'::'.join(path)}"
                imports["::".join(name[:fork])].setdefault("::".join(home[:fork]), example)
    return imports


def cycles(imports: dict[str, dict[str, str]]) -> Iterator[list[str]]:
    """Gives the examples that make up a cycle, and breaks it to find the next."""
    while True:
        try:
            TopologicalSorter(imports).prepare()
            return
        except CycleError as error:
            steps = list(pairwise(reversed(error.args[1])))
        yield [imports[user][used] for user, used in steps]
        user, used = steps[-1]
        del imports[user][used]


def main() -> int:
    found = 0
    for source in sys.argv[1:] or SOURCES:
        crate = read_crate(REPOSITORY / source)
        if not crate:
            sys.exit(f"{source} has no Rust files")
        for cycle in cycles(sibling_imports(crate)):
            found += 1
            print(f"An import cycle in {source}:", *cycle, sep="\n    ")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
