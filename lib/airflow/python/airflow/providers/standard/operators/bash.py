import functools
import os
from collections.abc import Callable, Container
from typing import Any

from airflow.exceptions import AirflowException, AirflowSkipException
from airflow.providers.standard.hooks.subprocess import SubprocessHook, SubprocessResult, working_directory
from airflow.sdk.bases.operator import BaseOperator
from airflow.sdk.definitions.context import Context
from airflow.sdk.execution_time.context import context_variables
from runtwice_airflow.shell import temporary_script

_BASH = "/usr/bin/bash"


class BashOperator(BaseOperator):
    template_fields = ("bash_command", "env", "cwd")
    template_ext = (".sh", ".bash")
    ui_color = "#f0ede4"

    def __init__(
        self,
        *,
        bash_command: Any,
        env: dict[str, str] | None = None,
        append_env: bool = False,
        output_encoding: str = "utf-8",
        skip_on_exit_code: int | Container[int] | None = 99,
        cwd: str | None = None,
        output_processor: Callable[[str], Any] = lambda result: result,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.bash_command = bash_command
        self.env = env
        self.append_env = append_env
        self.output_encoding = output_encoding
        if not isinstance(skip_on_exit_code, Container):
            skip_on_exit_code = [] if skip_on_exit_code is None else [skip_on_exit_code]
        self.skip_on_exit_code = skip_on_exit_code
        self.cwd = cwd
        self.output_processor = output_processor
        self._is_inline_cmd = self._is_inline_command(bash_command)

    @classmethod
    def _is_inline_command(cls, bash_command: object) -> bool:
        """Asked before rendering, while a script is still only its name."""
        return isinstance(bash_command, str) and not bash_command.endswith(tuple(cls.template_ext))

    @functools.cached_property
    def subprocess_hook(self) -> SubprocessHook:
        return SubprocessHook()

    def get_env(self, context: Context) -> dict[str, str]:
        inherited = os.environ if self.env is None or self.append_env else {}
        return {**inherited, **(self.env or {}), **context_variables(context)}

    def execute(self, context: Context) -> Any:
        if self.cwd is not None and not os.path.isdir(self.cwd):
            exists = os.path.exists(self.cwd)
            raise AirflowException(
                f"The cwd {self.cwd} must be a directory" if exists else f"Can not find the cwd: {self.cwd}"
            )
        status, last_line = self._run(self.get_env(context))
        if status in self.skip_on_exit_code:
            raise AirflowSkipException(f"Bash command returned exit code {status}. Skipping.")
        if status != 0:
            raise AirflowException(f"Bash command failed. The command returned a non-zero exit code {status}.")
        return self.output_processor(last_line)

    def _run(self, env: dict[str, str]) -> SubprocessResult:
        run = functools.partial(self.subprocess_hook.run_command, env=env, output_encoding=self.output_encoding)
        if self._is_inline_cmd:
            return run([_BASH, "-c", self.bash_command], cwd=self.cwd)
        with working_directory(self.cwd) as folder, temporary_script(self.bash_command, folder, "tmp{}.sh") as path:
            return run([_BASH, os.path.basename(path)], cwd=folder)

    def on_kill(self) -> None:
        self.subprocess_hook.send_sigterm()
