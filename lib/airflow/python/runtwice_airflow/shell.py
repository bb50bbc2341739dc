"""Runs a command in the lab's shell, and does for it whatever may have to wait: see lib/bash/contract.ts."""

import contextlib
import io
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from airflow.exceptions import AirflowTaskTimeout
from airflow.sdk.definitions.context import current_context
from runtwice import file_tree, host, waits
from runtwice.contents import from_content
from runtwice.refusal import Unsupported
from runtwice_airflow.python_program import run_program

_CONTINUE = {"kind": "continue"}


class Shell:
    def __init__(self, argv: Sequence[str], env: Mapping[str, str], cwd: str) -> None:
        file_tree.require_folder(cwd)
        self.status = 0
        self._sessions: dict[int, int] = {}
        self._id: int | None = host.call(
            "shellStart",
            argv=[os.fsdecode(word) for word in argv],
            env={os.fsdecode(name): os.fsdecode(value) for name, value in env.items()},
            cwd=file_tree.absolute(cwd),
            seed=int.from_bytes(os.urandom(4)),
        )

    def lines(self) -> Iterator[bytes]:
        """The lines of both streams, each as soon as it is written. After the last one, `status` is set."""
        unfinished, answer = b"", _CONTINUE
        while True:
            step = host.call("shellAdvance", shell=self._id, answer=answer)
            finished, newline, unfinished = (unfinished + from_content(step["output"])).rpartition(b"\n")
            yield from io.BytesIO(finished + newline)
            if step["kind"] == "exit":
                break
            answer = self._serve(step)
        self._id, self.status = None, step["status"]
        if unfinished:
            yield unfinished

    def terminate(self) -> None:
        """The script's traps run, up to their first sleep. Nobody reads their output any more."""
        answer = {"kind": "terminate"}
        while self._id is not None:
            step = host.call("shellAdvance", shell=self._id, answer=answer)
            if step["kind"] in ("exit", "sleep", "endless"):
                self._id = None
            else:
                answer = self._serve(step)

    def _serve(self, step: dict[str, Any]) -> dict[str, Any]:
        match step["kind"]:
            case "sleep":
                waits.sleep(step["seconds"])
            case "sql":
                return {"kind": "sql", "reply": self._send(step)}
            case "disconnect" if step["session"] in self._sessions:
                host.call("sqlClose", session=self._sessions.pop(step["session"]))
            case "python":
                return {"kind": "python", **run_program(**step["program"])}
            case "crashed":
                host.call("shellCrash")
            case "endless" | "refused":
                self._id, context = None, current_context.get()
                if step["kind"] == "endless" and context and context["task"].execution_timeout:
                    raise AirflowTaskTimeout("Timeout: the script was still running at its execution_timeout")
                raise Unsupported(step["message"])
        return _CONTINUE

    def _send(self, step: dict[str, Any]) -> dict[str, Any]:
        if step["session"] not in self._sessions:
            opened = host.call("sqlConnect", applicationName="psql")
            if not isinstance(opened, int):
                return {"results": [], "notices": [], "error": opened}
            self._sessions[step["session"]] = opened
        request = {name: step[name] for name in ("sql", "driver", "copyData") if name in step}
        return host.call("sqlSend", session=self._sessions[step["session"]], **request)


@contextlib.contextmanager
def temporary_folder() -> Iterator[str]:
    path = f"/tmp/airflowtmp{os.urandom(4).hex()}"
    os.mkdir(path)
    try:
        yield path
    finally:
        for file in host.call("listFiles"):
            if file["name"].startswith(f"{path}/"):
                host.call("deleteFile", path=file["name"])


@contextlib.contextmanager
def temporary_script(text: str, folder: str, name: str) -> Iterator[str]:
    """The `{}` in the name stands for random letters."""
    path = os.path.join(folder, name.format(os.urandom(4).hex()))
    file_tree.write(path, str.encode(text))
    try:
        yield path
    finally:
        host.call("deleteFile", path=file_tree.absolute(path))
