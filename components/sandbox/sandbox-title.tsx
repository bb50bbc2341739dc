import { Database } from "lucide-react";

export function SandboxTitle({ title, dataset }: { title: string | undefined; dataset: string | undefined }) {
  return (
    <div className="lab-title">
      <span className="truncate font-medium font-mono text-ink">{title ?? "SQL"}</span>
      <span className="flex shrink-0 items-center gap-1.5">
        <Database className="size-3.5" />
        {dataset ? `PostgreSQL · ${dataset}` : "PostgreSQL"}
      </span>
    </div>
  );
}
