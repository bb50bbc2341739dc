"""Bytes as the host keeps them: `Content` in host.ts."""

import base64
from typing import Any


def to_content(data: bytes) -> dict[str, Any]:
    try:
        return {"body": data.decode(), "base64": False}
    except UnicodeDecodeError:
        return {"body": base64.b64encode(data).decode(), "base64": True}


def from_content(content: dict[str, Any]) -> bytes:
    return base64.b64decode(content["body"]) if content["base64"] else content["body"].encode()
