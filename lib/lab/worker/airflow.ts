export { startExecutor } from "@/lib/airflow/bridge/start";
export { parseDagFile, Simulation } from "@/lib/airflow/simulation";
