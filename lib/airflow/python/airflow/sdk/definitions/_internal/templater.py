from __future__ import annotations

import contextlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any

import jinja2
from jinja2.nativetypes import NativeEnvironment
from jinja2.sandbox import SandboxedEnvironment

from airflow.sdk.definitions._internal.mixins import ResolveMixin

if TYPE_CHECKING:
    from airflow.sdk.definitions.context import Context
    from airflow.sdk.definitions.dag import DAG


def _date_filter(render: Callable[[datetime], str]) -> Callable[[datetime | None], str | None]:
    return lambda value: None if value is None else render(value)


DATE_FILTERS = {
    "ds": _date_filter(lambda value: value.strftime("%Y-%m-%d")),
    "ds_nodash": _date_filter(lambda value: value.strftime("%Y%m%d")),
    "ts": _date_filter(lambda value: value.isoformat()),
    "ts_nodash": _date_filter(lambda value: value.strftime("%Y%m%dT%H%M%S")),
    "ts_nodash_with_tz": _date_filter(lambda value: value.isoformat().replace("-", "").replace(":", "")),
}


class _Sandbox(SandboxedEnvironment):
    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        """Airflow lets templates read attributes that start with one underscore."""
        return not attr.startswith("__")


def make_environment(*, native: bool = False, **options: Any) -> jinja2.Environment:
    environment = NativeEnvironment(**options) if native else _Sandbox(**options)
    environment.filters.update(DATE_FILTERS)
    return environment


@dataclass(frozen=True)
class LiteralValue(ResolveMixin):
    value: Any

    def resolve(self, context: Context) -> Any:
        return self.value


def literal(value: Any) -> LiteralValue:
    """Keep a value in a template field from being rendered."""
    return LiteralValue(value)


class Templater:
    template_fields: Collection[str] = ()
    template_ext: Sequence[str] = ()

    def get_dag(self) -> DAG | None:
        return None

    def get_template_env(self, dag: DAG | None = None) -> jinja2.Environment:
        dag = dag or self.get_dag()
        return dag.get_template_env() if dag else make_environment()

    def prepare_template(self) -> None:
        """Runs once the files that fields name have been read, and before anything is rendered."""

    def resolve_template_files(self) -> None:
        """A file that is missing is reported when its field is rendered."""
        for name in self.template_fields if self.template_ext else ():
            value = getattr(self, name, None)
            if isinstance(value, str) and value.endswith(tuple(self.template_ext)):
                env = self.get_template_env()
                with contextlib.suppress(jinja2.TemplateNotFound):
                    setattr(self, name, env.loader.get_source(env, value)[0] if env.loader else value)
        self.prepare_template()

    def render_template_fields(self, context: Context, jinja_env: jinja2.Environment | None = None) -> None:
        self.render_fields_of(self, context, jinja_env, set())

    def render_fields_of(self, owner: Any, context: Context, env: jinja2.Environment | None, done: set[int]) -> None:
        """`done` holds the ids of values to leave alone: those rendered already, and those that came from XComs."""
        for name in owner.template_fields:
            if not hasattr(owner, name):
                kind = type(owner).__name__
                raise AttributeError(f"{name!r} is configured as a template field but {kind} does not have it.")
            if value := getattr(owner, name):
                env = env or self.get_template_env(context.get("dag"))
                rendered = (
                    value(context=context, jinja_env=env)
                    if callable(value)
                    else self.render_template(value, context, env, done)
                )
                setattr(owner, name, rendered)

    def render_template(
        self,
        content: Any,
        context: Context,
        jinja_env: jinja2.Environment | None = None,
        seen_oids: set[int] | None = None,
    ) -> Any:
        env = jinja_env or self.get_template_env()
        done = set() if seen_oids is None else seen_oids

        def render(value: Any) -> Any:
            if id(value) in done:
                return value
            if isinstance(value, str):
                is_file = value.endswith(tuple(self.template_ext))
                return (env.get_template(value) if is_file else env.from_string(value)).render(context)
            if isinstance(value, ResolveMixin):
                return value.resolve(context)
            if isinstance(value, dict):
                return {key: render(item) for key, item in value.items()}
            if isinstance(value, tuple) and type(value) is not tuple:
                return type(value)(*map(render, value))
            for container in (list, tuple, set):
                if isinstance(value, container):
                    return container(map(render, value))
            if hasattr(type(value), "_rendered_by"):
                return value._rendered_by(lambda text: env.from_string(text).render(context))
            if hasattr(value, "template_fields"):
                done.add(id(value))
                self.render_fields_of(value, context, env, done)
            return value

        return render(content)
