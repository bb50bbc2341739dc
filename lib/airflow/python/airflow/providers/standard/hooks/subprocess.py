import contextlib
import os
from collections.abc import Iterator
from typing import Any, NamedTuple

from airflow.sdk.bases.hook import BaseHook
from runtwice_airflow.shell import Shell, temporary_folder


class SubprocessResult(NamedTuple):
    exit_code: int
    output: str


@contextlib.contextmanager
def working_directory(cwd: str | None = None) -> Iterator[str]:
    if cwd is not None:
        yield cwd
        return
    with temporary_folder() as folder:
        yield folder


class SubprocessHook(BaseHook):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._shell: Shell | None = None

    def run_command(
        self,
        command: list[str],
        env: dict[str, str] | None = None,
        output_encoding: str = "utf-8",
        cwd: str | None = None,
    ) -> SubprocessResult:
        self.log.info("Tmp dir root location: %s", "/tmp")
        line = ""
        with working_directory(cwd) as folder:
            self.log.info("Running command: %s", command)
            self._shell = shell = Shell(command, os.environ if env is None else env, folder)
            self.log.info("Output:")
            for raw_line in shell.lines():
                line = raw_line.decode(output_encoding, errors="backslashreplace").rstrip()
                self.log.info("%s", line)
            self.log.info("Command exited with return code %s", shell.status)
        return SubprocessResult(shell.status, line)

    def send_sigterm(self) -> None:
        self.log.info("Sending SIGTERM signal to process group")
        if self._shell:
            self._shell.terminate()
