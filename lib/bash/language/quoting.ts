export function singleQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** As `set -x` shows a word. */
export function quotedIfNeeded(text: string): string {
  return /^$|^[#~]|[\s'"\\|&;()<>!{}*[?\]^$`]/.test(text) ? singleQuoted(text) : text;
}
