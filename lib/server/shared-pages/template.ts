import escapeHtml from "escape-html";
import { blankText } from "@/lib/api/blanks";

/** HTML with blanks, cut up once so that filling them in only joins bytes. */
export class Template {
  private readonly parts: (Buffer | string)[];

  constructor(html: string, marker: string) {
    const pieces = html.split(new RegExp(blankText(marker, "([a-zA-Z0-9]+)")));
    this.parts = pieces.map((piece, index) => (index % 2 === 0 ? Buffer.from(piece) : piece));
  }

  /** The values stay text, both between tags and in attributes. */
  fill(values: Partial<Record<string, string>>): Buffer {
    return Buffer.concat(
      this.parts.map((part) => (typeof part === "string" ? Buffer.from(escapeHtml(values[part] ?? "")) : part)),
    );
  }
}
