/** Whether a check looks at what a run leaves behind, and so can judge a crash. */
export function outlastsRun(check: object): boolean {
  return "sql" in check || "file" in check || "files" in check;
}
