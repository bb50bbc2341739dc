"""The lab's object store, in the shapes that boto3 gives."""

import hashlib
import io
import re
from datetime import UTC, datetime
from typing import IO, Any

from botocore.exceptions import ClientError

from runtwice import host
from runtwice.contents import from_content, to_content

type Metadata = dict[str, Any]


class S3UploadFailedError(Exception):
    """What boto3 makes of a ClientError when it uploads a file by name."""


def client_error(code: str, message: str, operation: str) -> ClientError:
    return ClientError({"Error": {"Code": code, "Message": message}}, operation)


def has_bucket(bucket: str) -> bool:
    return bucket in host.call("listBuckets")


def require_bucket(bucket: str, operation: str) -> None:
    buckets: list[str] = host.call("listBuckets")
    if bucket in buckets:
        return
    error = client_error("NoSuchBucket", "The specified bucket does not exist", operation)
    error.add_note(
        f"This lab has no bucket {bucket!r}. It has {', '.join(map(repr, buckets)) or 'none'}. "
        "S3Hook().create_bucket(NAME) makes one, and so does `buckets` in the lab's setup."
    )
    raise error


def make_bucket(bucket: str, region: str) -> None:
    if not re.fullmatch(r"[a-z\d][a-z\d.-]{1,61}[a-z\d]", bucket) or ".." in bucket:
        raise client_error("InvalidBucketName", "The specified bucket is not valid.", "CreateBucket")
    # Only S3's oldest region lets an owner create a bucket twice.
    if region != "us-east-1" and has_bucket(bucket):
        raise client_error("BucketAlreadyOwnedByYou", "You already own this bucket.", "CreateBucket")
    host.call("makeBucket", bucket=bucket)


def listing(bucket: str, prefix: str) -> list[Metadata]:
    require_bucket(bucket, "ListObjectsV2")
    return [_described(entry) for entry in host.call("listObjects", bucket=bucket, prefix=prefix)]


def _described(entry: Metadata) -> Metadata:
    modified = datetime.fromtimestamp(entry["modifiedAt"] / 1000, UTC)
    return {"Key": entry["name"], "Size": entry["size"], "LastModified": modified, "StorageClass": "STANDARD"}


def head(bucket: str, key: str) -> Metadata | None:
    """S3 answers 404 to a HEAD whether it is the key or the bucket that is missing."""
    entries: list[Metadata] = host.call("listObjects", bucket=bucket, prefix=key)
    if not entries or entries[0]["name"] != key:
        return None
    found = _described(entries[0])
    etag = f'"{hashlib.md5(read(bucket, key)).hexdigest()}"'
    return {"ContentLength": found["Size"], "LastModified": found["LastModified"], "ETag": etag, "Metadata": {}}


def read(bucket: str, key: str, operation: str = "GetObject") -> bytes:
    content = host.call("getObject", bucket=bucket, key=key)
    if content is None:
        require_bucket(bucket, operation)
        raise client_error("NoSuchKey", "The specified key does not exist.", operation)
    return from_content(content)


def write(bucket: str, key: str, data: bytes, operation: str = "PutObject") -> None:
    require_bucket(bucket, operation)
    host.call("putObject", bucket=bucket, key=key, **to_content(data))


def delete(bucket: str, key: str) -> None:
    require_bucket(bucket, "DeleteObjects")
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
