import { Gunzip, gzipSync } from "fflate";
import type { Shell } from "../language/shell";
import { type Bytes, fromArray, toArray } from "../system/bytes";
import { CommandError, Unsupported } from "../system/endings";
import { checkSize } from "../system/pipe";
import { eachOperand, openInput, orStdin } from "./operands";
import { parseOptions } from "./options";

const KNOWN = "c,stdout d,decompress k,keep f,force t,test q,quiet n,no-name 1,fast 2 3 4 5 6 7 8 9,best";
const SLICE = 16_384;

/** Files that were joined with `cat` are read one after another. */
function expanded(bytes: Bytes, name: string): Bytes {
  if (bytes.length > 1 && !bytes.startsWith("\x1f\x8b")) throw new CommandError(`${name}: not in gzip format`);
  let [output, memberStart] = ["", 0];
  const stream = new Gunzip((chunk) => {
    output += fromArray(chunk);
    checkSize(output.length);
  });
  stream.onmember = () => {
    memberStart = output.length;
  };
  try {
    for (let at = 0; at < bytes.length; at += SLICE)
      stream.push(toArray(bytes.slice(at, at + SLICE)), at + SLICE >= bytes.length);
    // A file ends with the size of its last part.
    if (new DataView(toArray(bytes.slice(-4)).buffer).getUint32(0, true) === output.length - memberStart) return output;
  } catch (error) {
    if (error instanceof Unsupported) throw error;
  }
  throw new CommandError(`${name}: unexpected end of file`);
}

export async function gzip(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const options = parseOptions("gzip", args, KNOWN);
  const expands = options.has("d") || options.has("t");
  shell.name = "gzip";
  let warned = 0;
  const warn = async (message: string, status: number) => {
    warned ||= status;
    if (!options.has("q")) await shell.printError(`gzip: ${message}`);
  };
  const nameOf = (operand: string) =>
    expands && operand !== "-" && !operand.endsWith(".gz") && !files.exists(shell.path(operand))
      ? `${operand}.gz`
      : operand;
  const failed = await eachOperand(shell, orStdin(options.operands).map(nameOf), String, async (name) => {
    const bytes = await openInput(shell, name).rest();
    const result = () =>
      expands ? expanded(bytes, name === "-" ? "stdin" : name) : fromArray(gzipSync(toArray(bytes), { mtime: 0 }));
    if (options.has("t")) return result();
    if (options.has("c") || name === "-")
      return shell.write(1, expands && options.has("f") && !bytes.startsWith("\x1f\x8b") ? bytes : result());
    if (expands && !name.endsWith(".gz")) return warn(`${name}: unknown suffix -- ignored`, 2);
    if (!expands && name.endsWith(".gz") && !options.has("f"))
      return warn(`${name} already has .gz suffix -- unchanged`, 0);
    const target = expands ? name.slice(0, -3) : `${name}.gz`;
    if (files.exists(shell.path(target)) && !options.has("f"))
      return warn(`${target} already exists;\tnot overwritten`, 2);
    files.write(shell.path(target), result());
    files.change(shell.path(target), { modifiedAt: files.status(shell.path(name)).modifiedAt });
    if (!options.has("k")) files.remove(shell.path(name));
  });
  return failed || warned;
}
