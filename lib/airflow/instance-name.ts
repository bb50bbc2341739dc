/** `load`, or `load[2]` for an instance of a mapped task. */
export function instanceName({ taskId, mapIndex = -1 }: { taskId: string; mapIndex?: number }): string {
  return mapIndex < 0 ? taskId : `${taskId}[${mapIndex}]`;
}

export function taskOfInstance(name: string): string {
  return name.replace(/\[\d+\]$/, "");
}
