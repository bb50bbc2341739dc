import { constants, crc32, deflateRawSync } from "node:zlib";
import escapeHtml from "escape-html";
import { blankText } from "@/lib/api/blanks";

type Values = Partial<Record<string, string>>;

/** Text with no blank, which is compressed once for everyone. */
interface Fixed {
  bytes: Buffer;
  deflated: Buffer;
}

/** Text and the names of blanks, by turns. */
type Open = string[];

/** Shorter text compresses better together with the blanks around it. */
const MIN_FIXED_LENGTH = 4096;

const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255]);
const LAST_BLOCK = deflateRawSync("");

/** A flush ends the data on a whole byte and leaves the stream open, so these can be joined. */
const deflate = (bytes: Buffer) => deflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH });

/** HTML with blanks, cut up once so that a request works only on the stretches that have them. */
export class Template {
  private readonly stretches: (Fixed | Open)[] = [];

  constructor(html: string, marker: string) {
    let open: Open = [];
    for (const [index, piece] of html.split(new RegExp(blankText(marker, "([a-zA-Z0-9]+)"))).entries()) {
      if (index % 2 === 1 || piece.length < MIN_FIXED_LENGTH) {
        // A piece would otherwise keep the whole page's string alive.
        open.push(Buffer.from(piece).toString());
        continue;
      }
      const bytes = Buffer.from(piece);
      this.stretches.push(open, { bytes, deflated: Buffer.from(deflate(bytes)) });
      open = [""];
    }
    this.stretches.push(open);
  }

  fill(values: Values): Buffer {
    return Buffer.concat(this.stretches.map((stretch) => bytesOf(stretch, values)));
  }

  fillGzipped(values: Values): Buffer {
    let [checksum, size] = [0, 0];
    const blocks = this.stretches.map((stretch) => {
      const bytes = bytesOf(stretch, values);
      if (bytes.length === 0) return bytes;
      [checksum, size] = [crc32(bytes, checksum), size + bytes.length];
      return Array.isArray(stretch) ? deflate(bytes) : stretch.deflated;
    });
    const trailer = Buffer.alloc(8);
    trailer.writeUInt32LE(checksum, 0);
    trailer.writeUInt32LE(size, 4);
    return Buffer.concat([GZIP_HEADER, ...blocks, LAST_BLOCK, trailer]);
  }
}

/** The values stay text, both between tags and in attributes. */
function bytesOf(stretch: Fixed | Open, values: Values): Buffer {
  if (!Array.isArray(stretch)) return stretch.bytes;
  return Buffer.from(
    stretch.map((piece, index) => (index % 2 === 0 ? piece : escapeHtml(values[piece] ?? ""))).join(""),
  );
}
