from collections.abc import Callable, Sequence
from typing import Any

from requests.models import Headers, PreparedRequest, Response

from airflow.exceptions import AirflowException
from airflow.providers.http.hooks.http import HttpHook, without_keep_alive
from airflow.providers.http.triggers.http import HttpTrigger
from airflow.providers.standard.utils.deferring import default_deferrable
from airflow.sdk import BaseOperator, Context
from airflow.utils.operator_helpers import determine_kwargs
from runtwice.refusal import refuse_arguments
from runtwice.web import Answer


class HttpOperator(BaseOperator):
    template_fields: Sequence[str] = ("endpoint", "data", "headers")

    def __init__(
        self,
        *,
        endpoint: str | None = None,
        method: str = "POST",
        data: Any = None,
        headers: dict[str, str] | None = None,
        pagination_function: Callable[[Response], dict[str, Any] | None] | None = None,
        response_check: Callable[..., bool] | None = None,
        response_filter: Callable[..., Any] | None = None,
        extra_options: dict[str, Any] | None = None,
        request_kwargs: dict[str, Any] | None = None,
        http_conn_id: str = "http_default",
        log_response: bool = False,
        auth_type: Any = None,
        deferrable: bool | None = None,
        retry_args: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**without_keep_alive(kwargs))
        self.deferrable = default_deferrable(deferrable)
        refuse_arguments("HttpOperator", retry_args=retry_args)
        if self.deferrable:
            refuse_arguments("a deferrable HttpOperator", pagination_function=pagination_function)
        self.endpoint = endpoint
        self.method = method
        self.data: Any = data or {}
        self.headers = headers or {}
        self.pagination_function = pagination_function
        self.response_check = response_check
        self.response_filter = response_filter
        self.extra_options = extra_options or {}
        self.request_kwargs = request_kwargs or {}
        self.http_conn_id = http_conn_id
        self.log_response = log_response
        self.auth_type = auth_type

    @property
    def hook(self) -> HttpHook:
        return HttpHook(self.method, self.http_conn_id, self.auth_type)

    def execute(self, context: Context) -> Any:
        if self.deferrable:
            # As in Airflow, `request_kwargs` do not reach the trigger.
            trigger = HttpTrigger(self.http_conn_id, self.method, **self._request({}))
            self.defer(trigger=trigger, method_name="execute_complete")
        self.log.info("Calling HTTP method")
        pages = [self.hook.run(**self._request({}), **self.request_kwargs)]
        while self.pagination_function and (changes := self.pagination_function(pages[-1])):
            pages.append(self.hook.run(**self._request(changes), **self.request_kwargs))
        return self.process_response(context, pages if self.pagination_function else pages[0])

    def execute_complete(self, context: Context, event: dict[str, Any]) -> Any:
        if event["status"] != "success":
            raise AirflowException(f"Unexpected error in the operation: {event['message']}")
        request = PreparedRequest(headers=Headers(), **event["request"])
        return self.process_response(context, Response(request, Answer(**event["response"])))

    def process_response(self, context: Context, response: Response | list[Response]) -> Any:
        text = response.text if isinstance(response, Response) else [page.text for page in response]
        if self.log_response:
            self.log.info("%s", text)
        check, select = self.response_check, self.response_filter
        if check and not check(response, **determine_kwargs(check, [response], context)):
            raise AirflowException("Response check returned False.")
        return select(response, **determine_kwargs(select, [response], context)) if select else text

    def _request(self, changes: dict[str, Any]) -> dict[str, Any]:
        """The first request, with what a later page changes. Dictionaries are merged."""
        request: dict[str, Any] = {}
        for name in ("endpoint", "data", "headers", "extra_options"):
            first, change = getattr(self, name), changes.get(name)
            request[name] = first | change if type(first) is type(change) is dict else change or first
        return request
