import fnmatch
import os
import re
import uuid
import zlib
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import IO, Any
from urllib.parse import urlsplit

from botocore.exceptions import ClientError

from airflow.exceptions import AirflowException
from airflow.providers.amazon.aws.hooks import object_store as store
from airflow.sdk import BaseHook
from runtwice.refusal import refuse_arguments
from runtwice.refused_methods import refuses

# These say how to reach or protect a real bucket, and change nothing that a task can see.
_NO_EFFECT = ("region_name", "verify", "config", "requester_pays", "acl_policy")
_URL_FORMS = (
    # Airflow reads this form as a URL, so a `?` and all after it are no part of the key.
    r"(?i)s3[na]?://([^/?]+)/*([^?]*).*",
    r"https://s3\.[^/]+/([^/]+)/(.*)",
    r"https://([^./]+)\.s3\.[^/]+/?(.*)",
)


class S3HookUriParseFailure(AirflowException):
    pass


def _check_options(owner: str, options: dict[str, object]) -> None:
    refuse_arguments(owner, **{name: value for name, value in options.items() if name not in _NO_EFFECT})


def _gzipped(data: bytes) -> bytes:
    return zlib.compress(data, wbits=31)


def _wildcard_prefix(pattern: str) -> str:
    return re.split(r"[\[*?]", pattern, maxsplit=1)[0]


@refuses("get_conn", "get_bucket", "get_session", "get_client_type", advice="boto3 is not installed.")
@refuses("delete_bucket", "select_key", "generate_presigned_url", "get_credentials")
@refuses("get_bucket_tagging", "put_bucket_tagging", "delete_bucket_tagging", "sync_to_local_dir")
class S3Hook(BaseHook):
    conn_name_attr = "aws_conn_id"
    default_conn_name = "aws_default"
    conn_type = "aws"

    def __init__(
        self,
        aws_conn_id: str | None = "aws_default",
        transfer_config_args: object = None,
        extra_args: object = None,
        **options: object,
    ) -> None:
        super().__init__()
        _check_options("S3Hook", options)
        self.aws_conn_id = aws_conn_id
        self.region_name = options.get("region_name")

    @staticmethod
    def parse_s3_url(s3url: str) -> tuple[str, str]:
        found = next(filter(None, (re.fullmatch(form, s3url, re.DOTALL) for form in _URL_FORMS)), None)
        if not found:
            raise S3HookUriParseFailure(f"Please provide a bucket name using a valid format: {s3url!r}")
        return found[1], found[2]

    @staticmethod
    def get_s3_bucket_key(bucket: str | None, key: str, bucket_param_name: str, key_param_name: str) -> tuple[str, str]:
        if bucket is None:
            return S3Hook.parse_s3_url(key)
        if any(urlsplit(key)[:2]):
            raise TypeError(
                f"If `{bucket_param_name}` is provided, {key_param_name} should be a relative path "
                "from root level, rather than a full s3:// url"
            )
        return bucket, key

    def _extra(self) -> dict[str, Any]:
        return self.get_connection(self.aws_conn_id).extra_dejson if self.aws_conn_id else {}

    def _bucket(self, bucket_name: str | None) -> str:
        bucket_name = bucket_name or self._extra().get("service_config", {}).get("s3", {}).get("bucket_name")
        if not bucket_name:
            raise ValueError("Give a `bucket_name`, or a whole s3:// URL where a key is taken.")
        return bucket_name

    def _place(self, key: str, bucket_name: str | None) -> tuple[str, str]:
        return self.parse_s3_url(key) if bucket_name is None and "://" in key else (self._bucket(bucket_name), key)

    def check_for_bucket(self, bucket_name: str | None = None) -> bool:
        return store.has_bucket(self._bucket(bucket_name))

    def create_bucket(self, bucket_name: str | None = None, region_name: str | None = None) -> None:
        region = region_name or self.region_name or self._extra().get("region_name") or "us-east-1"
        store.make_bucket(self._bucket(bucket_name), str(region))

    def head_object(self, key: str, bucket_name: str | None = None) -> store.Metadata | None:
        return store.head(*self._place(key, bucket_name))

    def check_for_key(self, key: str, bucket_name: str | None = None) -> bool:
        return self.head_object(key, bucket_name) is not None

    def get_key(self, key: str, bucket_name: str | None = None) -> store.S3Object:
        return store.S3Object(*self._place(key, bucket_name))

    def read_key(self, key: str, bucket_name: str | None = None) -> str:
        return self.get_key(key, bucket_name).get()["Body"].read().decode()

    def get_file_metadata(
        self, prefix: str, bucket_name: str | None = None, page_size: int | None = None, max_items: int | None = None
    ) -> list[store.Metadata]:
        return store.listing(self._bucket(bucket_name), prefix)[:max_items]

    def iter_file_metadata(self, *args: Any, **kwargs: Any) -> Iterator[store.Metadata]:
        yield from self.get_file_metadata(*args, **kwargs)

    def list_keys(
        self,
        bucket_name: str | None = None,
        prefix: str | None = None,
        delimiter: str | None = None,
        page_size: int | None = None,
        max_items: int | None = None,
        start_after_key: str | None = None,
        from_datetime: datetime | None = None,
        to_datetime: datetime | None = None,
        object_filter: Callable[..., list[Any]] | None = None,
        apply_wildcard: bool = False,
    ) -> list[str]:
        """Only a `*` makes the prefix a pattern. S3 counts `max_items` before the pattern and the dates are applied."""
        pattern = prefix or ""
        start = pattern.partition("*")[0] if apply_wildcard else pattern
        listed = [
            entry
            for entry in self.get_file_metadata(start, bucket_name)
            if entry["Key"] > (start_after_key or "") and not (delimiter and delimiter in entry["Key"][len(start) :])
        ]
        found = [entry for entry in listed[:max_items] if start == pattern or fnmatch.fnmatch(entry["Key"], pattern)]
        if object_filter:
            return object_filter(found, from_datetime, to_datetime)
        times = {entry["Key"]: entry["LastModified"] for entry in found}
        return [key for key, time in times.items() if (from_datetime or time) <= time <= (to_datetime or time)]

    def list_prefixes(
        self,
        bucket_name: str | None = None,
        prefix: str | None = None,
        delimiter: str | None = None,
        page_size: int | None = None,
        max_items: int | None = None,
    ) -> list[str]:
        refuse_arguments("S3Hook.list_prefixes", max_items=max_items)
        start = prefix or ""
        rests = [key.removeprefix(start) for key in self.list_keys(bucket_name, start)]
        if not delimiter:
            return []
        return sorted({start + rest.partition(delimiter)[0] + delimiter for rest in rests if delimiter in rest})

    def check_for_prefix(self, prefix: str, delimiter: str, bucket_name: str | None = None) -> bool:
        return bool(self.list_keys(bucket_name, prefix.removesuffix(delimiter) + delimiter))

    def matching_keys(self, bucket: str, pattern: str, delimiter: str = "") -> list[str]:
        return fnmatch.filter(self.list_keys(bucket, _wildcard_prefix(pattern), delimiter), pattern)

    def get_wildcard_key(
        self, wildcard_key: str, bucket_name: str | None = None, delimiter: str = ""
    ) -> store.S3Object | None:
        bucket, pattern = self._place(wildcard_key, bucket_name)
        keys = self.matching_keys(bucket, pattern, delimiter)
        return self.get_key(keys[0], bucket) if keys else None

    def check_for_wildcard_key(self, wildcard_key: str, bucket_name: str | None = None, delimiter: str = "") -> bool:
        return self.get_wildcard_key(wildcard_key, bucket_name, delimiter) is not None

    def load_bytes(
        self,
        bytes_data: bytes,
        key: str,
        bucket_name: str | None = None,
        replace: bool = False,
        encrypt: bool = False,
        acl_policy: str | None = None,
    ) -> None:
        bucket, key = self._place(key, bucket_name)
        if not replace and self.check_for_key(key, bucket):
            raise ValueError(f"The key {key} already exists.")
        store.write(bucket, key, bytes_data)

    def load_string(
        self, string_data: str, *args: Any, encoding: str | None = None, compression: str | None = None, **kwargs: Any
    ) -> None:
        if compression not in (None, "gzip"):
            raise NotImplementedError(f"A string can be compressed only with gzip, not with {compression}.")
        data = string_data.encode(encoding or "utf-8")
        self.load_bytes(_gzipped(data) if compression else data, *args, **kwargs)

    def load_file_obj(self, file_obj: IO[bytes], *args: Any, **kwargs: Any) -> None:
        self.load_bytes(file_obj.read(), *args, **kwargs)

    def load_file(self, filename: str | os.PathLike[str], *args: Any, gzip: bool = False, **kwargs: Any) -> None:
        with open(filename, "rb") as file:
            data = file.read()
        try:
            self.load_bytes(_gzipped(data) if gzip else data, *args, **kwargs)
        except ClientError as error:
            raise store.S3UploadFailedError(f"Failed to upload {filename}: {error}") from error

    def download_file(
        self,
        key: str,
        bucket_name: str | None = None,
        local_path: str | None = None,
        preserve_file_name: bool = False,
        use_autogenerated_subdir: bool = True,
    ) -> str:
        # Airflow means to raise AirflowNotFoundException, but compares the code "404" with a number.
        found = self.get_key(key, bucket_name)
        folder, unique = local_path or "/tmp", uuid.uuid4().hex[:8]
        name = f"airflow_tmp_{unique}"
        if preserve_file_name:
            folder = os.path.join(folder, f"airflow_tmp_dir_{unique}" if use_autogenerated_subdir else "")
            name = found.key.rpartition("/")[2]
            os.makedirs(folder, exist_ok=True)
        with open(path := os.path.join(folder, name), "xb") as file:
            found.download_fileobj(file)
        return path

    def copy_object(
        self,
        source_bucket_key: str,
        dest_bucket_key: str,
        source_bucket_name: str | None = None,
        dest_bucket_name: str | None = None,
        **options: object,
    ) -> None:
        _check_options("S3Hook.copy_object", options)
        source = self.get_s3_bucket_key(
            source_bucket_name, source_bucket_key, "source_bucket_name", "source_bucket_key"
        )
        target = self.get_s3_bucket_key(dest_bucket_name, dest_bucket_key, "dest_bucket_name", "dest_bucket_key")
        store.write(*target, store.read(*source, "CopyObject"), "CopyObject")

    def delete_objects(self, bucket: str, keys: str | list[str]) -> None:
        for key in [keys] if isinstance(keys, str) else keys:
            store.delete(bucket, key)
