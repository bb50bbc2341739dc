export const DATASET_KEY = "playground:dataset";
export const NO_DATASET = "";
