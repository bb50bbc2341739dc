import { deviceAt } from "../../language/redirections";
import type { Shell } from "../../language/shell";
import { type Bytes, encode } from "../../system/bytes";
import { CommandError } from "../../system/endings";
import { eachOperand, openInput } from "../operands";
import { parseOptions } from "../options";
import { AwkInterpreter } from "./interpreter";
import { AwkState } from "./state";
import { ASSIGNMENT, Streams } from "./streams";
import { Parser } from "./syntax";
import { Input } from "./values";

/** Follows mawk, which is Debian's awk. It works on bytes. */
export async function awk(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("awk", args, "F= v= f=", { inOrder: true });
  const { operands } = options;
  const sources: Bytes[] = options.has("f") ? [] : operands.splice(0, 1).map(encode);
  const read = async (name: string) => sources.push(await openInput(shell, name).rest());
  if (await eachOperand(shell, options.all("f"), (name) => `cannot open ${name}`, read)) return 2;
  if (sources.length === 0) throw new CommandError("no program was given", 2);
  const program = new Parser(sources.join("\n")).program();

  const state = new AwkState();
  const streams = new Streams(shell, state, operands.map(encode));
  for (const [name, value] of Object.entries(shell.variables.environment()))
    state.table("ENVIRON").set(name, new Input(encode(value)));
  for (const { name, value } of options.given) {
    if (name !== "f" && !streams.assign(encode(name === "F" ? `FS=${value}` : value)))
      throw new CommandError(`improper assignment: -v ${value}`, 2);
  }
  if (program.rules.length + program.END.length > 0) {
    if (operands.includes("-") || operands.every((operand) => ASSIGNMENT.test(operand))) await shell.stdin.whole();
    for (const operand of operands) await deviceAt(shell, operand)?.source?.whole();
  }
  const interpreter = new AwkInterpreter(program, state, streams, () => shell.machine.random());
  try {
    interpreter.run();
  } finally {
    await streams.flush();
  }
  return interpreter.status;
}
