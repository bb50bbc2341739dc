from airflow.configuration import conf


def default_deferrable(deferrable: bool | None) -> bool:
    """An operator's `deferrable` argument, or the configuration's default if it was not given."""
    return conf.getboolean("operators", "default_deferrable") if deferrable is None else deferrable
