"""Writes the body of a function in place of its call, if the program has only that one call.

On a board each function takes heap beside its code, and this saves about 25 bytes of it. So the
source can keep its small, named functions. One is left alone wherever the result could differ.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from papessa_tools.linker.modules import Module
from papessa_tools.linker.returns import CannotRewriteError, without_returns
from papessa_tools.linker.scopes import SCOPES, bound_by, bound_in, names_used_bare
from papessa_tools.linker.symbols import Program, is_symbol, symbols_read
from papessa_tools.linker.trees import walk
from papessa_tools.linker.unused import attribute_named_by

# Code that catches one of these could tell a missing method, or a merged generator, from a call.
_TELLING_ERRORS = {"AttributeError", "StopIteration", "UnboundLocalError", "NameError"}
_MARK = "inlined"  # the attribute of a statement that holds its Inlined


@dataclass
class Inlined:
    """The function that a statement came from, so that a traceback can still name it."""

    module: Module
    function: ast.FunctionDef
    call_line: int
    caller: "Inlined | None" = None  # set if the function with the call was inlined in turn


def inlined_from(statement: ast.AST) -> Inlined | None:
    return getattr(statement, _MARK, None)


def inline_single_calls(program: Program, kept: set[str]) -> None:
    """`kept` has the symbols and the names of members that other code may use."""
    inliner = _Inliner(program, kept)
    if inliner.names.isdisjoint(_TELLING_ERRORS):
        for function in inliner.modules:
            inliner.inline_into(function)
    program.definitions = [it for it in program.definitions if it.statement not in inliner.gone]
    for definition in program.definitions:
        if isinstance(owner := definition.statement, ast.ClassDef):
            members = [member for member in owner.body if member not in inliner.gone]
            owner.body = members or [ast.copy_location(ast.Pass(), owner)]


class _Inliner:
    def __init__(self, program: Program, kept: set[str]) -> None:
        statements = [each.statement for each in program.definitions]
        nodes = [node for statement in statements for node in walk(statement)]
        classes = [each for each in statements if isinstance(each, ast.ClassDef)]
        members = [member for owner in classes for member in owner.body]
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        self.names = {node.id for node in nodes if isinstance(node, ast.Name)}
        self.gone: set[ast.stmt] = set()
        self._visited: set[ast.FunctionDef] = set()
        self._finished: set[ast.FunctionDef] = set()
        # The functions and methods that may be changed. The shared engine's stay as they are.
        self.modules = {
            function: each.module
            for each in program.definitions
            for function in _functions_in(each.statement)
            if not each.module.in_engine
        }
        # The attributes whose values can change, or whose reading runs code.
        self._variable = {it.attr for it in attributes if not isinstance(it.ctx, ast.Load)}
        self._variable.update(bound_by(*(it for it in members if not _is_plain_def(it))))
        # One definition and one use make two mentions.
        mentions = Counter(name for each in statements for name in symbols_read(each))
        mentions.update(bound_by(*statements, *members))
        mentions.update(node.attr for node in attributes)
        kept = kept.union(map(attribute_named_by, nodes), *map(names_used_bare, classes))
        self._callees = {
            function.name: function
            for function in self.modules
            if mentions[function.name] == 2 and function.name not in kept
        }

    def inline_into(self, caller: ast.FunctionDef) -> None:
        if caller not in self._visited:
            self._visited.add(caller)
            if not any(isinstance(it, ast.Nonlocal | ast.NamedExpr) for it in walk(caller)):
                self._rewrite_blocks(caller, caller)
            self._finished.add(caller)

    def _rewrite_blocks(self, node: ast.AST, caller: ast.FunctionDef) -> None:
        for handler in getattr(node, "handlers", ()):
            self._rewrite_blocks(handler, caller)
        for field in ("body", "orelse", "finalbody"):
            if block := getattr(node, field, None):
                rewritten = []
                for statement in block:
                    if not isinstance(statement, SCOPES):
                        self._rewrite_blocks(statement, caller)
                    rewritten += self._expand(statement, caller)
                setattr(node, field, rewritten)

    def _expand(self, statement: ast.stmt, caller: ast.FunctionDef) -> list[ast.stmt]:
        """The statement, with the first call that can be inlined taken out, and then the next."""
        for use in self._leading(statement):
            callee = self._callee_of(use)
            if callee:
                self.inline_into(callee)
            if callee in self._finished and _can_move(callee, caller, use):
                try:
                    paste = _Paste(statement, use, callee, caller, self.modules[callee])
                except CannotRewriteError:
                    continue
                self.gone.add(callee)
                rest = self._expand(statement, caller) if paste.keeps_statement else []
                return [*paste.before, *rest, *paste.after]
        return [statement]

    def _leading(self, node: ast.AST) -> Iterator[ast.AST]:
        """The parts of a statement that begin before anything else has had an effect."""
        for part in _first_parts(node):
            yield from self._leading(part)
            if not self._is_inert(part, node):
                break
        yield node

    def _is_inert(self, part: ast.AST, whole: ast.AST) -> bool:
        """Whether it has the same value after a call as before it. A method's look-up has."""
        if isinstance(part, ast.Attribute) and part is getattr(whole, "func", None):
            return part.attr not in self._variable and self._is_inert(part.value, part)
        return isinstance(part, ast.Name | ast.Constant)

    def _callee_of(self, use: ast.AST) -> ast.FunctionDef | None:
        match use.value if isinstance(use, ast.YieldFrom) else use:
            case ast.Call(ast.Name(name)) if is_symbol(name):
                return self._callees.get(name)
            case ast.Call(ast.Attribute(ast.Call(ast.Name("super")))):
                return None
            case ast.Call(ast.Attribute(ast.Name(owner))) if is_symbol(owner):
                return None  # that may be a class or a module, which passes no `self`
            case ast.Call(ast.Attribute(attr=name)):
                return self._callees.get(name)
        return None


def _functions_in(statement: ast.stmt) -> list[ast.FunctionDef]:
    parts = statement.body if isinstance(statement, ast.ClassDef) else [statement]
    return [part for part in parts if isinstance(part, ast.FunctionDef)]


def _is_plain_def(member: ast.stmt) -> bool:
    return isinstance(member, ast.FunctionDef) and not member.decorator_list


def _is_generator(function: ast.FunctionDef) -> bool:
    nodes = (node for statement in function.body for node in walk(statement))
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes)


def _first_parts(node: ast.AST) -> list[ast.expr]:
    """The parts that are sure to be evaluated first, once each, in that order."""
    match node:
        case ast.Assign(value=first) | ast.AugAssign(ast.Name(), value=first) | ast.Expr(first):
            return [first]
        case ast.Return(ast.expr() as first) | ast.Yield(ast.expr() as first):
            return [first]
        case ast.YieldFrom(first) | ast.UnaryOp(operand=first) | ast.Attribute(first):
            return [first]
        case ast.If(first) | ast.IfExp(first) | ast.For(iter=first) | ast.BoolOp(_, [first, *_]):
            return [first]
        case ast.BinOp(left, _, right) | ast.Compare(left, _, [right, *_]):
            return [left, right]
        case ast.Subscript(value, index):
            return [value, index]
        case ast.Call(function, arguments):
            return [function, *arguments]
        case ast.Tuple(items) | ast.List(items):
            return items
    return []


def _arguments(use: ast.AST) -> list[ast.expr] | None:
    """With the object of a method first. None unless they are all plainly positional."""
    call = use.value if isinstance(use, ast.YieldFrom) else use
    assert isinstance(call, ast.Call)
    if call.keywords or any(isinstance(each, ast.Starred) for each in call.args):
        return None
    return [call.func.value, *call.args] if isinstance(call.func, ast.Attribute) else call.args


def _can_move(callee: ast.FunctionDef, caller: ast.FunctionDef, use: ast.AST) -> bool:
    signature, arguments = callee.args, _arguments(use)
    nodes = [node for statement in callee.body for node in walk(statement)]
    built_ins = {it.id for it in nodes if isinstance(it, ast.Name)} - set(bound_in(callee))
    return (
        arguments is not None
        and len(arguments) == len(signature.args)
        and not (signature.vararg or signature.kwarg or signature.kwonlyargs)
        and not (signature.posonlyargs or signature.defaults or callee.decorator_list)
        and not callee.name.startswith("__")
        and _is_generator(callee) == isinstance(use, ast.YieldFrom)
        and not any(isinstance(node, SCOPES) for node in nodes)
        and built_ins.isdisjoint({"super", *bound_in(caller)})
    )


class _Paste:
    """What comes `before` and `after` a statement, once a call in it has been inlined."""

    def __init__(
        self,
        statement: ast.stmt,
        use: ast.AST,
        callee: ast.FunctionDef,
        caller: ast.FunctionDef,
        module: Module,
    ) -> None:
        self._statement = statement
        # Bodies that run one after another share their variables, which keeps the frame small.
        taken = {node.id for node in walk(statement) if isinstance(node, ast.Name)}
        self._fresh = (f"_inlined{n}" for n in count() if f"_inlined{n}" not in taken)
        self._variables: list[str] = []
        is_whole = use is getattr(statement, "value", None)
        is_returned = is_whole and isinstance(statement, ast.Return)
        self.keeps_statement = False
        match statement:
            case ast.Return() | ast.Expr() if is_whole:
                result = None
            case ast.Assign([ast.Name() | ast.Tuple() as target]) if is_whole and _is_bare(target):
                result = target
            case _:
                result, self.keeps_statement = ast.Name(self._new_variable(), ast.Store()), True
        own_nodes = [node for each in callee.body for node in walk(each)]
        if is_returned:
            falls_off = not isinstance(callee.body[-1], ast.Return)
            body = callee.body + [ast.copy_location(ast.Return(None), callee)] * falls_off
        else:
            body = without_returns(callee, result)  # it may raise, so nothing is changed before it
        self.before = [*self._bind(callee, _arguments(use) or [], own_nodes), *body]
        _mark(body, Inlined(module, callee, statement.lineno))
        if isinstance(result, ast.Name) and self.keeps_statement:
            _Replacer(use, result.id).visit(statement)
        # A generator's frame lasts long, and must not keep the callee's objects alive.
        self.after: list[ast.stmt] = []
        if _is_generator(caller) and not is_returned:
            inner = self._variables[self.keeps_statement :]
            self.before += self._assignment(inner, ast.Constant(None))
            if self.keeps_statement and not isinstance(statement, ast.Return):
                self.after = self._assignment(self._variables[:1], ast.Constant(None))

    def _new_variable(self) -> str:
        self._variables.append(next(self._fresh))
        return self._variables[-1]

    def _bind(
        self, callee: ast.FunctionDef, arguments: list[ast.expr], nodes: list[ast.AST]
    ) -> list[ast.stmt]:
        """Give the callee's variables new names, and return the lines that set its parameters."""
        rebound, renamed, lines = bound_by(*callee.body), {}, []
        for parameter, argument in zip(callee.args.args, arguments, strict=True):
            if isinstance(argument, ast.Name) and parameter.arg not in rebound:
                renamed[parameter.arg] = argument.id
            else:
                renamed[parameter.arg] = self._new_variable()
                lines += self._assignment([renamed[parameter.arg]], argument)
        for name in rebound:
            if name not in renamed:
                renamed[name] = self._new_variable()
        for node in nodes:
            if isinstance(node, ast.Name):
                node.id = renamed.get(node.id, node.id)
            elif isinstance(node, ast.ExceptHandler) and node.name:
                node.name = renamed[node.name]
        return lines

    def _assignment(self, names: list[str], value: ast.expr) -> list[ast.stmt]:
        targets: list[ast.expr] = [ast.Name(name, ast.Store()) for name in names]
        return [ast.copy_location(ast.Assign(targets, value), self._statement)] if names else []


def _is_bare(target: ast.expr) -> bool:
    return all(isinstance(each, ast.Name) for each in getattr(target, "elts", [target]))


def _mark(body: list[ast.stmt], origin: Inlined) -> None:
    for node in (node for statement in body for node in walk(statement)):
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            outermost = inlined_from(node)
            while outermost and outermost.caller:
                outermost = outermost.caller
            if not outermost:
                setattr(node, _MARK, origin)
            elif outermost is not origin:
                outermost.caller = origin


class _Replacer(ast.NodeTransformer):
    def __init__(self, use: ast.AST, name: str) -> None:
        self._use, self._name = use, name

    def visit(self, node: ast.AST) -> ast.AST:
        return ast.Name(self._name, ast.Load()) if node is self._use else self.generic_visit(node)
