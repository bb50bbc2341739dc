from base64 import b64encode
from typing import NamedTuple


class HTTPBasicAuth(NamedTuple):
    username: str
    password: str | None


def basic_header(username: str, password: str | None) -> str:
    return "Basic " + b64encode(f"{username}:{password}".encode()).decode()
