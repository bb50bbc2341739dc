from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from airflow.exceptions import AirflowException
from airflow.providers.http.hooks.http import HttpHook, without_keep_alive
from airflow.providers.http.triggers.http import HttpSensorTrigger
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk import BaseSensorOperator, Context, PokeReturnValue
from airflow.utils.operator_helpers import determine_kwargs


class HttpSensor(BaseSensorOperator):
    template_fields: Sequence[str] = ("endpoint", "request_params", "headers")

    def __init__(
        self,
        *,
        endpoint: str,
        http_conn_id: str = "http_default",
        method: str = "GET",
        request_params: dict[str, Any] | None = None,
        request_kwargs: dict[str, Any] | None = None,
        headers: dict[str, Any] | None = None,
        response_error_codes_allowlist: list[str] | None = None,
        response_check: Callable[..., bool | PokeReturnValue] | None = None,
        extra_options: dict[str, Any] | None = None,
        deferrable: bool | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**without_keep_alive(kwargs))
        self.endpoint = endpoint
        self.http_conn_id = http_conn_id
        self.method = method
        self.request_params = request_params or {}
        self.request_kwargs = request_kwargs or {}
        self.headers = headers or {}
        allowed = response_error_codes_allowlist
        self.response_error_codes_allowlist = ("404",) if allowed is None else tuple(allowed)
        self.response_check = response_check
        self.extra_options = extra_options or {}
        self.deferrable = default_deferrable(deferrable)

    def _request(self) -> dict[str, Any]:
        shared = {name: getattr(self, name) for name in ("endpoint", "headers", "extra_options")}
        return {**shared, "data": self.request_params, **self.request_kwargs}

    def poke(self, context: Context) -> bool | PokeReturnValue:
        self.log.info("Poking: %s", self.endpoint)
        try:
            response = HttpHook(self.method, self.http_conn_id).run(**self._request())
        except AirflowException as error:
            if str(error).startswith(self.response_error_codes_allowlist):
                return False
            raise
        check = self.response_check
        return check is None or check(response, **determine_kwargs(check, [response], context))

    def execute(self, context: Context) -> Any:
        # A function cannot travel to the triggerer, so with a check Airflow pokes, whatever `deferrable` says.
        if not self.deferrable or self.response_check:
            return super().execute(context)
        if not self.poke(context):
            trigger = HttpSensorTrigger(
                self.method, self.poke_interval, http_conn_id=self.http_conn_id, **self._request()
            )
            self.defer(trigger=trigger, method_name="execute_complete", timeout=timedelta(seconds=self.timeout))
        return None

    def execute_complete(self, context: Context, event: object = None) -> None:
        self.log.info("%s completed successfully.", self.task_id)
