/** The logical date, and the day that the clock starts on, unless a lab or an exercise gives another. */
export const DEFAULT_DATE = "2026-06-01";

export const DEFAULT_FILE_NAME = "dag.py";

export const AIRFLOW_HOME = "/opt/airflow";

/** Python has the same constant, in runtwice/process.py. */
export const DAGS_FOLDER = `${AIRFLOW_HOME}/dags/`;
