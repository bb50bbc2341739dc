import { clsx } from "clsx";

interface ProgressBarProps {
  label: string;
  value: number;
  max?: number;
  className?: string;
}

export function ProgressBar({ label, value, max = 1, className }: ProgressBarProps) {
  const percent = max > 0 ? Math.round((100 * value) / max) : 0;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={clsx("h-1.5 overflow-hidden rounded-full bg-line", className)}
    >
      <div className="h-full rounded-full bg-accent motion-safe:transition-[width]" style={{ width: `${percent}%` }} />
    </div>
  );
}
