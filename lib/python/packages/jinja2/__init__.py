"""The Jinja template language, under Jinja2's names. Templates are parsed to a tree and evaluated on Python objects."""

from jinja2.environment import Environment, Template
from jinja2.exceptions import (
    TemplateAssertionError,
    TemplateError,
    TemplateNotFound,
    TemplateRuntimeError,
    TemplatesNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.loaders import BaseLoader, ChoiceLoader, DictLoader, FileSystemLoader, FunctionLoader
from jinja2.passing import pass_context, pass_environment
from jinja2.runtime import ChainableUndefined, DebugUndefined, StrictUndefined, Undefined, is_undefined

__all__ = [
    "BaseLoader",
    "ChainableUndefined",
    "ChoiceLoader",
    "DebugUndefined",
    "DictLoader",
    "Environment",
    "FileSystemLoader",
    "FunctionLoader",
    "StrictUndefined",
    "Template",
    "TemplateAssertionError",
    "TemplateError",
    "TemplateNotFound",
    "TemplateRuntimeError",
    "TemplateSyntaxError",
    "TemplatesNotFound",
    "Undefined",
    "UndefinedError",
    "is_undefined",
    "pass_context",
    "pass_environment",
]
