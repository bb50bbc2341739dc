/** The line, counted from 1, that holds this offset. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, Math.max(offset, 0)).split(/\r\n?|\n/).length;
}
