import os
from typing import Any

from airflow.exceptions import AirflowFailException
from airflow.sdk.bases.sensor import BaseSensorOperator
from airflow.sdk.definitions.context import Context
from runtwice_airflow.shell import Shell, temporary_folder, temporary_script


class BashSensor(BaseSensorOperator):
    template_fields = ("bash_command", "env")

    def __init__(
        self,
        *,
        bash_command: str,
        env: dict[str, str] | None = None,
        output_encoding: str = "utf-8",
        retry_exit_code: int | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.bash_command = bash_command
        self.env = env
        self.output_encoding = output_encoding
        self.retry_exit_code = retry_exit_code

    def poke(self, context: Context) -> bool:
        self.log.info("Tmp dir root location: %s", "/tmp")
        with temporary_folder() as folder, temporary_script(self.bash_command, folder, self.task_id + "{}") as path:
            self.log.info("Temporary script location: %s/%s", folder, path)
            self.log.info("Running command: %s", self.bash_command)
            shell = Shell(["bash", path], os.environ if self.env is None else self.env, folder)
            self.log.info("Output:")
            for line in shell.lines():
                self.log.info(line.decode(self.output_encoding).strip())
        self.log.info("Command exited with return code %s", shell.status)
        if shell.status == 0:
            return True
        if self.retry_exit_code is None:
            self.log.info("Non-zero return code and no retry code set, will retry later")
        elif shell.status == self.retry_exit_code:
            self.log.info("Return code matches retry code, will retry later")
        else:
            raise AirflowFailException(f"Command exited with return code {shell.status}")
        return False
