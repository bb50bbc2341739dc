/** Text that PostgreSQL can store: it has no place for NUL or for half of a surrogate pair. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\ufffd");
}

/** An answer as it is run and stored, the same whichever editor saved it. */
export function cleanCode(code: string): string {
  return storable(code.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
}

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}
