import { Fragment } from "react";

/** Values under the names that the code knows them by. One that is null is left out. */
export function Facts({ facts }: { facts: Record<string, string | number | null> }) {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 font-mono text-xs">
      {Object.entries(facts)
        .filter(([, value]) => value !== null)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt className="text-muted">{name}</dt>
            <dd className="wrap-anywhere whitespace-pre-wrap text-ink">{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
