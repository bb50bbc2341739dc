import inspect
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any, NoReturn

from airflow.exceptions import AirflowException
from airflow.providers.amazon.aws.hooks.key_search import KeySearch
from airflow.providers.amazon.aws.hooks.object_store import Metadata
from airflow.providers.amazon.aws.hooks.s3 import S3Hook
from airflow.providers.amazon.aws.triggers.s3 import S3KeyTrigger
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk import BaseSensorOperator, Context
from runtwice.refusal import refuse


class S3KeySensor(BaseSensorOperator):
    template_fields: Sequence[str] = ("bucket_key", "bucket_name", "aws_conn_id")

    def __init__(
        self,
        *,
        bucket_key: str | list[str],
        bucket_name: str | None = None,
        wildcard_match: bool = False,
        check_fn: Callable[..., bool] | None = None,
        deferrable: bool | None = None,
        use_regex: bool = False,
        metadata_keys: list[str] | None = None,
        aws_conn_id: str | None = "aws_default",
        region_name: str | None = None,
        verify: str | bool | None = None,
        botocore_config: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.bucket_key = bucket_key
        self.bucket_name = bucket_name
        self.wildcard_match = wildcard_match
        self.check_fn = check_fn
        self.deferrable = default_deferrable(deferrable)
        self.use_regex = use_regex
        self.metadata_keys = metadata_keys or ["Size", "Key"]
        self.aws_conn_id = aws_conn_id

    @property
    def hook(self) -> S3Hook:
        return S3Hook(self.aws_conn_id)

    def _search(self) -> KeySearch:
        return KeySearch(self.bucket_name, self.bucket_key, self.wildcard_match, self.use_regex)

    def poke(self, context: Context) -> bool:
        search = self._search()
        for pattern in search.patterns():
            self.log.info("Poking for key : s3://%s/%s", *search.place(pattern))
            files = search.files(pattern, self.metadata_keys)
            if not files or not self._accepts(files, context):
                return False
        return True

    def _accepts(self, files: list[Metadata], context: Context) -> bool:
        if self.check_fn is None:
            return True
        return self.check_fn(files, **context) if inspect.getfullargspec(self.check_fn).varkw else self.check_fn(files)

    def execute(self, context: Context) -> None:
        if not self.deferrable:
            super().execute(context)
        elif not self.poke(context):
            self._defer()

    def _defer(self) -> None:
        trigger = S3KeyTrigger(
            **self._search()._asdict(),
            poke_interval=self.poke_interval,
            should_check_fn=self.check_fn is not None,
            metadata_keys=self.metadata_keys,
        )
        self.defer(trigger=trigger, method_name="execute_complete", timeout=timedelta(seconds=self.timeout))

    def execute_complete(self, context: Context, event: dict[str, Any]) -> None:
        if event["status"] == "error":
            raise AirflowException(event["message"])
        if event["status"] == "running" and not self._accepts(event["files"], context):
            self._defer()


def __getattr__(name: str) -> NoReturn:
    if name == "S3KeysUnchangedSensor":
        refuse(name, "Use S3KeySensor, or S3Hook in a @task.sensor.")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
