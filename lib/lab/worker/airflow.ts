export { startPython } from "@/lib/airflow/pyodide/start";
export { parseDagFile, Simulation } from "@/lib/airflow/simulation";
