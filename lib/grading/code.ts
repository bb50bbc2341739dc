/** Text that PostgreSQL can store: it has no place for NUL or for half of a surrogate pair. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\ufffd");
}

/** An answer as it is run and stored, the same whichever editor saved it. */
export function cleanCode(code: string): string {
  return storable(code.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
}

/** The line of a Python error, if it is in the file of this name and not in another, such as `my_dag.py` for `dag.py`. */
export function lineInFile({ file, line }: { file: string | null; line: number | null }, name: string): number | null {
  return `/${file}`.endsWith(`/${name}`) ? line : null;
}

/** A Python error in one line. Its traceback has the rest, such as PostgreSQL's pointer into the statement. */
export function headlineOf({ type, message }: { type: string; message: string }): string {
  return `${type}: ${message.trim().replace(/\n.*/s, "")}`;
}

export function isBlankPython(code: string): boolean {
  return code.split("\n").every((line) => /^\s*(#|$)/.test(line));
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}
