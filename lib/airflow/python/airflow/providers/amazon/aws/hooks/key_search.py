import re
from collections.abc import Sequence
from typing import NamedTuple

from airflow.providers.amazon.aws.hooks.object_store import Metadata
from airflow.providers.amazon.aws.hooks.s3 import S3Hook


class KeySearch(NamedTuple):
    """What S3KeySensor and its trigger wait for."""

    bucket_name: str | None
    bucket_key: str | list[str]
    wildcard_match: bool
    use_regex: bool

    def patterns(self) -> list[str]:
        return [self.bucket_key] if isinstance(self.bucket_key, str) else self.bucket_key

    def place(self, pattern: str) -> tuple[str, str]:
        return S3Hook.get_s3_bucket_key(self.bucket_name, pattern, "bucket_name", "bucket_key")

    def files(self, pattern: str, metadata_keys: Sequence[str]) -> list[Metadata]:
        hook = S3Hook()
        bucket, key = self.place(pattern)
        if self.wildcard_match:
            names = hook.matching_keys(bucket, key)
        else:
            names = [name for name in hook.list_keys(bucket) if re.match(key, name)] if self.use_regex else [key]
        heads = {name: head for name in names if (head := hook.head_object(name, bucket))}
        found = [{**head, "Key": name, "Size": head["ContentLength"]} for name, head in heads.items()]
        return found if "*" in metadata_keys else [{key: file.get(key) for key in metadata_keys} for file in found]
