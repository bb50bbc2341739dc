import type { Shell } from "../../language/shell";
import { type Bytes, decode, encode, toCharacters } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";
import { eachOperand, openInput, orStdin } from "../operands";
import { parseOptions } from "../options";
import { linesOf } from "../text/lines";
import { Editor } from "./editor";
import { parseSedScript } from "./script";

const KNOWN =
  "n,quiet,silent E,r,regexp-extended e,expression= f,file= i,in-place? s,separate z,null-data u,unbuffered";
/** How much sed reads at once. */
const BLOCK = 4096;

export async function sed(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const options = parseOptions("sed", args, KNOWN);
  const pieces: string[] = [];
  for (const { name, value } of options.given) {
    if (name === "e") pieces.push(value);
    const read = async () => pieces.push(decode(await openInput(shell, value).rest()));
    if (name === "f" && (await eachOperand(shell, [value], () => `couldn't open file ${value}`, read))) return 1;
  }
  const source = pieces.length > 0 ? pieces.join("\n") : options.operands.shift();
  if (source === undefined) throw new CommandError("no script was given");
  const script = parseSedScript(source, !options.has("E"));
  const end = options.has("z") ? "\0" : "\n";
  if (end !== "\n" && script.some(({ name }) => "NGHDPaic=".includes(name))) refuse("This script with `sed -z`");
  const editor = new Editor(script, options.has("n"));
  const edited = (inputs: Bytes[]): Bytes => {
    const output = editor.edit(inputs.flatMap((bytes) => linesOf(bytes, end).map(toCharacters)));
    // A last line without an end stays so.
    const isOpen = editor.endsWithLastLine && !(inputs.findLast(Boolean) ?? end).endsWith(end);
    return encode(output.join(end)) + (output.length === 0 || isOpen ? "" : end);
  };

  const suffix = options.get("i");
  if (suffix !== undefined && options.operands.length === 0) throw new CommandError("no input files", 4);
  const inputs: Bytes[] = [];
  const failed = await eachOperand(
    shell,
    orStdin(options.operands),
    (name) => `can't read ${name}`,
    async (name) => {
      const bytes = await openInput(shell, name).rest();
      if (suffix) files.write(shell.path(name + suffix), bytes);
      if (suffix === undefined) inputs.push(bytes);
      else if (editor.status === undefined) files.write(shell.path(name), edited([bytes]));
    },
  );
  for (const group of options.has("s") ? inputs.map((bytes) => [bytes]) : [inputs]) await shell.write(1, edited(group));
  const [input] = inputs;
  if (editor.status !== undefined && input && options.operands.length === 0) {
    const used = linesOf(input, end).slice(0, editor.linesRead).join(end).length + 1;
    shell.stdin.giveBack(input, used, options.has("u") ? 1 : BLOCK);
  }
  return failed ? 2 : (editor.status ?? 0);
}
