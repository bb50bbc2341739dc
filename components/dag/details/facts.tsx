import { clsx } from "clsx";
import { Fragment } from "react";

/** Values under the names that the code knows them by. One that is null is left out, and a script takes the whole width. */
export function Facts({ facts }: { facts: Record<string, string | number | null> }) {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 font-mono text-xs">
      {Object.entries(facts)
        .filter(([, value]) => value !== null)
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt className="text-muted">{name}</dt>
            <dd
              className={clsx("wrap-anywhere whitespace-pre-wrap text-ink", `${value}`.includes("\n") && "col-span-2")}
            >
              {`${value}`.replace(/^\n/, "")}
            </dd>
          </Fragment>
        ))}
    </dl>
  );
}
