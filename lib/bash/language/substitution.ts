import { toCharacters } from "../system/bytes";
import { Pipe } from "../system/pipe";
import { inProcess, runStatements } from "./run";
import type { Shell } from "./shell";
import type { PartOf, StatementNode } from "./syntax";

const FIRST_DESCRIPTOR = 63;

function subshell(shell: Shell): Shell {
  const child = shell.fork();
  child.substitutions++;
  child.lineOffset = shell.line - 1;
  return child;
}

export async function substituteCommand(shell: Shell, { body }: PartOf<"CommandSubstitution">): Promise<string> {
  const child = subshell(shell);
  if (!child.options.has("inherit_errexit")) child.options.delete("errexit");
  const pipe = new Pipe();
  const output = pipe.rest();
  child.descriptors.set(1, pipe.writeEnd);
  shell.status = await inProcess(child, () => runStatements(child, withImpliedCat(body.statements)));
  shell.substitutionStatus = shell.status;
  await Promise.all([...child.jobs.values()]);
  pipe.close();
  return toCharacters(await output)
    .replaceAll("\0", "")
    .replace(/(?<!\n)\n+$/, "");
}

/** `$(< file)` is `$(cat < file)`. */
function withImpliedCat(statements: StatementNode[]): StatementNode[] {
  const [statement] = statements;
  const pipeline = statement?.pipelines[0];
  const command = pipeline?.commands[0];
  if (!statement || !pipeline || statements.length > 1 || command?.type !== "SimpleCommand") return statements;
  if (command.name || command.assignments.length > 0 || command.redirections[0]?.operator !== "<") return statements;
  const cat: typeof command = { ...command, name: { type: "Word", parts: [{ type: "Literal", value: "cat" }] } };
  return [{ ...statement, pipelines: [{ ...pipeline, commands: [cat] }] }];
}

/** Returns the path that stands for `<(…)` or `>(…)`. */
export function substituteProcess(shell: Shell, { body, direction }: PartOf<"ProcessSubstitution">): string {
  const child = subshell(shell);
  const pipe = new Pipe();
  const isRead = direction === "input";
  let descriptor = FIRST_DESCRIPTOR;
  while (shell.descriptors.has(descriptor)) descriptor--;
  child.descriptors.set(isRead ? 1 : 0, isRead ? pipe.writeEnd : { source: pipe });
  shell.descriptors.set(descriptor, isRead ? { source: pipe } : pipe.writeEnd);

  const work = inProcess(child, () => runStatements(child, body.statements));
  const ended = shell.machine.inBackground(
    work.finally(() => (isRead ? pipe.close() : pipe.abandon())),
    { holdsLog: true },
  );
  shell.closers.push(() => {
    shell.descriptors.delete(descriptor);
    if (isRead) pipe.abandon();
    else pipe.close();
    return isRead ? Promise.resolve() : ended;
  });
  return `/dev/fd/${descriptor}`;
}
