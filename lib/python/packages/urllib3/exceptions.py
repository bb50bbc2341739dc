# Loaded on demand.
class HTTPError(Exception):
    pass


class HTTPWarning(Warning):
    pass


class InsecureRequestWarning(HTTPWarning):
    pass


class InvalidHeader(HTTPError):
    pass


class ProtocolError(HTTPError):
    pass


class ResponseError(HTTPError):
    pass


class TimeoutError(HTTPError):
    pass


class ConnectTimeoutError(TimeoutError):
    pass


class ReadTimeoutError(TimeoutError):
    pass


class NewConnectionError(ConnectTimeoutError):
    def __init__(self, conn: object, message: str) -> None:
        super().__init__(f"{conn}: {message}")


class MaxRetryError(HTTPError):
    def __init__(self, pool: object, url: str | None, reason: Exception | None = None) -> None:
        super().__init__(f"{pool}: Max retries exceeded with url: {url} (Caused by {reason!r})")
        self.pool, self.url, self.reason = pool, url, reason
