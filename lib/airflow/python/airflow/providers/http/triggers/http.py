import asyncio
from collections.abc import AsyncIterator
from typing import Any

from requests import Response

from airflow.exceptions import AirflowException
from airflow.providers.http.hooks.http import HttpHook
from airflow.triggers.base import BaseTrigger, TriggerEvent


class HttpTrigger(BaseTrigger):
    """Makes one request. `request` holds the arguments of `HttpHook.run`."""

    def __init__(self, http_conn_id: str = "http_default", method: str = "POST", **request: Any) -> None:
        super().__init__()
        self.http_conn_id = http_conn_id
        self.method = method
        self.request = request

    def serialize(self) -> tuple[str, dict[str, Any]]:
        path = f"{type(self).__module__}.{type(self).__name__}"
        return path, {"http_conn_id": self.http_conn_id, "method": self.method, **self.request}

    def _send(self) -> Response:
        return HttpHook(self.method, self.http_conn_id).run(**self.request)

    async def run(self) -> AsyncIterator[TriggerEvent]:
        try:
            got = self._send()
        except Exception as error:
            yield TriggerEvent({"status": "error", "message": str(error)})
        else:
            request = {"method": got.request.method, "url": got.url, "body": got.request.body}
            answer = {"status": got.status_code, "headers": dict(got.headers), "body": got.text}
            yield TriggerEvent({"status": "success", "request": request, "response": answer})


class HttpSensorTrigger(HttpTrigger):
    """As in Airflow, it waits out every error status, not only those that the sensor allows."""

    def __init__(self, method: str = "GET", poke_interval: float = 5.0, **request: Any) -> None:
        super().__init__(method=method, **request)
        self.poke_interval = poke_interval

    def serialize(self) -> tuple[str, dict[str, Any]]:
        path, arguments = super().serialize()
        return path, {**arguments, "poke_interval": self.poke_interval}

    async def run(self) -> AsyncIterator[TriggerEvent]:
        while True:
            try:
                self._send()
            except AirflowException:
                await asyncio.sleep(self.poke_interval)
            else:
                yield TriggerEvent(True)
                return
