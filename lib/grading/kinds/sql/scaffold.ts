import type { Scaffold } from "../authoring";

export const paymentsData = `CREATE TABLE payments (paid_on date, amount int);
INSERT INTO payments VALUES ('2026-06-01', 100), ('2026-06-01', 250), ('2026-06-02', 70);
CREATE TABLE daily_totals (day date, total int);
`;
export const appendingLoad = `INSERT INTO daily_totals
SELECT paid_on, sum(amount) FROM payments WHERE paid_on = '{{ ds }}' GROUP BY paid_on;
`;

export const loadScaffold: Scaffold = (say) => ({
  task: {
    en: "Load the total of `payments` for the day `{{ ds }}` into `daily_totals`. It must be safe to run again.\n",
    ru: "Загрузите сумму из `payments` за день `{{ ds }}` в `daily_totals`. Повторный запуск не должен ничего портить.\n",
  },
  fields: {
    prepare: paymentsData,
    hints: [say("What does the table hold after a second run?", "Что окажется в таблице после второго запуска?")],
    checks: { totals: { label: say("`daily_totals`", "`daily_totals`"), sql: "SELECT * FROM daily_totals" } },
    unchanged: ["payments"],
    scenarios: [
      { id: "twice", title: say("Run twice", "Два запуска"), steps: [{ run: "2026-06-01" }, { run: "2026-06-01" }] },
      { id: "two-days", title: say("Two days", "Два дня"), steps: [{ run: "2026-06-02" }, { run: "2026-06-01" }] },
    ],
    mistakes: { "wipes-all": say("This also deletes the other days.", "Так удаляются и другие дни.") },
  },
  files: {
    "starter.sql": appendingLoad,
    "solution.sql": `BEGIN;\nDELETE FROM daily_totals WHERE day = '{{ ds }}';\n${appendingLoad}COMMIT;\n`,
    "mistakes/wipes-all.sql": `DELETE FROM daily_totals;\n${appendingLoad}`,
  },
});

export const queryScaffold: Scaffold = (say) => ({
  task: {
    en: "Return each day of `payments` with its total.\n",
    ru: "Выведите каждый день из `payments` и сумму за него.\n",
  },
  fields: {
    prepare: paymentsData,
    hints: [say("Group the rows by day.", "Сгруппируйте строки по дню.")],
    unchanged: ["payments"],
    scenarios: [
      { id: "given", title: say("The data you see", "Данные из условия") },
      {
        id: "equal-amounts",
        title: say("Two equal payments", "Два одинаковых платежа"),
        steps: [{ sql: "INSERT INTO payments VALUES ('2026-06-02', 70)" }],
      },
    ],
    mistakes: {
      distinct: say("Two payments of one amount both count.", "Платежи с одинаковой суммой нужно учесть оба."),
    },
  },
  files: {
    "starter.sql": "SELECT paid_on, amount FROM payments;\n",
    "solution.sql": "SELECT paid_on, sum(amount) FROM payments GROUP BY paid_on;\n",
    "mistakes/distinct.sql": "SELECT paid_on, sum(DISTINCT amount) FROM payments GROUP BY paid_on;\n",
  },
});
