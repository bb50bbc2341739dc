/** Holds some room for what is on its way. */
export function Loading({ children }: { children: string }) {
  return <p className="min-h-24 text-muted text-sm">{children}</p>;
}
