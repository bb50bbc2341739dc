import { expect, test } from "vitest";
import { runShell } from "./shell-bench";

test.for([
  ["if aws s3 ls; then echo a; else echo b; fi", "`aws`"],
  ["tar czf a.tgz . || echo b", "`tar`"],
  ["x=$(wget -q -O- a) || echo b", "`wget`"],
  ["echo a | perl -pe 1 2>/dev/null | cat; echo b", "`perl`"],
  ["echo a | xargs dbt; echo b", "`dbt`"],
  ["find . -exec ln -s {} x \\; ; echo b", "`ln`"],
  ["(sort --random-sort; echo b) & wait", "--random-sort"],
  ["awk 'BEGIN { system(\"ls\") }' || echo b", "system()"],
  ["sed 'w out' <<< a || echo b", "`w`"],
  ["comm <(echo z; echo a) <(echo a) || echo b", "not sorted"],
  ["split -C 1 /dev/null || echo b", "`split`"],
  ["echo $((1.5 + 1))", "fraction"],
  ["pg_basebackup -D x; echo b", "`pg_basebackup`"],
  ["kafka-topics.sh --list; echo b", "`kafka-topics.sh`"],
  ["/opt/spark/bin/spark-submit job.py; echo b", "spark-submit"],
  [".venv/bin/python job.py; echo b", ".venv/bin/python"],
  ["echo NaN | awk '{ s += $1 } END { print s }'", "NaN"],
  ["curl -s 'https://shop.example/orders?filter[day]=1' || echo b", "add -g"],
  ["psql <<< '\\set day `date`'; echo b", "backticks"],
  ["expr 1.5 + 1", "fraction"],
  ["dirname /", "`dirname /`"],
  ["basename a a", "`basename a a`"],
  ["split -n l/2 /dev/null", "`split -n`"],
  ["diff . /tmp", "folder"],
  ["touch f; chmod 400 f; echo b", "the right to read or write"],
  ["touch f; cat nope/../f", "nope/../f"],
  [`a=(x y z); unset 'a[0]'; echo \${a[@]:1}`, "gaps"],
  ["export J={a,b}", "braces"],
  ["sh -c 'x=1; x+=2'", "`x+=`"],
  ["x=$(\n# it's\necho a\n)", "comment"],
])("%s is refused by name, and goes no further", ([script = "", name]) => {
  expect(runShell(script)).toMatchObject({ output: "", ending: expect.stringContaining(name ?? "") });
});

test.for([
  "until [ -e done ]; do :; done",
  "f() { f; }; f",
  "yes > /dev/null",
  "sed ':a; ba' <<< a",
  "awk 'BEGIN { while (1); }'",
])("%s is stopped", (script) => {
  expect(runShell(script).ending).toContain("was stopped");
});

test("long loops finish, if they get somewhere", () => {
  const script =
    "i=0; while ((i < 11000)); do ((i++)); done; yes | head -n $i | { while read y; do :; done; echo $i; }";
  expect(runShell(script)).toMatchObject({ output: "11000\n", ending: 0 });
});

test("every program reads the simulated clock", () => {
  const script = `touch old; sleep 2d; date +%F; printf '%(%F)T\\n'; jq -rn 'now | todate'; find . -type f -mtime +1; echo $SECONDS`;
  expect(runShell(script).output).toBe("2026-06-03\n2026-06-03\n2026-06-03T00:00:00Z\n./old\n172800\n");
});

test("a crash between commands runs no trap", () => {
  const { output, ending } = runShell("trap 'echo trap' EXIT; echo a | cat; echo b", { crashAfter: 2 });
  expect([output, ending]).toEqual(["a\n", "crashed"]);
});

test("curl -O names the file after the address that was asked for, not the one it led to", () => {
  const http = ({ url }: { url: string }) => ({
    status: url.endsWith("/latest") ? 302 : 200,
    headers: { Location: "/v2.csv" },
    body: "a",
  });
  const { output } = runShell(String.raw`curl -sLO -w '%{http_code}\t' https://shop.example/latest; ls`, { http });
  expect(output).toBe("200\tlatest\n");
});

test("each command of a list is reported by its own text, with a mark where that is cut", () => {
  const { commands } = runShell(`echo 'a && b' && : ${"x".repeat(100)}\ncat <<< 'a\nb'`);
  expect(commands.map(({ text }) => text)).toEqual(["echo 'a && b'", `: ${"x".repeat(78)} …`, "cat <<< 'a …"]);
});
