export const ROWS = 1_000_000;

export const TABLE = "CREATE TABLE orders (id int, city text, amount numeric, day date, note text);";

const PRELUDE = `import csv, io, json, os, tempfile
from collections import Counter
from datetime import date, timedelta

PATH = os.path.join(tempfile.gettempdir(), "orders.csv")
CITIES = ["Moscow", "Kazan", "Perm", "Omsk", "Sochi"]

def orders(count=${ROWS}):
    first = date(2026, 1, 1)
    for n in range(count):
        yield n, CITIES[n % 5], n % 9973 / 100, first + timedelta(days=n % 365), f"order {n}"
`;

const job = (body: string) => `${PRELUDE}\ndef work(hook):${body}\n`;

/** The usual ways to load rows through COPY. Each defines `work(hook)`, which makes the rows too. */
export const LOADS = {
  "csv.writer, then copy_expert": job(`
    with open(PATH, "w", newline="") as file:
        csv.writer(file).writerows(orders())
    hook.copy_expert("COPY orders FROM STDIN WITH CSV", PATH)`),
  "DictWriter row by row, then copy_expert": job(`
    names = ["id", "city", "amount", "day", "note"]
    with open(PATH, "w", newline="") as file:
        writer = csv.DictWriter(file, names)
        writer.writeheader()
        for order in orders():
            writer.writerow(dict(zip(names, order)))
    hook.copy_expert("COPY orders FROM STDIN WITH CSV HEADER", PATH)`),
  "StringIO, then copy_from": job(`
    buffer = io.StringIO()
    for order in orders():
        buffer.write("\\t".join(map(str, order)) + "\\n")
    buffer.seek(0)
    with hook.get_conn() as conn, conn.cursor() as cursor:
        cursor.copy_from(buffer, "orders")`),
  "a file of lines, then bulk_load": job(`
    with open(PATH, "w") as file:
        for n, city, amount, day, note in orders():
            file.write(f"{n}\\t{city}\\t{amount:.2f}\\t{day}\\t{note}\\n")
    hook.bulk_load("orders", PATH)`),
};

/** Needs no database. */
export const PLAIN = job(`
    with open(PATH, "w") as file:
        for n, city, amount, day, note in orders(${ROWS / 5}):
            print(json.dumps({"id": n, "city": city, "amount": amount, "day": day.isoformat()}), file=file)
    totals = Counter()
    with open(PATH) as file:
        for order in map(json.loads, file):
            totals[order["city"], date.fromisoformat(order["day"]).month] += order["amount"]
    print(totals.most_common(3))`);

export const asDag = (code: string) => `${code}
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task

with DAG("bulk"):
    @task
    def load():
        work(PostgresHook("warehouse"))

    load()
`;

/** For CPython, with no Airflow to start. It takes the database's address, and prints the milliseconds of `work`. */
export const asProgram = (code: string) => `${code}
import sys, time, psycopg2

class Hook:
    def get_conn(self):
        return psycopg2.connect(sys.argv[1])

    def copy_expert(self, sql, filename):
        with open(filename) as file, self.get_conn() as conn:
            conn.cursor().copy_expert(sql, file)

    def bulk_load(self, table, filename):
        self.copy_expert(f"COPY {table} FROM STDIN", filename)

start = time.perf_counter()
work(Hook())
print((time.perf_counter() - start) * 1000)
`;

export function ordersCsv(): string {
  return Array.from({ length: ROWS }, (_, n) => `${n},Kazan,${(n % 9973) / 100},2026-06-01,order ${n}\n`).join("");
}
