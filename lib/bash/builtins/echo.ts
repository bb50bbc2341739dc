import type { Shell } from "../language/shell";
import { type Bytes, encode } from "../system/bytes";

const LETTERS: Record<string, string> = { a: "\x07", b: "\b", e: "\x1b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

export function interpretEscapes(bytes: Bytes): Bytes {
  return bytes.replace(/\\(0[0-7]{0,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|[abefnrtv\\]|c.*)/gs, (_, code: string) => {
    if (code[0] === "0") return String.fromCharCode(Number.parseInt(code, 8) & 255);
    if (code[0] === "c") return "";
    if (code.length === 1) return LETTERS[code] ?? code;
    const character = String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return code[0] === "x" ? character : encode(character);
  });
}

export async function echo(shell: Shell, args: string[]): Promise<number> {
  const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = (start < 0 ? args : args.slice(0, start)).join("");
  const bytes = encode(start < 0 ? "" : args.slice(start).join(" ")) + (flags.includes("n") ? "" : "\n");
  await shell.write(1, /e[^E]*$/.test(flags) || shell.options.has("xpg_echo") ? interpretEscapes(bytes) : bytes);
  return 0;
}
