"""The XML of a part as an lxml tree, and back."""

from lxml import etree

from pokersheets.core import InputError

from .archive import DAMAGED

Element = etree._Element


def parsed(part: bytes) -> Element:
    """The root. No entity is expanded and nothing is fetched, and a part with a DTD is refused, as the format says."""
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(part, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(str(DAMAGED)) from error
    if root.getroottree().docinfo.doctype:
        raise InputError(str(DAMAGED))
    return root


def serialized(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8")


def add_child(parent: Element, name: str, text: str | None = None, /, **attributes: str) -> Element:
    """A new last child, in its parent's namespace."""
    namespace, brace, _ = str(parent.tag).rpartition("}")
    child = etree.SubElement(parent, namespace + brace + name, attributes)
    child.text = text
    return child


def is_true(attribute: str | None) -> bool:
    return attribute in ("1", "true")
