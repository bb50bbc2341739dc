import type { Completion } from "@codemirror/autocomplete";
import { TRIGGER_RULES } from "@/lib/airflow/trigger-rules";

/** What a DAG file imports, by the module that Airflow 3 keeps it in. */
export const airflowImports: Record<string, string> = {
  "airflow.sdk":
    "DAG dag task task_group setup teardown TaskGroup Label chain chain_linear cross_downstream Asset Variable Param " +
    "Connection BaseOperator BaseSensorOperator PokeReturnValue TriggerRule get_current_context",
  "airflow.exceptions": "AirflowException AirflowFailException AirflowSkipException",
  "airflow.providers.standard.operators.empty": "EmptyOperator",
  "airflow.providers.standard.operators.python": "PythonOperator BranchPythonOperator ShortCircuitOperator",
  "airflow.providers.standard.operators.trigger_dagrun": "TriggerDagRunOperator",
  "airflow.providers.standard.sensors.python": "PythonSensor",
  "airflow.providers.standard.sensors.filesystem": "FileSensor",
  "airflow.providers.standard.sensors.date_time": "DateTimeSensor",
  "airflow.providers.standard.sensors.external_task": "ExternalTaskSensor",
  "airflow.providers.common.sql.operators.sql": "SQLExecuteQueryOperator SQLCheckOperator",
  "airflow.providers.common.sql.sensors.sql": "SqlSensor",
  "airflow.providers.postgres.hooks.postgres": "PostgresHook",
  "airflow.providers.amazon.aws.hooks.s3": "S3Hook",
  "airflow.providers.amazon.aws.sensors.s3": "S3KeySensor",
  "airflow.providers.http.sensors.http": "HttpSensor",
};

const ARGUMENTS =
  "dag_id schedule start_date end_date catchup max_active_runs max_active_tasks default_args params task_id task_ids " +
  "trigger_rule retries retry_delay retry_exponential_backoff max_retry_delay execution_timeout depends_on_past pool " +
  "pool_slots priority_weight on_failure_callback on_success_callback on_retry_callback python_callable op_kwargs " +
  "do_xcom_push multiple_outputs outlets poke_interval timeout mode soft_fail exponential_backoff deferrable conn_id " +
  "postgres_conn_id sql parameters autocommit bucket_key filepath external_dag_id external_task_id";
const CONTEXT = "ds ds_nodash ts logical_date data_interval_start data_interval_end run_id dag_run ti try_number";
const METHODS =
  "xcom_push xcom_pull expand expand_kwargs partial override as_setup as_teardown branch short_circuit sensor " +
  "get_conn get_records get_first insert_rows";

const words = (names: string, extra: (label: string) => Partial<Completion>): Completion[] =>
  names.split(" ").map((label) => ({ label, ...extra(label) }));

export const airflowCompletions: readonly Completion[] = [
  ...Object.entries(airflowImports).flatMap(([module, names]) => [
    { label: module },
    ...words(names, () => ({ detail: module, boost: 1 })),
  ]),
  ...words(ARGUMENTS, () => ({ detail: "=" })),
  ...words(CONTEXT, () => ({ detail: "context" })),
  ...words(METHODS, () => ({ detail: "()" })),
  ...TRIGGER_RULES.map((label) => ({ label, detail: "trigger_rule" })),
];
