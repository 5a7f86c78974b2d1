"""Lists the nodes of a syntax tree.

The linker passes over the whole game many times, and these are quicker than ast.walk and
ast.iter_child_nodes. They give the same order, but leave out the Load and Store markers.
"""

import ast


def children(node: ast.AST) -> list[ast.AST]:
    found = []
    for field in node._fields:
        value = getattr(node, field, None)
        if type(value) is list:
            for item in value:
                if isinstance(item, ast.AST):
                    found.append(item)
        elif isinstance(value, ast.AST) and field != "ctx":
            found.append(value)
    return found


def walk(root: ast.AST) -> list[ast.AST]:
    """A parent comes before its children."""
    nodes = [root]
    for node in nodes:
        if type(node) is not ast.Name and type(node) is not ast.Constant:
            nodes += children(node)
    return nodes
