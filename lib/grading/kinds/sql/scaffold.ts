import type { Scaffold } from "../authoring";

export const paymentsData = `CREATE TABLE payments (paid_on date, amount int);
INSERT INTO payments VALUES ('2026-06-01', 100), ('2026-06-01', 250), ('2026-06-02', 70);
CREATE TABLE daily_totals (day date, total int);
`;
export const appendingLoad = `INSERT INTO daily_totals
SELECT paid_on, sum(amount) FROM payments WHERE paid_on = '{{ ds }}' GROUP BY paid_on;
`;

export const loadScaffold: Scaffold = (say) => ({
  task: say("load.task"),
  fields: {
    prepare: paymentsData,
    hints: [say("load.hint")],
    checks: { totals: { label: say("load.label"), sql: "SELECT * FROM daily_totals" } },
    unchanged: ["payments"],
    scenarios: [
      { id: "twice", title: say("load.twice"), steps: [{ run: "2026-06-01" }, { run: "2026-06-01" }] },
      { id: "two-days", title: say("load.twoDays"), steps: [{ run: "2026-06-02" }, { run: "2026-06-01" }] },
      { id: "crash", title: say("load.crash"), steps: [{ run: "2026-06-01" }, { run: "2026-06-01", crash: "atomic" }] },
    ],
    mistakes: { "wipes-all": say("load.mistake") },
  },
  files: {
    "starter.sql": appendingLoad,
    "solution.sql": `BEGIN;\nDELETE FROM daily_totals WHERE day = '{{ ds }}';\n${appendingLoad}COMMIT;\n`,
    "mistakes/wipes-all.sql": `DELETE FROM daily_totals;\n${appendingLoad}`,
  },
});

export const queryScaffold: Scaffold = (say) => ({
  task: say("query.task"),
  fields: {
    prepare: paymentsData,
    hints: [say("query.hint")],
    unchanged: ["payments"],
    scenarios: [
      { id: "given", title: say("query.given") },
      {
        id: "equal-amounts",
        title: say("query.equalAmounts"),
        steps: [{ sql: "INSERT INTO payments VALUES ('2026-06-02', 70)" }],
      },
    ],
    mistakes: {
      distinct: say("query.mistake"),
    },
  },
  files: {
    "starter.sql": "SELECT paid_on, amount FROM payments;\n",
    "solution.sql": "SELECT paid_on, sum(amount) FROM payments GROUP BY paid_on;\n",
    "mistakes/distinct.sql": "SELECT paid_on, sum(DISTINCT amount) FROM payments GROUP BY paid_on;\n",
  },
});
