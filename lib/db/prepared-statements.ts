import { type PGlite, parse, protocol, type QueryOptions, type Results } from "@electric-sql/pglite";

const { serialize } = protocol;

/**
 * Named statements on one instance of PGlite, whose own `query` parses and plans anew each time. For a page's small
 * queries, that is most of the work.
 */
export class PreparedStatements {
  /** The types of each statement's parameters, by its name. */
  private readonly types = new Map<string, number[]>();

  constructor(private readonly instance: PGlite) {}

  /** Takes its turn as a query does, so it never runs inside someone's transaction. */
  run(name: string, text: string, params: unknown[] = [], options?: QueryOptions): Promise<Results | undefined> {
    const { instance } = this;
    return instance._runExclusiveTransaction(async () => {
      const types = this.types.get(name) ?? (await this.prepare(name, text));
      const values = params.map((param, index) => {
        const write = instance.serializers[types[index] ?? 0] ?? String;
        return param === null || param === undefined ? null : write(param);
      });
      const answer = await this.send(
        serialize.bind({ statement: name, values }),
        serialize.describe({ type: "P" }),
        serialize.execute({}),
      );
      return parse.parseResults(answer, instance.parsers, options)[0];
    });
  }

  private async prepare(name: string, text: string): Promise<number[]> {
    const answer = await this.send(serialize.parse({ name, text }), serialize.describe({ type: "S", name }));
    const types = parse.parseDescribeStatementResults(answer);
    this.types.set(name, types);
    return types;
  }

  private send(...messages: Uint8Array[]) {
    return this.instance.execProtocolStream(Buffer.concat([...messages, serialize.sync()]), { syncToFs: false });
  }
}
