"""Makes the small mutants of a Python program, each with one change."""

import ast
import copy
from collections.abc import Iterator

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
NAMES = {"min": "max", "max": "min", "abs": "int"}
DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Continue, ast.While)


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """What may stand in place of a node."""
    match node:
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            for operator in OPERATORS.get(type(node.op), []):
                changed = copy.copy(node)
                changed.op = operator()
                yield changed
        case ast.Compare(left, operators, comparators):
            for index, old in enumerate(operators):
                for operator in OPERATORS.get(type(old), []):
                    yield ast.Compare(left, [*operators[:index], operator(), *operators[index + 1 :]], comparators)
        case ast.Constant(int(number)):
            yield from (ast.Constant(number + step) for step in (1, -1))
        case ast.Name(name) if name in NAMES:
            yield ast.Name(NAMES[name], ast.Load())
        case ast.Call(ast.Name("range") as function, [*start, end]):
            for operator in (ast.Add, ast.Sub):
                yield ast.Call(function, [*start, ast.BinOp(end, operator(), ast.Constant(1))], [])
        case ast.While(test, body):
            yield ast.If(test, body, [])
        case ast.Assign([ast.Name()] as targets, ast.Subscript()):
            yield ast.Assign(targets, ast.Constant(0), lineno=0)
    if isinstance(node, DROPPED):
        yield ast.Pass()


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each mutant's change in words, and its source."""
    tree = ast.parse(source)
    seen = {ast.unparse(tree)}
    for parent in list(ast.walk(tree)):
        for field, value in list(ast.iter_fields(parent)):
            children = value if isinstance(value, list) else [value]
            for index, child in enumerate(children):
                for other in replacements(child) if isinstance(child, ast.AST) else ():
                    changed = [*children[:index], other, *children[index + 1 :]]
                    setattr(parent, field, changed if isinstance(value, list) else other)
                    text = ast.unparse(tree)
                    setattr(parent, field, value)
                    if text not in seen:
                        seen.add(text)
                        old, new = (ast.unparse(it).splitlines()[0] for it in (child, other))
                        yield f"line {child.lineno}: {old} -> {new}", text
