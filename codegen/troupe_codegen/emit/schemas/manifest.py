"""The schema of a manifest of assets."""

from .forms import Schema, array, cases, described, either, file_of, having, integer, record, ref, words
from .values import common_values


def manifest_schema() -> Schema:
    required = {
        "id": described("What levels call it.", ref("word")),
        "type": words(("model", "audio")),
        "src": described("A path, from this file's folder.", ref("name")),
    }
    asset = record(required, {"collider": _collider()})
    asset |= {"allOf": cases("type", {"audio": {"not": having("collider")}})}
    return either(array(ref("asset")), file_of({"assets": array(ref("asset"))})) | {
        "$defs": {"asset": asset} | common_values()
    }


def _collider() -> Schema:
    offset = {"offset": ref("place")}
    radius = {"radius": ref("positive")}
    vertices = {"vertices": array(ref("place"), 1)}
    triangle = described("Three positions in vertices, from 0.", array(integer(0, 2**32 - 1), 3, 3))
    keys: dict[str, tuple[Schema, Schema]] = {
        "box": ({"halfExtents": {"allOf": [ref("size"), ref("place")]}}, offset),
        "sphere": (radius, offset),
        "capsule": (radius | {"halfHeight": ref("amount")}, offset),
        "convexHull": (vertices, {}),
        "mesh": (vertices | {"triangles": array(triangle, 1)}, {}),
    }
    fitted = described("Made from the model.", either(words(keys), record({"type": words(keys)})))
    return either(fitted, *(record({"type": {"const": kind}} | own, extra) for kind, (own, extra) in keys.items()))
