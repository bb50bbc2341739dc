/** `instead` is shown in the room of the note, which keeps its height. */
export function IdleNote({ children, instead }: { children: string; instead?: string }) {
  return (
    <div className="relative flex min-h-16 items-center px-4.5 py-3 text-muted text-sm">
      <p className={instead && "invisible"}>{children}</p>
      {instead && <p className="absolute inset-x-4.5">{instead}</p>}
    </div>
  );
}
