import { stringify } from "csv-stringify/sync";
import type { Language } from "@/lib/i18n/languages";

/** A `Content-Disposition`. `fileName` may be in any language. */
export function attachment(fileName: string): string {
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, "_");
  return `attachment; filename="${fileName.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encoded}`;
}

export function download(
  fileName: string,
  type: string,
  body: string | ReadableStream | Uint8Array<ArrayBuffer>,
): Response {
  return new Response(body, {
    headers: {
      "content-type": /^application\/(zip|octet-stream)$/.test(type) ? type : `${type}; charset=utf-8`,
      "content-disposition": attachment(fileName),
      "cache-control": "no-store",
    },
  });
}

/** A user's file. Whatever its name or its bytes, a browser only saves it. */
export function opaqueDownload({ name, bytes }: { name: string; bytes: Uint8Array }): Response {
  return download(name, "application/octet-stream", new Uint8Array(bytes));
}

/** Asks for each piece only when the client has taken the one before. */
export function streamOf(pieces: AsyncIterable<string | Uint8Array>): ReadableStream<Uint8Array> {
  const iterator = pieces[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await iterator.next();
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
  });
}

/** A table as Excel wants it: a BOM so that Cyrillic opens, and no cell that runs as a formula. */
export function csvDownload(fileName: string, rows: (string | number | null)[][], locale: Language): Response {
  // Where the comma is the decimal mark, Excel splits at semicolons.
  const [delimiter, mark] = (0.5).toLocaleString(locale).includes(",") ? [";", ","] : [",", "."];
  const cast = { number: (value: number) => String(value).replace(".", mark) };
  const options = { bom: true, escape_formulas: true, quoted_string: true, record_delimiter: "windows", delimiter };
  return download(fileName, "text/csv", stringify(rows, { ...options, cast }));
}
