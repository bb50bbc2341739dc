"""The lab's object store, in the shapes that boto3 gives."""

import hashlib
import io
from datetime import UTC, datetime
from typing import IO, Any

from botocore.exceptions import ClientError

from runtwice import host
from runtwice.contents import from_content, to_content

type Metadata = dict[str, Any]


def client_error(code: str, message: str, operation: str) -> ClientError:
    return ClientError({"Error": {"Code": code, "Message": message}}, operation)


def has_bucket(bucket: str) -> bool:
    return host.call("listObjects", bucket=bucket, prefix="") is not None


def listing(bucket: str, prefix: str) -> list[Metadata]:
    entries = host.call("listObjects", bucket=bucket, prefix=prefix)
    if entries is None:
        raise client_error("NoSuchBucket", "The specified bucket does not exist", "ListObjectsV2")
    return [_described(entry) for entry in entries]


def _described(entry: Metadata) -> Metadata:
    modified = datetime.fromtimestamp(entry["modifiedAt"] / 1000, UTC)
    return {"Key": entry["name"], "Size": entry["size"], "LastModified": modified, "StorageClass": "STANDARD"}


def head(bucket: str, key: str) -> Metadata | None:
    entries: list[Metadata] = host.call("listObjects", bucket=bucket, prefix=key) or []
    if not entries or entries[0]["name"] != key:
        return None
    found = _described(entries[0])
    etag = f'"{hashlib.md5(read(bucket, key)).hexdigest()}"'
    return {"ContentLength": found["Size"], "LastModified": found["LastModified"], "ETag": etag, "Metadata": {}}


def read(bucket: str, key: str) -> bytes:
    content = host.call("getObject", bucket=bucket, key=key)
    if content is None:
        raise client_error("NoSuchKey", "The specified key does not exist.", "GetObject")
    return from_content(content)


def write(bucket: str, key: str, data: bytes) -> None:
    host.call("putObject", bucket=bucket, key=key, **to_content(data))


def delete(bucket: str, key: str) -> None:
    host.call("deleteObject", bucket=bucket, key=key)


class S3Object:
    """What `get_key` gives."""

    def __init__(self, bucket_name: str, key: str) -> None:
        metadata = head(bucket_name, key)
        if metadata is None:
            raise client_error("404", "Not Found", "HeadObject")
        self._metadata = metadata
        self.bucket_name = bucket_name
        self.key = key
        self.content_length = metadata["ContentLength"]
        self.last_modified = metadata["LastModified"]
        self.e_tag = metadata["ETag"]

    def get(self) -> Metadata:
        return {**self._metadata, "Body": io.BytesIO(read(self.bucket_name, self.key))}

    def download_fileobj(self, Fileobj: IO[bytes]) -> None:
        Fileobj.write(read(self.bucket_name, self.key))

    def delete(self) -> None:
        delete(self.bucket_name, self.key)

    def __repr__(self) -> str:
        return f"s3.Object(bucket_name={self.bucket_name!r}, key={self.key!r})"
