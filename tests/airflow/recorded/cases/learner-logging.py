"""Logging as it is copied from other programs."""

import logging
import sys
import warnings

from airflow.sdk import DAG, task
from airflow.utils.log.logging_mixin import LoggingMixin

logging.basicConfig(level=logging.DEBUG, format="%(asctime)s %(message)s")
log = logging.getLogger(__name__)

with DAG("learner_logging"):

    @task
    def writes():
        log.info("Loaded %d rows", "three")
        log.info("Extra", extra={"rows": 3})
        logging.getLogger("airflow.task").warning("Careful")
        handler = logging.StreamHandler(sys.stdout)
        handler.setFormatter(logging.Formatter("%(levelname)s %(funcName)s:%(lineno)d %(message)s"))
        log.addHandler(handler)
        log.error("Twice", stack_info=True)
        LoggingMixin().log.info("Old style %s", 1)
        warnings.warn("Soon")
        print("a", "b", sep="", end="", flush=True)
        sys.stdout.flush()
        return sys.stdout.isatty()

    @task
    def keywords():
        log.info("Loaded", rows=3)

    @task
    def asks():
        assert 1 + 1 == 3, "Arithmetic"

    @task
    def exits():
        exit(0)

    writes(), keywords(), asks(), exits()
