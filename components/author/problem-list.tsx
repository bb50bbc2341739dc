import type { Problem } from "@/lib/content/model";

/** The same lines that `runtwice check` prints. */
export function ProblemList({ problems }: { problems: Problem[] }) {
  return (
    <ul lang="en" className="wrap-anywhere space-y-2.5 text-sm">
      {problems.map(({ file, line, message }) => (
        <li key={`${file}:${line}:${message}`}>
          <span className="font-mono text-danger text-xs">
            {file}:{line}:
          </span>{" "}
          <span className="block text-ink">{message}</span>
        </li>
      ))}
    </ul>
  );
}
