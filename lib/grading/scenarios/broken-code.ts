/** Exceptions that many unrelated slips share. Nobody raises these on purpose, unlike a `ValueError`. */
export const BROKEN_CODE: ReadonlySet<string> = new Set([
  ...["NameError", "UnboundLocalError", "ImportError", "ModuleNotFoundError"],
  ...["SyntaxError", "IndentationError", "TabError", "UndefinedColumn", "UndefinedTable", "UndefinedFunction"],
]);
