"""Short cuts through htpy, for a page. Half of a redraw went on escaping the same words again.

Each takes the common types, and leaves any other to htpy's own code. A page carries the pinned
htpy, and a property test holds the markup equal.
"""

from collections.abc import Callable
from functools import lru_cache
from types import GeneratorType, NoneType
from typing import Any

from htpy import BaseElement, Element, Fragment
from htpy._attributes import _class_names_for_items, attrs_string, id_class_names_from_css_str
from htpy._elements import _python_to_html_name, _validate_children
from htpy._render_sync import iter_chunks_node
from markupsafe import Markup

__all__ = ["install"]

_KEPT = 4096
_LEAVES = {Element, Markup, str, bool, int, NoneType, GeneratorType}

_shorthand = lru_cache(_KEPT)(id_class_names_from_css_str)
_html_name = lru_cache(_KEPT)(_python_to_html_name)


def install(assign: Callable[[object, str, object], None] = setattr) -> None:
    assign(BaseElement, "__call__", _with_attributes)
    assign(Element, "__getitem__", _with_children)
    assign(Fragment, "__html__", _markup)


@lru_cache(_KEPT)
def _escaped(text: str) -> str:
    """As markupsafe's `escape`, without the cost of making a `Markup`."""
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace("'", "&#39;").replace('"', "&#34;")


@lru_cache(_KEPT, typed=True)
def _attribute(name: str, value: str | int) -> str:
    if type(name) is str and type(value) in (str, int) and value:
        return f' {_escaped(name)}="{_escaped(str(value))}"'
    return attrs_string({name: value})


def _with_attributes(element: BaseElement, /, *groups: Any, **named: Any) -> BaseElement:
    given: dict[str, Any] = {}
    for group in groups:
        given.update(_shorthand(group) if isinstance(group, str) else group)
    for name, value in named.items():
        given[_html_name(name)] = value
    text = ""
    for name, value in given.items():
        if value is None or value is False:
            continue
        if name == "class" and type(value) in (dict, list):
            value = " ".join(
                map(str, _class_names_for_items(value if type(value) is list else [value]))
            )
        text += (
            _attribute(name, value)
            if isinstance(value, (str, int))
            else attrs_string({name: value})
        )
    return type(element)(element._name, text, element._children)


def _with_children(element: Element, children: Any) -> Element:
    _check(children)
    return type(element)(element._name, element._attrs, children)


def _check(node: Any) -> None:
    if type(node) in (tuple, list):
        for child in node:
            if type(child) not in _LEAVES:
                _check(child)
    elif type(node) not in _LEAVES:
        _validate_children(node)


def _markup(fragment: Fragment) -> Markup:
    chunks: list[str] = []
    _write((fragment._node,), chunks)
    return str.__new__(Markup, "".join(chunks))


def _write(nodes: Any, chunks: list[str]) -> None:
    for node in nodes:
        kind = type(node)
        if kind is Markup:
            chunks.append(node)
        elif kind is Element:
            chunks.append(f"<{node._name}{node._attrs}>")
            if type(children := node._children) is str:
                chunks.append(_escaped(children))
            elif children is not None:
                _write(children if type(children) is tuple else (children,), chunks)
            chunks.append(f"</{node._name}>")
        elif kind is str:
            chunks.append(_escaped(node))
        elif kind is tuple or kind is list or kind is GeneratorType:
            _write(node, chunks)
        elif node is not None and kind is not bool:
            chunks += iter_chunks_node(node, None)
