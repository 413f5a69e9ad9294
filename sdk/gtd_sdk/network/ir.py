"""Reads OpenVINO IR, an XML file and its weights, without importing OpenVINO."""

import math
from dataclasses import dataclass
from typing import NamedTuple, NoReturn
from xml.etree import ElementTree

import numpy as np

from gtd_sdk.errors import ModelError

MAX_XML_BYTES = 32 << 20
MAX_NODES = 20_000
VERSIONS = ("10", "11")
ELEMENT_TYPES = {
    "f16": "<f2",
    "f32": "<f4",
    "f64": "<f8",
    "i8": "i1",
    "u8": "u1",
    "i16": "<i2",
    "u16": "<u2",
    "i32": "<i4",
    "u32": "<u4",
    "i64": "<i8",
    "u64": "<u8",
    "boolean": "?",
}


class Port(NamedTuple):
    """One result of a node, counted from 0."""

    node: int
    output: int = 0


@dataclass(frozen=True, eq=False)
class Node:
    id: int
    name: str
    type: str
    version: str
    attributes: dict[str, str]
    inputs: tuple[Port, ...]
    constant: np.ndarray | None  # a view of the weights, if the node is a Const of a known type

    def __str__(self) -> str:
        return f"{self.type} '{self.name}'"

    def fail(self, fault: str) -> NoReturn:
        raise ModelError(f"The network's {self} is damaged: {fault}.")

    def text(self, key: str, default: str | None = None) -> str:
        value = self.attributes.get(key, default)
        if value is None:
            self.fail(f"it has no '{key}'")
        return value.lower()

    def flag(self, key: str, default: bool = False) -> bool:
        return self.text(key, str(default)) in ("true", "1")

    def number(self, key: str) -> float:
        try:
            return float(self.text(key))
        except ValueError:
            self.fail(f"its '{key}' of {self.text(key)!r} is not a number")

    def integers(self, key: str, default: str | None = None) -> tuple[int, ...]:
        return _integers(self.text(key, default), f"The '{key}' of {self}")


def parse_ir(xml: bytes, weights: bytes) -> list[Node]:
    """The nodes, each after its inputs. Raises ModelError for damaged or foreign files."""
    root = _parse_xml(xml)
    layers = root.findall("layers/layer")
    if not 0 < len(layers) <= MAX_NODES:
        raise ModelError(f"The network has {len(layers)} layers; 1 to {MAX_NODES} can be read.")
    feeders: dict[tuple[int, int], tuple[int, int]] = {}
    for edge in root.iterfind("edges/edge"):
        target = _integer(edge, "to-layer"), _integer(edge, "to-port")
        if target in feeders:
            raise ModelError(f"Two edges of the network lead to one port of layer {target[0]}.")
        feeders[target] = _integer(edge, "from-layer"), _integer(edge, "from-port")

    nodes: dict[int, Node] = {}
    ports: dict[tuple[int, int], Port] = {}
    for layer in layers:
        identity = _integer(layer, "id")
        name, kind = layer.get("name", ""), layer.get("type", "")
        if identity in nodes:
            raise ModelError(f"Two layers of the network have the id {identity}.")
        sources = [
            feeders.get((identity, _integer(port, "id"))) for port in layer.iterfind("input/port")
        ]
        inputs = tuple(ports[source] for source in sources if source in ports)
        if len(inputs) < len(sources):
            raise ModelError(f"An input of the network's {kind} '{name}' has no earlier source.")
        for index, port in enumerate(layer.iterfind("output/port")):
            ports[identity, _integer(port, "id")] = Port(identity, index)
        data = layer.find("data")
        attributes = {} if data is None else data.attrib
        constant = _constant(data, weights, name) if kind == "Const" else None
        version = layer.get("version", "")
        nodes[identity] = Node(identity, name, kind, version, attributes, inputs, constant)
    return list(nodes.values())


class _TreeWithoutEntities(ElementTree.TreeBuilder):
    def doctype(self, name: str, public_id: str | None, system_id: str | None) -> None:
        raise ModelError("The network's XML declares a document type, so it is not OpenVINO IR.")


def _parse_xml(xml: bytes) -> ElementTree.Element:
    if len(xml) > MAX_XML_BYTES:
        raise ModelError(f"The network's XML has {len(xml)} bytes; the limit is {MAX_XML_BYTES}.")
    try:
        root = ElementTree.fromstring(xml, ElementTree.XMLParser(target=_TreeWithoutEntities()))
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise ModelError(f"The network's XML is damaged or is not XML: {error}.") from error
    if root.tag != "net":
        raise ModelError(f"The network's XML starts with <{root.tag}>, so it is not OpenVINO IR.")
    if root.get("version") not in VERSIONS:
        raise ModelError(
            f"The network is IR version {root.get('version')}, and only "
            f"{' and '.join(VERSIONS)} can be read. Convert it again, or upgrade gtd-sdk."
        )
    return root


def _integers(text: str, subject: str) -> tuple[int, ...]:
    try:
        return tuple(map(int, text.split(","))) if text.strip() else ()
    except ValueError:
        raise ModelError(f"{subject} is {text[:40]!r}, which is not a list of integers.") from None


def _integer(element: ElementTree.Element, key: str) -> int:
    text = element.get(key, "")
    try:
        return int(text)
    except ValueError:
        raise ModelError(
            f"The '{key}' of a <{element.tag}> in the network is {text[:40]!r}, not an integer."
        ) from None


def _constant(data: ElementTree.Element | None, weights: bytes, name: str) -> np.ndarray | None:
    if data is None:
        raise ModelError(f"The network's constant '{name}' has no data.")
    offset, size = _integer(data, "offset"), _integer(data, "size")
    if offset < 0 or size < 0 or offset + size > len(weights):
        raise ModelError(
            f"The network's constant '{name}' lies at bytes {offset} to {offset + size}, but the "
            f"weights have {len(weights)}: they are cut short or belong to another network."
        )
    if data.get("element_type") not in ELEMENT_TYPES:
        return None
    dtype = np.dtype(ELEMENT_TYPES[data.attrib["element_type"]])
    shape = _integers(data.get("shape", ""), f"The shape of the constant '{name}'")
    plausible = len(shape) <= 8 and all(0 <= length <= max(size, 1) for length in shape)
    if not plausible or math.prod(shape) * dtype.itemsize != size:
        raise ModelError(f"The network's constant '{name}' of {size} bytes has the wrong shape.")
    return np.frombuffer(weights, dtype, math.prod(shape), offset).reshape(shape)
