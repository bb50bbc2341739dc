# Loaded on demand.
from urllib3.util.retry import Retry as Retry
