"""What `hashlib` takes from OpenSSL, which this Python is built without."""

import hashlib
import itertools
import re
from collections.abc import Buffer
from typing import Any

from runtwice.refusal import refuse

_OPENSSL_ONLY = ("md5_sha1", "ripemd160", "sha512_224", "sha512_256", "sm3")
_built_in = hashlib.new


def new(name: str, *args: Any, **kwargs: Any) -> Any:
    """OpenSSL also knows spellings such as `SHA-256`."""
    plain = re.sub(r"^sha_", "sha", str.lower(name).replace("-", "_"))
    if plain in _OPENSSL_ONLY:
        refuse(f"The hash {name}")
    return _built_in(plain if plain in hashlib.algorithms_guaranteed else name, *args, **kwargs)


def pbkdf2_hmac(hash_name: str, password: Buffer, salt: Buffer, iterations: int, dklen: int | None = None) -> bytes:
    """RFC 8018, section 5.2."""
    inner, outer = new(hash_name), new(hash_name)
    key, salt = bytes(memoryview(password)), bytes(memoryview(salt))
    length = inner.digest_size if dklen is None else dklen
    if iterations < 1:
        raise ValueError("iteration value must be greater than 0.")
    if length < 1:
        raise ValueError("key length must be greater than 0.")
    key = (new(hash_name, key).digest() if len(key) > inner.block_size else key).ljust(inner.block_size, b"\0")
    inner.update(bytes(byte ^ 0x36 for byte in key))
    outer.update(bytes(byte ^ 0x5C for byte in key))

    derived, numbers = b"", itertools.count(1)
    while len(derived) < length:
        link, block = salt + next(numbers).to_bytes(4), 0
        for _ in range(iterations):
            first, second = inner.copy(), outer.copy()
            first.update(link)
            second.update(first.digest())
            link = second.digest()
            block ^= int.from_bytes(link)
        derived += block.to_bytes(inner.digest_size)
    return derived[:length]


def install() -> None:
    hashlib.__dict__.update(new=new, pbkdf2_hmac=pbkdf2_hmac)
    hashlib.__dict__["__all__"] += ("pbkdf2_hmac",)
