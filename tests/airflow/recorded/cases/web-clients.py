import csv
import io
import json
import time
import urllib.error
import urllib.request
from urllib.request import Request, urlopen, urlretrieve

import httpx
import requests
from airflow.sdk import DAG, task
from requests.adapters import HTTPAdapter
from requests.packages.urllib3.util.retry import Retry as OldRetry
from urllib3.util import Retry

API = "http://127.0.0.1:4205"
NOBODY = "http://127.0.0.1:4206"


def attempts(**calls):
    found = {}
    for name, call in calls.items():
        try:
            found[name] = repr(call())
        except Exception as error:
            found[name] = f"raises {type(error).__name__}"
    return found


def retried(retry, path, method="GET", base=API, prefix="http://"):
    """How it ends, and how long it waits on the way."""
    waits, sleep = [], time.sleep
    time.sleep = waits.append
    try:
        with requests.Session() as session:
            session.mount(prefix, HTTPAdapter(max_retries=retry))
            end = session.request(method, base + path).status_code
    except requests.exceptions.RetryError as error:
        end = str(error)
    except requests.RequestException as error:
        end = type(error).__name__
    finally:
        time.sleep = sleep
    return end, waits


with DAG("web_clients"):

    @task
    def opening():
        def failure(request):
            try:
                urlopen(request)
            except urllib.error.HTTPError as error:
                return error.code, error.reason, str(error), error.read(), error.headers["retry-after"], error.url

        def described():
            with urlopen(f"{API}/orders.csv", timeout=5) as got:
                headers = got.headers
                facts = got.status, got.reason, got.getcode(), got.geturl(), got.getheader("x-page"), headers["none"]
                return facts, headers.get_content_charset(), headers.get_content_type(), got.length, got.read(3), list(got)

        def late():
            with urlopen(f"{API}/rates") as got:
                pass
            return got.read()

        def saved():
            blocks = []
            name, headers = urlretrieve(f"{API}/orders.csv", "/tmp/web-clients.csv", lambda *block: blocks.append(block))
            return name, open(name, encoding="utf-8").read(), headers["Content-Length"], blocks

        post = Request(f"{API}/orders?x=1", b"{}", {"content-TYPE": "application/json"})
        return attempts(
            json=lambda: json.load(urlopen(f"{API}/rates")),
            described=described,
            late=late,
            saved=saved,
            temporary=lambda: open(urlretrieve(f"{API}/rates")[0]).read(),
            rows=lambda: list(csv.DictReader(io.TextIOWrapper(urlopen(f"{API}/orders.csv"), "utf-8"))),
            request=lambda: (post.get_method(), post.header_items(), post.host, post.selector, post.type),
            post=lambda: urlopen(post).status,
            head=lambda: urlopen(Request(f"{API}/rates", method="HEAD")).read(),
            text_body=lambda: urlopen(f"{API}/orders", "a=1"),
            moved=lambda: urlopen(f"{API}/moved", b"a=1").url,
            kept=lambda: failure(Request(f"{API}/kept", b"a=1")),
            loop=lambda: failure(f"{API}/loop")[0],
            busy=lambda: failure(f"{API}/busy"),
            down=lambda: failure(f"{API}/down"),
            missing=lambda: failure(f"{API}/nothing"),
            nobody=lambda: urlopen(NOBODY),
            opener=lambda: urllib.request.build_opener().open(f"{API}/moved").read(),
            no_scheme=lambda: urlopen("rates.json"),
            odd_scheme=lambda: urlopen("s3://bucket/key"),
            space=lambda: urlopen(f"{API}/rates?city=New York"),
            letters=lambda: urlopen(f"{API}/rates?city=Тверь"),
        )

    @task
    def retrying():
        listed = {"status_forcelist": [503], "backoff_factor": 0.5}
        return attempts(
            fine=lambda: retried(Retry(3, **listed), "/rates"),
            backs_off=lambda: retried(Retry(total=5, **listed), "/down?page=2"),
            capped=lambda: retried(Retry(total=6, backoff_max=3, **listed), "/down"),
            by_status=lambda: retried(Retry(total=None, status=2, **listed), "/down"),
            quiet=lambda: retried(Retry(2, raise_on_status=False, **listed), "/down"),
            post=lambda: retried(Retry(2, **listed), "/down", "POST"),
            post_allowed=lambda: retried(Retry(2, allowed_methods=["POST"], **listed), "/down", "POST"),
            any_method=lambda: retried(OldRetry(2, allowed_methods=None, **listed), "/down", "PATCH"),
            number=lambda: retried(3, "/down"),
            other_prefix=lambda: retried(Retry(2, **listed), "/down", prefix="https://"),
            longer_prefix=lambda: retried(Retry(2, **listed), "/down", prefix=f"{API}/do"),
            invited=lambda: retried(2, "/busy"),
            not_respected=lambda: retried(Retry(2, respect_retry_after_header=False), "/busy"),
            past_date=lambda: retried(Retry(3, backoff_factor=1), "/past"),
            vague=lambda: retried(2, "/vague"),
            nobody=lambda: retried(Retry(3, backoff_factor=1), "/", "POST", NOBODY),
            connect=lambda: retried(Retry(9, connect=2, backoff_factor=1), "/", base=NOBODY),
            none_left=lambda: retried(Retry(0, **listed), "/down"),
            switched_off=lambda: retried(Retry(False, **listed), "/down"),
            old_argument=lambda: Retry(method_whitelist=["GET"]),
            shown=lambda: (Retry(3), HTTPAdapter().max_retries, requests.adapters.Retry.DEFAULT),
        )

    @task
    def sending():
        sent = []

        class WithTimeout(HTTPAdapter):
            def send(self, request, **kwargs):
                sent.append((request.method, request.path_url, request.body, kwargs["timeout"]))
                return super().send(request, **kwargs)

        session = requests.Session()
        session.mount("http://", WithTimeout())
        return attempts(
            moved=lambda: session.post(f"{API}/moved", data={"a": 1}, timeout=3).history,
            kept=lambda: session.post(f"{API}/kept", data={"a": 1}).request,
            sent=lambda: sent,
            loop=lambda: requests.get(f"{API}/loop"),
            scheme=lambda: requests.get("s3://bucket/key"),
            chunks=lambda: list(requests.get(f"{API}/rates", stream=True).iter_content(4)),
            not_json=lambda: requests.get(f"{API}/down").json(),
            is_json_error=lambda: issubclass(requests.JSONDecodeError, json.JSONDecodeError),
        )

    @task
    def with_httpx():
        def failure(path):
            try:
                return httpx.get(API + path).raise_for_status()
            except httpx.HTTPStatusError as error:
                return str(error).splitlines()[0], error.response, error.request, error.response.is_error

        client = httpx.Client(base_url=f"{API}/", params={"key": 1}, timeout=httpx.Timeout(5), follow_redirects=True)
        return attempts(
            json=lambda: httpx.get(f"{API}/rates", timeout=3).json(),
            query=lambda: httpx.get(f"{API}/rates?old=1", params={"a": [1, 2], "b": True, "c": None, "d": "x y"}).url,
            text=lambda: (httpx.get(f"{API}/orders.csv").text, httpx.get(f"{API}/orders.csv").headers["x-page"]),
            post=lambda: httpx.post(f"{API}/orders", data={"a": False}).request.content,
            statuses=lambda: [failure(path) for path in ("/rates", "/moved", "/busy", "/down")],
            client=lambda: (client.get("/rates", params={"page": 2}).url, client.get("moved").url),
            loop=lambda: client.get("/loop"),
            nobody=lambda: httpx.get(NOBODY),
            no_scheme=lambda: httpx.get("rates"),
            by_position=lambda: httpx.get(f"{API}/rates", {"a": 1}),
        )

    opening(), retrying(), sending(), with_httpx()
