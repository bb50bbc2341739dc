from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from jinja2.exceptions import TemplateNotFound

if TYPE_CHECKING:
    from jinja2.environment import Environment

# The text, its file name, and a check that it is still current.
type Source = tuple[str, str | None, Callable[[], bool] | None]
type Folder = str | os.PathLike[str]


class BaseLoader:
    def get_source(self, environment: Environment, template: str) -> Source:
        raise TemplateNotFound(template)


class FunctionLoader(BaseLoader):
    def __init__(self, load_func: Callable[[str], str | Source | None]) -> None:
        self.load_func = load_func

    def get_source(self, environment: Environment, template: str) -> Source:
        found = self.load_func(template)
        if found is None:
            raise TemplateNotFound(template)
        return (found, None, None) if isinstance(found, str) else found


class DictLoader(FunctionLoader):
    def __init__(self, mapping: Mapping[str, str]) -> None:
        super().__init__(mapping.get)
        self.mapping = mapping


class ChoiceLoader(BaseLoader):
    def __init__(self, loaders: Sequence[BaseLoader]) -> None:
        self.loaders = loaders

    def get_source(self, environment: Environment, template: str) -> Source:
        for loader in self.loaders:
            try:
                return loader.get_source(environment, template)
            except TemplateNotFound:
                continue
        raise TemplateNotFound(template)


class FileSystemLoader(BaseLoader):
    def __init__(self, searchpath: Folder | Sequence[Folder], encoding: str = "utf-8") -> None:
        folders = [searchpath] if isinstance(searchpath, str | os.PathLike) else searchpath
        self.searchpath = [os.fspath(folder) for folder in folders]
        self.encoding = encoding

    def get_source(self, environment: Environment, template: str) -> Source:
        pieces = template.split("/")
        if ".." in pieces:
            raise TemplateNotFound(template)
        for folder in self.searchpath:
            path = os.path.normpath(os.path.join(folder, *pieces))
            if os.path.isfile(path):
                with open(path, encoding=self.encoding) as file:
                    return file.read(), path, None
        where = "path" if len(self.searchpath) == 1 else "paths"
        folders = ", ".join(map(repr, self.searchpath))
        raise TemplateNotFound(template, f"{template!r} not found in search {where}: {folders}")
