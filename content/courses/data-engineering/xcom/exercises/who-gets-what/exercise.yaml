id: who-gets-what
kind: dag-prediction
questions:
  named:
    ask: { en: What does `by_name` pull?, ru: Что прочитает `by_name`? }
    xcom: by_name
    options: ["[70, 120]", "[120]", "[None, 120]", "[120, None]"]
  unnamed:
    ask: { en: What does `by_key` pull?, ru: Что прочитает `by_key`? }
    xcom: by_key
    options: ["120", "[120]", "None"]
explanation:
  en: "`kazan` pushed nothing, so its place in the list holds `None`. With no `task_ids`, `by_key` looks only at its own XComs, and has none. Neither is an error."
  ru: "`kazan` ничего не записала, поэтому на её месте в списке стоит `None`. Без `task_ids` задача `by_key` ищет только среди собственных XCom, а их нет. Ошибкой не считается ни то ни другое."
mistakes:
  pushed-anyway:
    answers: { named: "[70, 120]" }
    explanation:
      en: With `do_xcom_push=False` the returned value is thrown away.
      ru: При `do_xcom_push=False` возвращённое значение выбрасывается.
  gap-closed:
    answers: { named: "[120]" }
    explanation:
      en: The list has a place for each id that you asked for, in your order, even when there is nothing to put in it.
      ru: В списке есть место для каждой запрошенной задачи, в вашем порядке, даже если положить туда нечего.
  any-task:
    answers: { unnamed: "120" }
    explanation:
      en: Airflow 2 searched the run's other tasks. In Airflow 3.1, no `task_ids` means the calling task.
      ru: По другим задачам запуска искал Airflow 2. В Airflow 3.1 без `task_ids` подразумевается сама вызывающая задача.
