import type { Scaffold } from "../authoring";

const totals = (body: string): string => `import csv


def totals(path):
    result = {}
    with open(path, newline="") as file:
        for row in csv.DictReader(file):
            ${body}
    return result
`;

export const pythonScaffold: Scaffold = (say) => ({
  task: say("python.task"),
  fields: {
    call: 'totals("payments.csv")',
    hints: [say("python.hint")],
    scenarios: [
      { id: "given", title: say("query.given") },
      {
        id: "one-city-twice",
        title: say("python.twice"),
        steps: [
          { file: "payments.csv", content: "city,amount\nTver,5\nOmsk,1\nTver,7\n", say: say("python.twiceStep") },
        ],
      },
    ],
    mistakes: { "last-wins": say("python.mistake") },
  },
  files: {
    "files/payments.csv": "city,amount\nKazan,100\nPerm,250\n",
    "starter.py": totals("print(row)"),
    "solution.py": totals('result[row["city"]] = result.get(row["city"], 0) + int(row["amount"])'),
    "mistakes/last-wins.py": totals('result[row["city"]] = int(row["amount"])'),
  },
});
