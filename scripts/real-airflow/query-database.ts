import pg from "pg";

/** Runs the scripts on one new connection, and gives the rows of the last. */
export async function queryDatabase(address: string, ...scripts: string[]): Promise<unknown> {
  const client = new pg.Client(address);
  await client.connect();
  try {
    let rows: unknown;
    for (const text of scripts) ({ rows } = await client.query({ text, rowMode: "array" }));
    return rows;
  } finally {
    await client.end();
  }
}
