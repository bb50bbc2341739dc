import type { Db } from "./db";

/** Builds and plans a query once for each database. For the few that every page makes, where that is most of the cost. */
export function prepared<Query>(build: (db: Db) => Query): (db: Db) => Query {
  const built = new WeakMap<Db, Query>();
  return (db) => {
    const query = built.get(db) ?? build(db);
    built.set(db, query);
    return query;
  };
}
