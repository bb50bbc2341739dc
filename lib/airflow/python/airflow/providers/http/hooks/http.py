from typing import Any

from requests import Response, Session
from requests.auth import HTTPBasicAuth
from requests.sessions import TRANSPORT_OPTIONS, require_arguments

from airflow.exceptions import AirflowException
from airflow.sdk import BaseHook
from runtwice.refusal import refuse_arguments
from runtwice.refused_methods import refuses

# A connection's other extras are headers.
_OPTIONS = (
    *TRANSPORT_OPTIONS,
    "proxy",
    "verify_ssl",
    "allow_redirects",
    "max_redirects",
    "trust_env",
    "check_response",
)
# `run` hands its other arguments to `requests.Request`, which takes no timeout: that goes in `extra_options`.
_REQUEST_ARGUMENTS = ("files", "data", "params", "auth", "cookies", "hooks", "json")


def without_keep_alive(arguments: dict[str, Any]) -> dict[str, Any]:
    """There is no socket to keep alive."""
    return {name: value for name, value in arguments.items() if not name.startswith("tcp_keep_alive")}


@refuses("run_with_advanced_retry", advice="tenacity is not installed. Give the task `retries`.")
@refuses("run_and_check", advice="Use run.")
class HttpHook(BaseHook):
    conn_name_attr = "http_conn_id"
    default_conn_name = "http_default"
    conn_type = "http"

    def __init__(
        self,
        method: str = "POST",
        http_conn_id: str = "http_default",
        auth_type: Any = None,
        *,
        adapter: Any = None,
        **options: Any,
    ) -> None:
        super().__init__()
        refuse_arguments("HttpHook", **without_keep_alive(options))
        self.method = method.upper()
        self.http_conn_id = http_conn_id
        self.auth_type = auth_type or HTTPBasicAuth
        self.adapter = adapter
        self.base_url = ""
        self._connection_options: dict[str, Any] = {}

    def get_conn(self, headers: dict[str, Any] | None = None, extra_options: dict[str, Any] | None = None) -> Session:
        connection = self.get_connection(self.http_conn_id)
        address = connection.host or ""
        self.base_url = address if "://" in address else f"{connection.schema or 'http'}://{address}"
        if connection.port:
            self.base_url += f":{connection.port}"
        extra = connection.extra_dejson
        self._connection_options = {name: extra[name] for name in extra if name in _OPTIONS}
        session = Session()
        session.headers.update({name: extra[name] for name in extra if name not in _OPTIONS} | (headers or {}))
        if connection.login:
            session.auth = self.auth_type(connection.login, connection.password)
        if self.adapter:
            session.mount(f"{self.base_url.partition('://')[0]}://", self.adapter)
        return session

    def url_from_endpoint(self, endpoint: str | None) -> str:
        if not self.base_url:
            self.get_conn()
        joined = not endpoint or endpoint.startswith("/") or self.base_url.endswith("/")
        return self.base_url + ("" if joined else "/") + (endpoint or "")

    def run(
        self,
        endpoint: str | None = None,
        data: Any = None,
        headers: dict[str, Any] | None = None,
        extra_options: dict[str, Any] | None = None,
        **request_kwargs: Any,
    ) -> Response:
        session = self.get_conn(headers)
        require_arguments("Request.__init__", request_kwargs, _REQUEST_ARGUMENTS)
        options = self._connection_options | (extra_options or {})
        payload = {} if self.method == "HEAD" else {"params" if self.method == "GET" else "data": data}
        url, follows = self.url_from_endpoint(endpoint), options.get("allow_redirects", True)
        response = session.request(self.method, url, allow_redirects=follows, **payload, **request_kwargs)
        if options.get("check_response", True):
            self.check_response(response)
        return response

    def check_response(self, response: Response) -> None:
        if not response.ok:
            self.log.error("HTTP error: %s", response.reason)
            self.log.error("%s", response.text)
            raise AirflowException(f"{response.status_code}:{response.reason}")
