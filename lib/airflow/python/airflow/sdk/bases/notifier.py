from airflow.sdk.definitions._internal.templater import Templater
from airflow.sdk.definitions.context import Context
from airflow.utils.log.logging_mixin import LoggingMixin


class BaseNotifier(LoggingMixin, Templater):
    """A callback whose fields are templates."""

    def __init__(self, context: Context | None = None) -> None:
        self.context = context or {}

    def notify(self, context: Context) -> None:
        raise NotImplementedError

    def __call__(self, context: Context) -> None:
        context.update({name: getattr(self, name) for name in self.template_fields})
        self.render_template_fields(context)
        self.notify(context)
