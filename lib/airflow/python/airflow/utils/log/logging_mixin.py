import logging
import sys

from runtwice import logs


class TaskLogger:
    """`self.log`. Like Airflow's, it takes both `%s` arguments and keywords."""

    def log(self, level: int, message: object, /, *args: object, exc_info: object = None, **fields: object) -> None:
        if level < logging.INFO or logs.drops_line():
            return
        try:
            text = (
                str(message) % (args[0] if len(args) == 1 and "%(" in str(message) else args) if args else str(message)
            )
        except (TypeError, ValueError):
            text = " ".join(map(str, (message, *args)))
        text = " ".join([text, *(f"{name}={value}" for name, value in fields.items())])
        if exc_info and (error := exc_info if isinstance(exc_info, BaseException) else sys.exception()):
            logs.write_failure(text, error)
        else:
            logs.write(logs.level_name(level), text)

    def debug(self, message: object, /, *args: object, **fields: object) -> None:
        self.log(logging.DEBUG, message, *args, **fields)

    def info(self, message: object, /, *args: object, **fields: object) -> None:
        self.log(logging.INFO, message, *args, **fields)

    def warning(self, message: object, /, *args: object, **fields: object) -> None:
        self.log(logging.WARNING, message, *args, **fields)

    def error(self, message: object, /, *args: object, **fields: object) -> None:
        self.log(logging.ERROR, message, *args, **fields)

    def critical(self, message: object, /, *args: object, **fields: object) -> None:
        self.log(logging.CRITICAL, message, *args, **fields)

    def exception(self, message: object, /, *args: object, **fields: object) -> None:
        self.log(logging.ERROR, message, *args, **{"exc_info": True, **fields})

    warn = warning

    def isEnabledFor(self, level: int) -> bool:
        return level >= logging.INFO


task_log = TaskLogger()


class LoggingMixin:
    @property
    def log(self) -> TaskLogger:
        return task_log

    @classmethod
    def logger(cls) -> TaskLogger:
        return task_log
