from airflow.sdk import states
from airflow.sdk.definitions._internal.types import NOTSET as NOTSET
from airflow.sdk.definitions._internal.types import ArgNotSet as ArgNotSet

DagRunType = states.plainly_printed(states.DagRunType)
