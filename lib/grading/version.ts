/** Whether two versions ask the same, and differ at most in the dataset or the engines. See `Exercise.version`. */
export function isSameTask(version: string, other: string): boolean {
  return version.split(".")[0] === other.split(".")[0];
}
